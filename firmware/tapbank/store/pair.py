"""A value is kept in two files that are written in turn, so that damage to one file leaves the value before."""

from tapbank.store import frames
from tapbank.typed import Generic, T, generic_base

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.store.files import Files


@generic_base
class Pair(Generic[T]):
    """Subclasses give `encode`, `decode` (which raises ValueError) and the value of an empty store.

    A file of format 1 is read through `upgrade`, and replaced by the next write or by `tidy`. Each file is replaced in
    one step and either format can be read, so a power cut in between leaves nothing to mend.
    """

    mirrored = False  # If set, the idle unit brings the older file up to date too.

    def __init__(self, files: "Files", name: str, empty: "T") -> None:
        self.files = files
        self.value = empty
        self.newer = False
        self.crowded_out = False  # Older data was dropped for want of room, and the players have not been told.
        self.damaged: "list[str]" = []
        self._names = (name + ".a", name + ".b")
        self._number = 0
        self._next = 0
        self._outdated: "set[int]" = set()  # These sides are still in format 1.
        try:
            self._load()
        except frames.Newer:
            self.newer = True
        self.stale = bool(self.damaged or self._outdated) and not self.newer

    def encode(self, value: "T") -> bytes:
        raise NotImplementedError

    def decode(self, body: bytes) -> "T":
        raise NotImplementedError

    def upgrade(self, body: bytes) -> bytes:
        """Converts a body from format 1 to format 2. Raises ValueError."""
        return body

    def _load(self) -> None:
        intact = []
        absent = []
        for side, name in enumerate(self._names):
            data = self.files.read(name)
            try:
                if data is None:
                    absent.append(name)
                else:
                    number, body, _, version = frames.unpack(data)
                    if version == 1:
                        body = self.upgrade(body)
                        self._outdated.add(side)
                    intact.append((number, side, body))
            except ValueError:
                self.damaged.append(name)
        for number, side, body in sorted(intact, reverse=True):
            try:
                self.value = self.decode(body)
            except ValueError:
                self.damaged.append(self._names[side])
                continue
            self._number = number
            self._next = 1 - side
            if number > 1:
                self.damaged += absent
            return

    def write(self, value: "T") -> None:
        """Writes the older file, or raises OSError. The caller sets `value` once saved, or if play goes on unsaved."""
        self.stale = True
        for name in self.damaged:
            self.files.keep(name)
        if not self._number:  # neither file is of use
            for name in self.damaged:
                self.files.remove(name)
        self.damaged = []
        self._write(value)
        self.stale = (self.mirrored and value is not self.value) or bool(self._outdated)

    def _write(self, value: "T") -> None:
        self._write_file(self._names[self._next], self._number + 1, value)
        self._outdated.discard(self._next)
        self._number += 1
        self._next ^= 1

    def _write_file(self, name: str, number: int, value: "T") -> None:
        self.files.write(name, frames.pack(number, self.encode(value)))

    def tidy(self) -> bool:
        """Does one piece of housekeeping, if any is left. Raises OSError."""
        if not self.stale or self.newer:
            return False
        self.write(self.value)
        return True
