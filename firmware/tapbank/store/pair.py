"""A value kept in two files that are written in turn, so that a damaged one leaves the one before."""

from tapbank.store import frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tapbank.store.files import Files


class Pair:
    """Subclasses give `encode`, `decode` (which raises ValueError) and the value of an empty store."""

    mirrored = False  # the idle unit brings the older file up to date too

    def __init__(self, files: "Files", name: str, empty: "Any") -> None:
        self.files = files
        self.value = empty
        self.newer = False
        self.damaged: "list[str]" = []
        self._names = (name + ".a", name + ".b")
        self._number = 0
        self._next = 0
        self._load()
        self.stale = bool(self.damaged) and not self.newer

    def encode(self, value: "Any") -> bytes:
        raise NotImplementedError

    def decode(self, body: bytes) -> "Any":
        raise NotImplementedError

    def _load(self) -> None:
        intact = []
        absent = []
        for side, name in enumerate(self._names):
            data = self.files.read(name)
            try:
                if data is None:
                    absent.append(name)
                else:
                    number, body, _ = frames.unpack(data)
                    intact.append((number, side, body))
            except ValueError:
                self.damaged.append(name)
            except frames.Newer:
                self.newer = True
                return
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

    def write(self, value: "Any") -> None:
        """Raises OSError. The caller makes it `value` once it is saved, or once the table goes on unsaved."""
        self.stale = True
        for name in self.damaged:
            self.files.keep(name)
        if not self._number:  # neither file is of use
            for name in self.damaged:
                self.files.remove(name)
        self.damaged = []
        self._write(value)
        self.stale = self.mirrored and value is not self.value

    def _write(self, value: "Any") -> None:
        self.files.write(self._names[self._next], frames.pack(self._number + 1, self.encode(value)))
        self._number += 1
        self._next ^= 1

    def tidy(self) -> bool:
        """Does one piece of housekeeping, if any is left. Raises OSError."""
        if not self.stale or self.newer:
            return False
        self.write(self.value)
        return True
