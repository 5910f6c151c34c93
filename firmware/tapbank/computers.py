"""Which seats are computers: a number with two bits for each token, which games store."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

PERSON, EASY, HARD = 0, 1, 2
TAKEN_OVER = 3  # a person on a card that a computer had: an undo may bring the computer back
LEVELS = ("person", "easy", "hard")
STEP_MS = 4000  # that each step of a computer stays on the screen, unless `ok` hurries it


def level_of(computers: int, token: int) -> int:
    return (computers >> 2 * token & 3) % TAKEN_OVER


def seated(token: int, level: int) -> int:
    return level << 2 * token


def people(computers: int, tokens: "Iterable[int]") -> "list[int]":
    return [token for token in tokens if not level_of(computers, token)]
