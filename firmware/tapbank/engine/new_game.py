"""Leaving a game: for the lobby, or for a rematch."""

from tapbank.ui.screen import message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Dialogue
    from tapbank.ui.session import Session


class Rematch(Exception):
    """Leaves a game that has ended, for a new one with the same players and rules."""


def confirm(ui: "Session") -> "Dialogue[None]":
    comfort = tr("If this one is unfinished, it waits in the menu.")
    return ui.confirm(message(tr("Start a new game?"), comfort, tr("OK: yes · Back: no")))
