"""What the unit keeps of a family from game to game: names, wins and the last set-up. All are stored as settings."""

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


def uncounted(
    settings: "Mapping[str, str]", game: str, generation: int, played: "Iterable[int]", won: "Iterable[int]"
) -> "list[int] | None":
    """Returns a saved game's result, with its players and its winners as bits, unless the wins agree with it."""
    bits = [sum([1 << token for token in tokens]) for tokens in (played, won)]
    now = [generation, bits[0], bits[1] & bits[0]]
    latest = [int(word) for word in settings.get(COUNTED + game, "").split()[:3]]
    return None if now == (latest if latest[:1] == now[:1] else [generation, 0, 0]) else now
