"""Which seats are computers: a number with two bits for each token, which games store."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Iterable

PERSON, EASY, HARD = 0, 1, 2
TAKEN_OVER = 3  # A person has joined on a computer's card. An undo may bring the computer back.
LEVELS = ("person", "easy", "hard")
STEP_MS = 4000  # Each step of a computer stays on the screen this long, unless `ok` hurries it.


def level_of(computers: int, token: int) -> int:
    return (computers >> 2 * token & 3) % TAKEN_OVER


def seated(token: int, level: int) -> int:
    return level << 2 * token


def people(computers: int, tokens: "Iterable[int]") -> "list[int]":
    return [token for token in tokens if not level_of(computers, token)]
