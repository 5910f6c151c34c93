"""What a dialogue can receive. The numbers below `cards.COUNT` are cards."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    T = TypeVar("T")
    Dialogue = Generator[None, int, T]

NOTHING = -1
STRANGER = 100  # a tag that has not been learned
CROWD = 101
UP = 102
DOWN = 103
OK = 104
BACK = 105
HOLD = 106  # back, for 5 s
TIMEOUT = 107

BUTTONS = ("up", "down", "ok", "back")


class Cancel(Exception):
    """Leaves a dialogue with nothing changed."""
