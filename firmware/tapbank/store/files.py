"""The data folder. littlefs replaces a file in one step when it is closed, and the store builds on that."""

import os

from tapbank.loader import open_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Generator, Iterable

ROOT = "/data"
SET_ASIDE = "/data.old"  # A restore moves the folder here just before it moves the new folder in.
_ENOENT = 2
_KEPT = 8
_PIECE = 256  # bytes
_FULL = (28, 36)  # ENOSPC, and the ENAMETOOLONG that littlefs gives for a new file with no room


def is_full(error: OSError) -> bool:
    return error.errno in _FULL


class Files:
    def __init__(self) -> None:
        self._known: "dict[str, str]" = {}  # This maps each file that is known to exist to its path.

    def recover(self) -> None:
        if not _exists(ROOT) and _exists(SET_ASIDE):
            os.rename(SET_ASIDE, ROOT)

    def read(self, name: str) -> "bytes | None":
        """Returns None if there is no such file. A file that cannot be read counts as empty, and so as damaged."""
        try:
            with open_file(ROOT + "/" + name, "rb") as file:
                data = file.read()
        except OSError as error:
            return None if error.errno == _ENOENT else b""
        return data

    def pieces(self, name: str) -> "Generator[bytes, None, None]":
        """Yields a file in pieces, since the whole may not fit any hole in the heap. Raises OSError."""
        with open_file(ROOT + "/" + name, "rb") as file:
            while piece := file.read(_PIECE):
                yield piece

    def holds(self, name: str, parts: "list[bytes]") -> bool:
        """Returns whether a file starts with these parts."""
        try:
            with open_file(ROOT + "/" + name, "rb") as file:
                pieces = (part[at : at + _PIECE] for part in parts for at in range(0, len(part), _PIECE))
                return all(file.read(len(piece)) == piece for piece in pieces)
        except OSError:
            return False

    def write(self, name: str, data: bytes) -> None:
        """Replaces a file in one step, so that a power cut leaves the old data or the new. Raises OSError."""
        path = self._known.get(name) or ROOT + "/" + name
        if name in self._known or _exists(path):
            _write(path, (data,))
        else:  # a new file would be there, empty, from the moment it is opened
            self.write_pieces(name, (data,))
        if name[-2] == ".":  # The files of a Pair are written all the time.
            self._known[name] = path

    def write_pieces(self, name: str, pieces: "Iterable[bytes]") -> None:
        """Replaces a file in one step through a draft, so the pieces may be read from the old file."""
        path = ROOT + "/" + name
        folder = path[: path.rfind("/")]
        for step in (ROOT, folder):
            if not _exists(step):
                os.mkdir(step)
        _write(folder + "/draft", pieces)
        os.rename(folder + "/draft", path)

    def remove(self, name: str) -> None:
        self._known.pop(name, None)
        if _exists(ROOT + "/" + name):
            os.remove(ROOT + "/" + name)

    def names(self, folder: str) -> "list[str]":
        return os.listdir(ROOT + "/" + folder) if _exists(ROOT + "/" + folder) else []

    def keep(self, name: str) -> None:
        """Copies a damaged file to `damaged/`, which holds the last few."""
        data = self.read(name)
        if data is None:
            return
        kept = sorted(old for old in self.names("damaged") if old[:6].isdigit())
        if kept and self.read("damaged/" + kept[-1]) == data:
            return
        number = int(kept[-1][:6]) + 1 if kept else 1
        self.write("damaged/%06d-%s" % (number, name.replace("/", "-")), data)
        for old in kept[: 1 - _KEPT]:
            self.remove("damaged/" + old)


def _exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError as error:
        if error.errno != _ENOENT:
            raise
        return False
    return True


def _write(path: str, pieces: "Iterable[bytes]") -> None:
    with open_file(path, "wb") as file:
        for piece in pieces:
            file.write(piece)
