"""A game in flash: its state, and the entries that led to it.

A save rewrites one small head, which holds the state and the latest entries. The idle unit moves older entries to
the archive, so a save, an undo and a start-up cost the same however long the game is.
"""

import struct

from tapbank.store import frames
from tapbank.store.archive import Archive
from tapbank.store.entries import BATCH, make_entry, note_of, pack_entries, state_before, unpack_entries
from tapbank.store.head import Head
from tapbank.store.pair import Pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapbank.store.files import Files

HISTORY_LIMIT = 10_000
_UNSAVED_LIMIT = 200  # entries that wait in memory while nothing can be written
# Stored after their size. A new field goes at the end, and is 0 in a head that was saved without it.
_FIELDS = "<BBIII"
_FIELDS_SIZE = struct.calcsize(_FIELDS)
_FORMAT_1_FIELDS = b"\x0e"  # their size, which format 1 left out
_SHELVED = 1
_HAS_SETUP = 2


class Journal(Pair["Head | None"]):
    """The methods that change a game return a new head, for `Storage.save`."""

    def __init__(self, files: "Files", game: str) -> None:
        self.game = game
        self.archive = Archive(files, game, self.damaged_file)
        self._setup_on_flash = -1
        super().__init__(files, game + "/head", None)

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
        flags = (_SHELVED if value.shelved else 0) | (_HAS_SETUP if value.setup else 0)
        fields = struct.pack(_FIELDS, value.generation, flags, value.archived, value.oldest, value.seconds)
        return bytes((_FIELDS_SIZE,)) + fields + pack_entries(value.state, value.tail)

    def decode(self, body: bytes) -> "Head | None":
        if not body:
            return None
        state, tail = unpack_entries(body[1 + body[0] :])
        if body[0] > _FIELDS_SIZE:
            raise frames.Newer
        fields = body[1 : 1 + body[0]] + bytes(_FIELDS_SIZE - body[0])
        generation, flags, archived, oldest, seconds = struct.unpack(_FIELDS, fields)
        if not archived - HISTORY_LIMIT // BATCH <= oldest <= archived:
            raise ValueError("impossible history")
        head = Head(generation, state, self._read_setup(generation) if flags & _HAS_SETUP else b"")
        head.shelved = bool(flags & _SHELVED)
        head.archived, head.oldest, head.seconds, head.tail = archived, oldest, seconds, tail
        return head

    def upgrade(self, body: bytes) -> bytes:
        return body and _FORMAT_1_FIELDS + body

    def _read_setup(self, generation: int) -> bytes:
        setup = b""
        self._setup_on_flash = generation
        for name in self._setup_names(generation):
            copy = frames.unpack_all(self.files.read(name) or b"").get(generation)
            if not copy:
                self.damaged_file(name)
                self._setup_on_flash = -1
            setup = setup or copy or b""
        if not setup:
            raise ValueError("no setup")
        return setup

    def _write(self, value: "Head | None") -> None:
        if value is not None and value.setup and value.generation != self._setup_on_flash:
            for name in self._setup_names(value.generation):
                self.files.write(name, frames.pack(value.generation, value.setup))
        super()._write(value)
        self._setup_on_flash = value.generation if value is not None and value.setup else -1

    def started(self, note: bytes, state: bytes, setup: bytes = b"") -> Head:
        head = Head((self.value.generation + 1) % 256 if self.value else 0, state, setup)
        head.tail = [make_entry(note, state, state)]
        return head

    def recorded(self, note: bytes, state: bytes, keep_history: bool = True) -> Head:
        head = self.head.copy()
        entry = make_entry(note, head.state, state)
        head.state = state
        if not keep_history:
            head.tail = []
        head.tail.append(entry)
        if len(head.tail) > _UNSAVED_LIMIT:
            head.tail = head.tail[BATCH:]
            head.oldest = head.archived = head.archived + 1
        return head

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
        """The note of an entry with the states before and after it; None if it is gone or damaged."""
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
        """Those that are kept and intact, oldest first, each with its index."""
        for index in range(self.head.oldest * BATCH, self.head.count()):
            found = self.entry(index)
            if found:
                yield index, found

    def batch(self, number: int) -> "tuple[bytes, list[bytes]] | None":
        """The state after a batch, and its entries. Batch number `archived` is the tail."""
        head = self.head
        return (head.state, head.tail) if number == head.archived else self.archive.read(head, number)

    def tidy(self) -> bool:
        if super().tidy():
            return True
        head = self.value
        if head is None or self.newer or head.count() < 3:  # until then the older head may be the last game's
            return False
        if len(head.tail) <= BATCH:
            return self.archive.prune(head)
        state = head.state
        for later in reversed(head.tail[BATCH:]):
            state = state_before(later, state)
        if not self.archive.append(head, pack_entries(state, head.tail[:BATCH])):
            return True
        # The heads on flash still hold these entries, so the next save is soon enough for them to follow.
        head.tail = head.tail[BATCH:]
        head.archived += 1
        head.oldest = max(head.oldest, head.archived - HISTORY_LIMIT // BATCH)
        return True
