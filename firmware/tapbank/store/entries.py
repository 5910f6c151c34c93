"""One step of a game, as it is stored. The store knows nothing of any game.

A state is up to 250 bytes. An entry is the game's note of what happened, and the bytes of the state that it changed,
as exclusive ors: applied again, they undo it. A state's length may change too, as when a player joins.
"""

from tapbank.loops import differences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Iterable

BATCH = 20  # This many entries move to the archive together.
_LENGTH = 255  # As the index of an entry's last change, this means that the state's length changed.


def make_entry(note: bytes, before: bytes, after: bytes) -> bytes:
    size = max(len(before), len(after))
    pairs = bytearray(2 * size)
    resized = b""
    if len(before) != len(after):
        resized = bytes((_LENGTH, len(before) ^ len(after)))
        before, after = before + bytes(size - len(before)), after + bytes(size - len(after))
    changes = pairs[: differences(before, after, size, pairs)] + resized
    return bytes((len(note), len(changes) // 2)) + note + changes


def note_of(entry: bytes) -> bytes:
    return entry[2 : 2 + entry[0]]


def _length_and_changes(entry: bytes, length: int) -> "tuple[int, range]":
    """Returns the state's length before the entry, and where the entry's changes of bytes are."""
    resized = entry[1] and entry[-2] == _LENGTH
    return length ^ entry[-1] if resized else length, range(2 + entry[0], len(entry) - (2 if resized else 0), 2)


def state_before(entry: bytes, state: bytes) -> bytes:
    length, changes = _length_and_changes(entry, len(state))
    before = bytearray(state if length <= len(state) else state + bytes(length - len(state)))
    for at in changes:
        before[entry[at]] ^= entry[at + 1]
    return bytes(before[:length])


def pack_entries(state: bytes, entries: "list[bytes]") -> "list[bytes]":
    """Returns a body in pieces, since the whole may not fit any hole in the heap."""
    return [bytes((len(state),)) + state] + entries


def unpack_entries(body: "Iterable[bytes]") -> "tuple[bytes, list[bytes]]":
    """Returns the state after the entries, and the entries, from a body in pieces. Raises ValueError for damage."""
    entries: "list[bytes]" = []  # The state is first among these, until the end.
    rest = b""
    for piece in body:
        rest, at = rest + piece, 0
        while at + bool(entries) < len(rest):
            end = at + 2 + rest[at] + 2 * rest[at + 1] if entries else 1 + rest[0]
            if end > len(rest):
                break
            entries.append(rest[at:end])
            at = end
        rest = rest[at:]
    if rest or not entries:
        raise ValueError("an entry is cut off" if entries else "no state")
    state = entries.pop(0)[1:]
    after = len(state)
    for entry in reversed(entries):
        before, places = _length_and_changes(entry, after)
        reach = max(before, after)
        for at in places:
            if entry[at] >= reach:
                raise ValueError("an entry reaches outside the state")
        after = before
    return state, entries
