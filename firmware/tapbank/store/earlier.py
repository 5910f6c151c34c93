"""Unfinished games that a later game has replaced. Each is stored as two copies of its head.

A file's name tells when it was put aside, so that a list needs no file opened. The game that is on may still have a
copy here from an earlier time, which does not count. The finished game behind a rematch is here too, with the order 0.
Play needs none of this, so it is loaded only when one game replaces another, and to clear out old files.
"""

from tapbank.store import frames
from tapbank.store.archive import PER_FILE
from tapbank.store.files import is_full

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.store.files import Files
    from tapbank.store.head import Head
    from tapbank.store.journal import Journal
    from tapbank.typed import Callable, Mapping, T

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


def _places(files: "Files", game: str = "") -> "list[Place]":
    """Returns the places of one kind of game, or of every kind, with the latest first."""
    found = set()
    for name in files.names(_FOLDER):
        parts = name[:-2].split("-")
        if len(parts) == 3 and game in ("", parts[1]) and parts[0].isdigit() and parts[2].isdigit():
            found.add((int(parts[0]), parts[1], int(parts[2])))
    return sorted(found, reverse=True)


def _names(place: "Place") -> "list[str]":
    return ["%s/%d-%s-%d.%s" % (_FOLDER, place[0], place[1], place[2], side) for side in "ab"]


def _remove(files: "Files", place: "Place") -> None:
    for name in _names(place):
        files.remove(name)


def _put(files: "Files", game: str, generation: int, body: bytes, fate: int) -> None:
    """Stores a game that is left, unless it is DROPPED, and removes its older copies."""
    before = _places(files)
    new = (0 if fate != WAITS else before[0][0] + 1 if before else 1, game, generation)
    for name in _names(new) if fate else ():
        files.write(name, frames.pack(generation, body))
    for place in before:
        if place[1:] == new[1:] and not (fate and place == new):
            _remove(files, place)


class EarlierGames:
    """The games that one journal has left, whether they are stored yet or not."""

    def __init__(self, journal: "Journal") -> None:
        self._journal, self._files = journal, journal.files

    def _stored(self) -> "list[Place]":
        return _places(self._files, self._journal.game)

    def leave(self, fate: int) -> None:
        """Notes that the next save is of another game, and what is then to become of the present one."""
        journal = self._journal
        if journal.value:
            others = [old for old in journal.leaving if old[0].generation != journal.head.generation]
            journal.leaving = [(journal.head, fate)] + thinned(others, lambda old: old[0].is_unplayed())

    def left(self, fate: int) -> "list[int]":
        """Returns the generations of the games that were left with this fate, with the latest first."""
        journal = self._journal
        seen, found = [journal.value.generation] if journal.value else [], []
        unsaved = [(head.generation, own) for head, own in journal.leaving if head.generation not in seen]
        stored = [(place[2], WAITS if place[0] else BEHIND_REMATCH) for place in self._stored()]
        for generation, own in unsaved[:1] if unsaved and fate == BEHIND_REMATCH else unsaved + stored:
            if own == fate and generation not in seen:
                found.append(generation)
            seen.append(generation)
        return found

    def waiting(self) -> "list[int]":
        """Returns the generations of the unfinished games that are kept, with the latest first."""
        return thinned(self.left(WAITS), self.is_unplayed)

    def behind_rematch(self) -> "list[int]":
        return self.left(BEHIND_REMATCH)

    def free_generation(self, first: int) -> int:
        taken = [place[2] for place in self._stored()] + [head.generation for head, _ in self._journal.leaving]
        while first in taken:
            first = (first + 1) % 256
        return first

    def is_unplayed(self, generation: int) -> bool:
        head = self.head(generation, with_setup=False)
        return bool(head and head.is_unplayed())

    def head(self, generation: int, with_setup: bool = True) -> "Head | None":
        """Returns the head of a game that was left, or None if the head is damaged."""
        for head, _ in self._journal.leaving:
            if head.generation == generation:
                return head.copy()
        place = [place for place in self._stored() if place[2] == generation][0]
        # A power cut can come between the removal of two copies, so a missing copy is no sign of damage.
        stored = self._files.names(_FOLDER)
        names = [name for name in _names(place) if name.split("/")[1] in stored]
        try:
            copies = self._journal.intact_copies(names, generation)
            return self._journal.decode(copies[0], with_setup) if copies else None
        except (ValueError, frames.Newer):
            return None

    def put_aside(self, successor: "Head") -> bool:
        """Stores the games that were left. Returns False if the flash is full and no earlier game can make room.

        Call this before `successor` is written.
        """
        journal = self._journal
        journal.writing = successor.generation
        try:
            for head, fate in reversed(journal.leaving):
                if head.generation != successor.generation:
                    for place in self._stored():
                        if not place[0] and place[2] != successor.generation:  # Its rematch is being left.
                            _remove(self._files, place)
                    journal.write_setup(head)
                    _put(self._files, journal.game, head.generation, journal.encode(head), fate)
        except OSError as error:
            leaving = [(journal.game, head.generation) for head, _ in journal.leaving + [(successor, 0)]]
            if not is_full(error) or [place for place in _places(self._files) if place[1:] not in leaving]:
                raise
            return False
        return True

    def _history(self) -> "list[tuple[str, str, str]]":
        """Returns each file of this kind of game's history, with the generation and the part that its name tells."""
        split = [(name, name.split("-")) for name in self._files.names("history")]
        game = self._journal.game
        return [("history/" + name, parts[1], parts[2]) for name, parts in split if parts[:-2] == [game]]

    def drop(self, place: "Place") -> None:
        """Gives up an earlier game, to make room. Raises OSError."""
        _remove(self._files, place)
        self._journal.crowded_out = True
        for name, generation, _ in self._history():
            if generation == str(place[2]):
                self._files.remove(name)

    def clear_one(self) -> bool:
        """Removes one earlier game, copy or file of history that nothing needs. Returns False if there is none."""
        head, kept = self._journal.head, self.waiting() + self.behind_rematch()
        others = [str(generation) for generation in kept]
        for place in self._stored():
            if place[2] not in kept:
                _remove(self._files, place)
                return True
            kept.remove(place[2])
        for name, generation, part in self._history():
            is_too_old = part.isdigit() and int(part) < head.oldest // PER_FILE - 1
            if generation not in others and (is_too_old or generation != str(head.generation)):
                self._files.remove(name)
                return True
        return False


def make_room(files: "Files", journals: "Mapping[str, Journal]") -> bool:
    """Removes an earlier game: one in which no person has played, or else the oldest. Raises OSError."""
    spare = []
    for place in _places(files):
        journal = journals.get(place[1])
        if journal and not journal.newer and not journal.is_in_use(place[2]):
            spare.append((not EarlierGames(journal).is_unplayed(place[2]), place))
    if spare:
        place = min(spare)[1]
        EarlierGames(journals[place[1]]).drop(place)
    return bool(spare)
