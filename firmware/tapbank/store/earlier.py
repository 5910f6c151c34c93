"""Unfinished games that a later game has replaced. Each is stored as two copies of its head.

A file's name tells when it was put aside, so that a list needs no file opened. The game that is on may still have a
copy here from an earlier time, which does not count. The finished game behind a rematch is here too, with the order 0.
"""

from tapbank.store import frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.store.files import Files
    from tapbank.typed import Callable, T

    Place = tuple[int, str, int]  # A place is the order in which a game was put aside, its id, and its generation.

KEPT = 3  # Each kind of game keeps this many earlier games.
# A game that is left has one of these fates.
DROPPED = 0
WAITS = 1
BEHIND_REMATCH = 2  # It is kept only while its rematch is the saved game, so that the rematch can be undone.
_FOLDER = "earlier"


def thinned(games: "list[T]", is_unplayed: "Callable[[T], bool]") -> "list[T]":
    """Returns no more than KEPT of these games, which have the latest first. False starts go first, then the oldest."""
    kept = games[:]
    for game in reversed(games):
        if len(kept) > KEPT and is_unplayed(game):
            kept.remove(game)
    return kept[:KEPT]


def places(files: "Files", game: str = "") -> "list[Place]":
    """Returns the places of one kind of game, or of every kind, with the latest first."""
    found = set()
    for name in files.names(_FOLDER):
        parts = name[:-2].split("-")
        if len(parts) == 3 and game in ("", parts[1]) and parts[0].isdigit() and parts[2].isdigit():
            found.add((int(parts[0]), parts[1], int(parts[2])))
    return sorted(found, reverse=True)


def names(place: "Place") -> "list[str]":
    return ["%s/%d-%s-%d.%s" % (_FOLDER, place[0], place[1], place[2], side) for side in "ab"]


def remove(files: "Files", place: "Place") -> None:
    for name in names(place):
        files.remove(name)


def put(files: "Files", game: str, generation: int, body: bytes, fate: int) -> None:
    """Stores a game that is left, unless it is DROPPED, and removes its older copies."""
    before = places(files)
    new = (0 if fate != WAITS else before[0][0] + 1 if before else 1, game, generation)
    for name in names(new) if fate else ():
        files.write(name, frames.pack(generation, body))
    for place in before:
        if place[1:] == new[1:] and not (fate and place == new):
            remove(files, place)
