"""The family's games played and won. This is loaded only when they change, or are looked at."""

from tapbank.cards import TOKENS
from tapbank.engine.family import COUNTED, WINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Mapping


def wins(settings: "Mapping[str, str]") -> "list[int]":
    """Never returns more wins than games, which version 1.1 could store after the wins had been emptied."""
    scores = [int(word) for word in settings.get(WINS, "0 " * 2 * len(TOKENS)).split()]
    return [min(scores[at], scores[at - at % 2]) for at in range(len(scores))]


def counted(settings: "Mapping[str, str]", game: str) -> "list[list[int]]":
    """Returns the results that the wins include. Each is a generation, with its players and its winners as bits."""
    numbers = [int(word) for word in settings.get(COUNTED + game, "").split()]
    return [numbers[at : at + 3] for at in range(0, len(numbers), 3)]


def without(settings: "Mapping[str, str]", game: str, generation: int) -> "dict[str, str]":
    """Returns the changes that forget an old game's result, since a new game is about to get its generation."""
    others = [str(number) for result in counted(settings, game) if result[0] != generation for number in result]
    return {COUNTED + game: " ".join(others)}


def recount(settings: "Mapping[str, str]", game: str, now: "list[int]") -> "dict[str, str]":
    """Returns the changes that make the wins agree with a game's result, whose end may be undone or corrected."""
    generation, results = now[0], counted(settings, game)
    before = ([result for result in results if result[0] == generation] + [[generation, 0, 0]])[0]
    scores = wins(settings)
    for at in range(len(scores)):
        change = ((now[1] & now[1 + at % 2]) >> at // 2 & 1) - ((before[1] & before[1 + at % 2]) >> at // 2 & 1)
        scores[at] = max(0, scores[at] + change)
    kept = now * bool(now[2]) + ([result for result in results if result[0] != generation] + [[]])[0]
    return {COUNTED + game: " ".join(map(str, kept)), WINS: " ".join(map(str, scores))}
