"""Leaving a game: for the lobby, for a rematch, or for the game before a rematch."""

from tapbank.engine.storage import EARLIER
from tapbank.ui.screen import message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.store.journal import Journal
    from tapbank.typed import Dialogue
    from tapbank.ui.screen import Screen
    from tapbank.ui.session import Session


class Rematch(Exception):
    """Leaves a game that has ended, for a new one with the same players and rules."""


class RematchUndone(Exception):
    """Leaves a rematch, for the results of the game before it."""


def confirm(ui: "Session") -> "Dialogue[None]":
    comfort = tr("If this one is unfinished, it waits in the menu.")
    return ui.confirm(message(tr("Start a new game?"), comfort, tr("OK: yes · Back: no")))


def undo_question(journal: "Journal") -> "Screen | None":
    """Returns the question whether to undo a rematch, or None unless the game is one in which no person has played."""
    if not journal.head.is_unplayed():
        return None
    with EARLIER as earlier:
        if not earlier(journal).behind_rematch():
            return None
    return message(tr("Undo the rematch?"), tr("The last game's results come back."), tr("OK: yes · Back: no"))
