"""Unfinished games that a later game has replaced. Each is stored as two copies of its head.

A file's name tells when it was put aside, so that a list needs no file opened. The game that is on may still have a
copy here from an earlier time, which does not count.
"""

from tapbank.store import frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.store.files import Files

    Place = tuple[int, str, int]  # A place is the order in which a game was put aside, its id, and its generation.

KEPT = 3  # Each kind of game keeps this many earlier games.
_FOLDER = "earlier"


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


def put(files: "Files", game: str, generation: int, body: bytes) -> None:
    """Stores an earlier game in place of any older copy. An empty body only removes the older copies."""
    before = places(files)
    if body:
        for name in names((before[0][0] + 1 if before else 1, game, generation)):
            files.write(name, frames.pack(generation, body))
    for place in before:
        if place[1:] == (game, generation):
            remove(files, place)
