"""One step of a game, as it is stored. The store knows nothing of any game.

A state is up to 250 bytes. An entry is the game's note of what happened, and the bytes of the state that it changed,
as exclusive ors: applied again, they undo it. A state's length may change too, as when a player joins.
"""

from tapbank.loops import differences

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


def pack_entries(state: bytes, entries: "list[bytes]") -> bytes:
    return bytes((len(state),)) + state + b"".join(entries)


def unpack_entries(body: bytes) -> "tuple[bytes, list[bytes]]":
    """Returns the state after the entries, and the entries. Raises ValueError for a damaged body."""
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
        entries.append(body[at:end])
        at = end
    after = len(state)
    for entry in reversed(entries):
        before, places = _length_and_changes(entry, after)
        reach = max(before, after)
        for at in places:
            if entry[at] >= reach:
                raise ValueError("an entry reaches outside the state")
        after = before
    return state, entries
