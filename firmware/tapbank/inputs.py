"""What a dialogue can be given: a card's number, or one of these."""

from tapbank.cards import LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from tapbank.typed import T

    Dialogue = Generator[object, int, T]  # it yields None, or see ui/dialogues.py

NOTHING = -1
STRANGER = LIMIT  # a tag that has not been learned
CROWD = LIMIT + 1
UP = LIMIT + 2
DOWN = LIMIT + 3
OK = LIMIT + 4
BACK = LIMIT + 5
HOLD = LIMIT + 6  # back, for 5 s
TIMEOUT = LIMIT + 7
SHORT_HOLD = LIMIT + 8  # back, for 1 s

BUTTONS = ("up", "down", "ok", "back")
LONG_PRESS_MS = 600  # of `ok`


class Cancel(Exception):
    """Leaves a dialogue with nothing changed."""


class TimedOut(Cancel):
    """Nobody answered."""
