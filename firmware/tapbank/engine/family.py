"""What the unit keeps of a family from game to game: its names, and its wins. Both are stored with the settings."""

from tapbank.cards import TOKENS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Iterable, Mapping

NAMES = "names"  # This setting has a name for each token, with tabs between.
WINS = "wins"  # This setting has each token's games played and games won.
COUNTED = "counted-"  # With a game's id after it, this has the generation, players and winners that WINS includes.


def names(settings: "Mapping[str, str]") -> "list[str]":
    return settings[NAMES].split("\t") if NAMES in settings else []


def wins(settings: "Mapping[str, str]") -> "list[int]":
    return [int(word) for word in settings.get(WINS, "0 " * 2 * len(TOKENS)).split()]


def recount(
    settings: "Mapping[str, str]", game: str, generation: int, played: "Iterable[int]", won: "Iterable[int]"
) -> "dict[str, str]":
    """Returns the changes that make the wins agree with a saved game, whose end may have been undone or corrected."""
    bits = [sum([1 << token for token in tokens]) for tokens in (played, won)]
    now = "%d %d %d" % (generation, bits[0], bits[1]) if bits[0] else ""
    before = settings.get(COUNTED + game, "")
    if now == before:
        return {}
    scores = wins(settings)
    for sign, result in ((-1, before), (1, now)):
        numbers = [int(word) for word in result.split()]
        if numbers and numbers[0] == generation:
            for at in range(len(scores)):
                scores[at] = max(0, scores[at] + sign * ((numbers[1] & numbers[1 + at % 2]) >> at // 2 & 1))
    return {COUNTED + game: now, WINS: " ".join([str(number) for number in scores])}
