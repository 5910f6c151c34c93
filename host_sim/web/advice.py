"""Which advice the page should give. The snapshot does not name the wizard, so its titles are read."""

import functools

from tapbank.host_sim.language import spoken
from tapbank.host_sim.view import View
from tapbank.ui.text import tr

LEARNING = "learning"


@functools.cache
def _learning_titles(language: str) -> tuple[str, ...]:
    with spoken(language):
        return tr("Learn card {0} of {1}").partition("{")[0], tr("Learn one card")


def topic(view: View, last: str) -> str:
    """Returns the id of the game to give advice on, or LEARNING. A dark screen keeps the last topic."""
    title = " ".join(view.lines()[:2])
    if not view.menu and title.startswith(_learning_titles(view.language)):
        return LEARNING
    return (view.game_id or LEARNING) if title else last
