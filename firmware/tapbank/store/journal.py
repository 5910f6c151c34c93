"""A game in flash: its state, and the entries that led to it.

The store knows nothing of any game. A state is up to 255 bytes of fixed length. An entry is the game's note of what
happened, and the bytes of the state that it changed, as exclusive ors: applied again, they undo it.

A save rewrites one small head, which holds the state and the latest entries. The idle unit moves older entries to
the archive, so a save, an undo and a start-up cost the same however long the game is.
"""

import struct

from tapbank.loops import differences
from tapbank.store import frames
from tapbank.store.pair import Pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.store.archive import Archive
    from tapbank.store.files import Files

BATCH = 20  # entries that move to the archive together
HISTORY_LIMIT = 10_000
_UNSAVED_LIMIT = 200  # entries that wait in memory while nothing can be written
_FIELDS = "<BBIII"
_FIELDS_SIZE = 14
_SHELVED = 1
_HAS_SETUP = 2


class Head:
    def __init__(self, generation: int, state: bytes, setup: bytes) -> None:
        self.generation = generation  # tells this game's files from the last one's
        self.state = state
        self.setup = setup  # fixed for the game, and in files of its own
        self.shelved = False  # left through `new-game`, and waiting for `resume`
        self.archived = 0  # batches before the tail
        self.oldest = 0  # the first batch that is still kept
        self.seconds = 0  # of play, for a time limit
        self.tail: "list[bytes]" = []

    def copy(self) -> "Head":
        head = Head(self.generation, self.state, self.setup)
        head.shelved = self.shelved
        head.archived = self.archived
        head.oldest = self.oldest
        head.seconds = self.seconds
        head.tail = self.tail[:]
        return head

    def count(self) -> int:
        return self.archived * BATCH + len(self.tail)


def note_of(entry: bytes) -> bytes:
    return entry[2 : 2 + entry[0]]


def state_before(entry: bytes, state: bytes) -> bytes:
    before = bytearray(state)
    for at in range(2 + entry[0], len(entry), 2):
        before[entry[at]] ^= entry[at + 1]
    return bytes(before)


def pack_entries(state: bytes, entries: "list[bytes]") -> bytes:
    return bytes((len(state),)) + state + b"".join(entries)


def unpack_entries(body: bytes) -> "tuple[bytes, list[bytes]]":
    if not body or len(body) <= body[0]:
        raise ValueError("no state")
    at = 1 + body[0]
    state = body[1:at]
    entries = []
    while at < len(body):
        changes = at + 2 + body[at]
        end = changes + 2 * body[at + 1] if at + 1 < len(body) else changes
        if end > len(body):
            raise ValueError("an entry is cut off")
        for index in range(changes, end, 2):
            if body[index] >= len(state):
                raise ValueError("an entry reaches outside the state")
        entries.append(body[at:end])
        at = end
    return state, entries


class Journal(Pair):
    """The methods that change a game return a new head, for `Unit.save`."""

    value: "Head | None"

    def __init__(self, files: "Files", game: str) -> None:
        self.game = game
        self._archive: "Archive | None" = None
        self._setup_on_flash = -1
        super().__init__(files, game + "/head", None)

    @property
    def head(self) -> Head:
        assert self.value is not None
        return self.value

    @property
    def archive(self) -> "Archive":
        if self._archive is None:
            from tapbank.store.archive import Archive

            self._archive = Archive(self.files, self.game, self.damaged_file)
        return self._archive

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
        return fields + pack_entries(value.state, value.tail)

    def decode(self, body: bytes) -> "Head | None":
        if not body:
            return None
        state, tail = unpack_entries(body[_FIELDS_SIZE:])
        generation, flags, archived, oldest, seconds = struct.unpack_from(_FIELDS, body)
        if not archived - HISTORY_LIMIT // BATCH <= oldest <= archived:
            raise ValueError("impossible history")
        head = Head(generation, state, self._read_setup(generation) if flags & _HAS_SETUP else b"")
        head.shelved = bool(flags & _SHELVED)
        head.archived, head.oldest, head.seconds, head.tail = archived, oldest, seconds, tail
        return head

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
        head.tail = [bytes((len(note), 0)) + note]
        return head

    def recorded(self, note: bytes, state: bytes, keep_history: bool = True) -> Head:
        head = self.head.copy()
        pairs = bytearray(2 * len(state))
        size = differences(head.state, state, len(state), pairs)
        entry = bytes((len(note), size // 2)) + note + bytes(pairs[:size])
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
        for later in entries[index + 1 :]:
            after = state_before(later, after)
        return note_of(entries[index]), state_before(entries[index], after), after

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
        for later in head.tail[BATCH:]:
            state = state_before(later, state)
        if not self.archive.append(head, pack_entries(state, head.tail[:BATCH])):
            return True
        # The heads on flash still hold these entries, so the next save is soon enough for them to follow.
        head.tail = head.tail[BATCH:]
        head.archived += 1
        head.oldest = max(head.oldest, head.archived - HISTORY_LIMIT // BATCH)
        return True
