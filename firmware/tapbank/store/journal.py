"""A game in flash: its state, and the entries that led to it.

A save rewrites one small head, which holds the state and the latest entries. The idle unit moves older entries to
the archive, so a save, an undo and a start-up cost the same however long the game is.
"""

import struct

from tapbank.loader import has_room
from tapbank.store import frames
from tapbank.store.archive import Archive
from tapbank.store.entries import BATCH, make_entry, note_of, pack_entries, state_before, unpack_entries
from tapbank.store.head import LATEST_SETUP, Head, shared
from tapbank.store.pair import Pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.store.files import Files
    from tapbank.typed import Iterator

HISTORY_LIMIT = 10_000
_UNSAVED_LIMIT = 200  # This many entries may wait in memory while nothing can be written.
_ROOM_TO_WAIT = 11264  # Fewer wait if they would leave less heap than this, which the computers need.
_GAP_AT = 50  # Further entries are joined at this place in the tail, well after those that were saved.
# The fields are stored after their size. A new field goes at the end, and is 0 in a head that was saved without it.
_FIELDS = "<BBIIII"
_FIELDS_SIZE = struct.calcsize(_FIELDS)
_FORMAT_1_FIELDS = b"\x0e"  # Format 1 left out this size of its fields.
_SHELVED = 1
_HAS_SETUP = 2
_ONLY_SET_UP = 4


