"""What the unit keeps of a family from game to game: names, wins and the last set-up. All are stored as settings."""

from tapbank.cards import TOKENS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Iterable, Mapping

NAMES = "names"  # This setting has a name for each token, with tabs between.
WINS = "wins"  # This setting has each token's games played and games won.
# With a game's id after it, this has the generation, players and winners of the saved game as WINS includes them.
# Those of the game before it follow, since an undone rematch returns to that game.
COUNTED = "counted-"
LAST_SET_UP = "last-set-up"  # `app/starts.py` says what this has.


def names(settings: "Mapping[str, str]") -> "list[str]":
    return settings[NAMES].split("\t") if NAMES in settings else []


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
    results = counted(settings, game)
    others = [str(number) for result in results if result[0] != generation for number in result]
    return {COUNTED + game: " ".join(others)} if len(others) < 3 * len(results) else {}


def recount(
    settings: "Mapping[str, str]", game: str, generation: int, played: "Iterable[int]", won: "Iterable[int]"
) -> "dict[str, str]":
    """Returns the changes that make the wins agree with a saved game, whose end may have been undone or corrected."""
    bits = [sum([1 << token for token in tokens]) for tokens in (played, won)]
    now, results = [generation, bits[0], bits[1] & bits[0]], counted(settings, game)
    before = ([result for result in results if result[0] == generation] + [[generation, 0, 0]])[0]
    if now == before:
        return {}
    scores = wins(settings)
    for at in range(len(scores)):
        change = (now[1 + at % 2] >> at // 2 & 1) - ((before[1] & before[1 + at % 2]) >> at // 2 & 1)
        scores[at] = max(0, scores[at] + change)
    kept = now * bool(now[1]) + ([result for result in results if result[0] != generation] + [[]])[0]
    return {COUNTED + game: " ".join(map(str, kept)), WINS: " ".join(map(str, scores))}
