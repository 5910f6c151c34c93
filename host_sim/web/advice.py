"""How to play, for whatever the unit is doing. The snapshot does not name the wizard, so its titles are read."""

import functools
from typing import Any

from tapbank import setup
from tapbank.host_sim.games.advice import Steps, in_the_lobby
from tapbank.host_sim.games.registry import GAMES
from tapbank.host_sim.language import spoken
from tapbank.host_sim.view import View
from tapbank.ui.text import tr


@functools.cache
def _learning_titles(language: str) -> tuple[str, ...]:
    with spoken(language):
        return tr("Learn card {0} of {1}").partition("{")[0], tr("Learn one card")


def is_learning(view: View, was_learning: bool) -> bool:
    """Returns whether the unit is learning its cards. A dark screen is taken to be as it was."""
    title = " ".join(view.lines()[:2])
    if not view.game_id or (not view.menu and title.startswith(_learning_titles(view.language))):
        return True
    return was_learning and not title


def _learning() -> Steps:
    group = next(tr(name) for _, name, entries in setup.MENU_GROUPS if "cards" in entries)
    return {
        "learn": tr(
            "The unit is learning its cards. Click the card that its screen names, or a spare sticker to stand for it."
        ),
        "skip": tr("Among several cards, OK skips one, and Up goes back to the one before."),
        "learn-later": tr("Back stops. The rest can be learned later, under “{0}” in the menu.", group),
    }


def steps(view: View, learning: bool) -> Steps:
    """Call this within `language.spoken`."""
    if learning:
        return _learning()
    own = GAMES[view.game_id].advice
    buttons = tr("The buttons at the top of the page change the language, and show “{0}”.", tr(setup.MENU_TEXT["wins"]))
    return (own(view) if own else in_the_lobby(view, {})) | {"page-buttons": buttons}


def report(view: View, learning: bool) -> dict[str, Any]:
    with spoken(view.language):
        title = tr("How to teach the cards") if learning else tr("How to play")
        return {"title": title, "steps": list(steps(view, learning).values())}