class Journal(Pair["Head | None"]):
    """The methods that change a game return a new head, for `Storage.save`."""

    def __init__(self, files: "Files", game: str) -> None:
        self.game = game
        self.archive = Archive(files, game, self.damaged_file)
        self._setup_on_flash = -1
        self.leaving: "list[tuple[Head, int]]" = []  # `EarlierGames` must put these aside before the next write.
        self._settled = False  # both files of the pair are of the same game
        self.is_cleared = False  # No file is left that neither this game nor an earlier one needs.
        super().__init__(files, game + "/head", None)
        self._written = self.writing = self.value.generation if self.value else -1

    @property
    def head(self) -> Head:
        assert self.value is not None
        return self.value

    def damaged_file(self, name: str) -> None:
        if name not in self.damaged:
            self.damaged.append(name)
            self.stale = True

    def _setup_names(self, generation: int) -> "list[str]":
        return ["history/%s-%d-setup.%s" % (self.game, generation, side) for side in "ab"]

    def encode(self, value: "Head | None") -> bytes:
        if value is None:
            return b""
        flags = _SHELVED * value.shelved | _HAS_SETUP * bool(value.setup) | _ONLY_SET_UP * value.only_set_up
        fields = struct.pack(
            _FIELDS, value.generation, flags, value.archived, value.oldest, value.seconds, value.corrections
        )
        return b"".join([bytes((_FIELDS_SIZE,)), fields] + pack_entries(value.state, value.tail))

    def decode(self, body: bytes, with_setup: bool = True) -> "Head | None":
        if not body:
            return None
        state, tail = unpack_entries((body[1 + body[0] :],))
        if body[0] > _FIELDS_SIZE:
            raise frames.Newer
        fields = body[1 : 1 + body[0]] + bytes(_FIELDS_SIZE - body[0])
        generation, flags, archived, oldest, seconds, corrections = struct.unpack(_FIELDS, fields)
        if not archived - HISTORY_LIMIT // BATCH <= oldest <= archived:
            raise ValueError("impossible history")
        head = Head(
            generation, state, shared(self._read_setup(generation)) if flags & _HAS_SETUP and with_setup else b""
        )
        head.shelved, head.only_set_up = bool(flags & _SHELVED), bool(flags & _ONLY_SET_UP)
        head.archived, head.oldest, head.seconds, head.tail = archived, oldest, seconds, tail
        head.corrections = corrections
        return head

    def upgrade(self, body: bytes) -> bytes:
        return body and _FORMAT_1_FIELDS + body

    def intact_copies(self, names: "list[str]", generation: int, likely: bytes = b"") -> "list[bytes]":
        """A copy that equals `likely` is not read whole, since it may not fit any hole in the heap."""
        copies = []
        for name in names:
            if likely and self.files.holds(name, list(frames.in_pieces(generation, [likely]))):
                copies.append(likely)
            elif copy := b"".join(dict(frames.each((self.files.read(name) or b"",))).get(generation, ())):
                copies.append(copy)
            else:
                self.damaged_file(name)
        return copies

    def _read_setup(self, generation: int) -> bytes:
        copies = self.intact_copies(self._setup_names(generation), generation, LATEST_SETUP[0])
        self._setup_on_flash = generation if len(copies) == 2 else -1
        if not copies:
            raise ValueError("no setup")
        return copies[0]

    def write_setup(self, head: Head) -> None:
        if head.setup and head.generation != self._setup_on_flash:
            for name in self._setup_names(head.generation):
                self.files.write_pieces(name, frames.in_pieces(head.generation, [head.setup]))

    def _write(self, value: "Head | None") -> None:
        if value is None:
            super()._write(value)
            return
        self.writing = value.generation
        self.write_setup(value)
        super()._write(value)
        self.leaving = []
        self._setup_on_flash = value.generation if value.setup else -1
        self._settled, self._written = value.generation == self._written, value.generation
        self.is_cleared = self.is_cleared and self._settled

    def _write_file(self, name: str, number: int, value: "Head | None") -> None:
        """Writes an entry at a time if the head has grown long, or no hole in the heap holds it. That is slower."""
        try:
            if value is None or len(value.tail) <= 2 * BATCH:
                return super()._write_file(name, number, value)
        except MemoryError:
            if value is None:
                raise
        return self.files.write_pieces(name, frames.in_pieces(number, [self.encode(value.copy([]))] + value.tail))

    def is_in_use(self, generation: int) -> bool:
        """Returns whether a generation is the game that is on, or a game that a save is about to leave or open."""
        return generation in (self._written, self.writing) or bool(self.value and self.value.generation == generation)

    def started(self, note: bytes, state: bytes, setup: bytes = b"") -> Head:
        """An earlier game may have the new one's generation, so `EarlierGames.free_generation` has the last word."""
        generation = (self.value.generation + 1) % 256 if self.value else 0
        head = Head(generation, state, shared(setup))
        head.tail = [make_entry(note, state, state)]
        return head

    def recorded(self, note: bytes, state: bytes, keep_history: bool = True, is_play: bool = True) -> Head:
        """`is_play` is false for a computer's move, and for a change of the players."""
        entry = [make_entry(note, self.head.state, state)]
        head = self.head.copy(self.head.tail + entry if keep_history else entry)
        head.state, head.only_set_up = state, not is_play and self.head.is_unplayed()
        return head

    def shorten(self, head: Head, gap: bytes) -> bool:
        """Joins entries into one with the note `gap`, if too many wait in memory. Returns whether that gap is new."""
        waiting = len(head.tail)
        if waiting <= _GAP_AT + 2 * BATCH or (waiting <= _UNSAVED_LIMIT and has_room(_ROOM_TO_WAIT)):
            return False
        before = after = head.state
        for at in range(len(head.tail) - 1, _GAP_AT - 1, -1):
            before = state_before(head.tail[at], before)
            after = before if at > _GAP_AT + BATCH else after
        is_new = note_of(head.tail[_GAP_AT]) != gap
        head.tail[_GAP_AT : _GAP_AT + BATCH + 1] = [make_entry(gap, before, after)]
        return is_new

    def undone(self) -> Head:
        head = self.head.copy()
        head.state = state_before(head.tail.pop(), head.state)
        if not head.tail and head.archived > head.oldest:
            batch = self.archive.read(head, head.archived - 1)
            if batch is not None and batch[0] == head.state:
                head.archived -= 1
                head.tail = batch[1]
            else:
                head.oldest = head.archived
        return head

    def shelved(self, shelved: bool) -> Head:
        head = self.head.copy()
        head.shelved = shelved
        return head

    def entry(self, index: int) -> "tuple[bytes, bytes, bytes] | None":
        """Returns an entry's note with the states before and after it, or None if the entry is gone or damaged."""
        head = self.head
        number = min(index // BATCH, head.archived)
        batch = self.batch(number) if head.oldest * BATCH <= index < head.count() else None
        if batch is None:
            return None
        after, entries = batch
        index -= number * BATCH
        for later in reversed(entries[index + 1 :]):
            after = state_before(later, after)
        return note_of(entries[index]), state_before(entries[index], after), after

    def entries(self) -> "Iterator[tuple[int, tuple[bytes, bytes, bytes]]]":
        """Yields the index and the entry for all that are kept and intact, oldest first."""
        for index in range(self.head.oldest * BATCH, self.head.count()):
            found = self.entry(index)
            if found:
                yield index, found

    def batch(self, number: int) -> "tuple[bytes, list[bytes]] | None":
        """Returns the state after a batch, and its entries. Batch number `archived` is the tail."""
        head = self.head
        return (head.state, head.tail) if number == head.archived else self.archive.read(head, number)

    def compact(self) -> None:
        """Copies the latest entries into the heap's first holes, after a collection. Scattered, they would split it."""
        tail = self.head.tail
        for at in range(max(0, len(tail) - 4), len(tail)):
            tail[at] = tail[at][:]

    def tidy(self) -> bool:
        if super().tidy():
            return True
        head = self.value
        if head is None or self.newer:
            return False
        if len(head.tail) <= BATCH:
            self.archive.close()
            return False
        state = head.state
        for later in reversed(head.tail[BATCH:]):
            state = state_before(later, state)
        if not self.archive.append(head, pack_entries(state, head.tail[:BATCH])):
            return True
        # The heads on flash still hold these entries, so the next save is soon enough for them to follow.
        head.tail = head.tail[BATCH:]
        head.archived += 1
        if head.archived - head.oldest > HISTORY_LIMIT // BATCH:
            head.oldest = head.archived - HISTORY_LIMIT // BATCH
            self.is_cleared = False
        return True

    def needs_clearing(self) -> bool:
        """Old files must stay for as long as either file of the pair is of another game."""
        return self._settled and not self.is_cleared and self.value is not None
