"""What a dialogue can be given: a card's number, or one of these."""

from tapbank.cards import LIMIT

NOTHING = -1
STRANGER = LIMIT  # This is a tag that has not been learned.
CROWD = LIMIT + 1
UP = LIMIT + 2
DOWN = LIMIT + 3
OK = LIMIT + 4
BACK = LIMIT + 5
HOLD = LIMIT + 6  # `back` has been held for 5 s.
TIMEOUT = LIMIT + 7
SHORT_HOLD = LIMIT + 8  # `back` has been held for 1 s.

BUTTONS = ("up", "down", "ok", "back")
LONG_PRESS_MS = 600  # From this long on, a press of `ok` is a hold.
LOOK_MS = 10_000  # A deed that is only looked at stays this long once it is lifted.


class Cancel(Exception):
    """Leaves a dialogue with nothing changed."""


class TimedOut(Cancel):
    """Nobody answered."""


class Shortcut(Exception):
    """A bank card was tapped on the picker's first list, where the caller has given that a meaning of its own."""

    def __init__(self, card: int) -> None:
        self.card = card
