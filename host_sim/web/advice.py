"""Which advice the page should give. The snapshot names no lobby and no wizard, so their titles are read."""

import functools

from tapbank.app import games
from tapbank.host_sim.language import spoken
from tapbank.host_sim.view import View
from tapbank.ui.text import tr

LEARNING = "learning"


@functools.cache
def _learning_titles(language: str) -> tuple[str, ...]:
    with spoken(language):
        return tr("Learn card {0} of {1}").partition("{")[0], tr("Learn one card")


def topic(view: View, last: str) -> str:
    """Returns the id of the game to give advice on, or LEARNING. A menu or a dark screen keeps the last topic."""
    title = "" if view.menu else " ".join(view.lines()[:2])
    if title.startswith(_learning_titles(view.language)):
        return LEARNING
    if view.game:
        return view.game.id
    return next((game.id for game in games.GAMES if title.startswith(game.title)), last)
