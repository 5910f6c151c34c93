"""What the unit keeps of a family from game to game: names, wins and the last set-up. All are stored as settings."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Iterable, Mapping

NAMES = "names"  # This setting has a name for each token, with tabs between.
WINS = "wins"  # This setting has each token's games played and games won.
# With a game's id after it, this has the generation, players and winners of the saved game as WINS includes them.
# Those of the game before it follow, since an undone rematch returns to that game.
COUNTED = "counted-"
# This has a game's id, its players in hex, its computers, and in hex what its lobby had chosen.
LAST_SET_UP = "last-set-up"


def names(settings: "Mapping[str, str]") -> "list[str]":
    return settings[NAMES].split("\t") if NAMES in settings else []


def has_ended(settings: "Mapping[str, str]", game: str, generation: int) -> bool:
    """Returns whether the wins include this game. That needs none of the game's own code in memory."""
    words = settings.get(COUNTED + game, "").split()
    return str(generation) in words[:1] + words[3:4]


def uncounted(
    settings: "Mapping[str, str]", game: str, generation: int, played: "Iterable[int]", won: "Iterable[int]"
) -> "list[int] | None":
    """Returns a saved game's result, with its players and its winners as bits, unless the wins agree with it."""
    now = [generation] + [sum([1 << token for token in tokens]) for tokens in (played, won)]
    latest = [int(word) for word in settings.get(COUNTED + game, "").split()[:3]]
    return None if now == (latest if latest[:1] == now[:1] else [generation, 0, 0]) else now
