"""A flash without littlefs, which a browser lacks. Its image is JSON, with each file in hex by its path.

On the site this module stands in for `storage/images.py` and `bench/cpus/file_system.py`.
"""

import contextlib
import io
import json
from collections.abc import Iterator, Mapping
from typing import Any

from tapbank.host_sim.bench.chips.flash import Flash

_ENOENT = 2  # This is MicroPython's number. Pyodide's `errno` has another.


def make(files: Mapping[str, bytes]) -> bytes:
    return json.dumps({path: data.hex() for path, data in files.items()}).encode()


def files_in(image: bytes | bytearray) -> dict[str, bytes]:
    return {path: bytes.fromhex(digits) for path, digits in json.loads(image).items()}


def replace(image: bytes, files: Mapping[str, bytes], without: str = "") -> bytes:
    return make({path: data for path, data in files_in(image).items() if path.split("/")[0] != without} | dict(files))


class FileSystem:
    """MicroPython's `os` and `open`. As in littlefs, a file is replaced in one step when it is closed."""

    def __init__(self, flash: Flash) -> None:
        self._flash = flash
        self._files = files_in(flash.image)

    def open(self, path: str, mode: str) -> Any:
        return self._writing(path[1:]) if "w" in mode else io.BytesIO(self._read(path))

    def _read(self, path: str) -> bytes:
        if path[1:] not in self._files:
            raise OSError(_ENOENT, path)
        return self._files[path[1:]]

    @contextlib.contextmanager
    def _writing(self, name: str) -> Iterator[io.BytesIO]:
        yield (file := io.BytesIO())
        self._change({name: file.getvalue()})

    def _change(self, written: dict[str, bytes], removed: str = "") -> None:
        """If the browser will not store the new image, this raises OSError and nothing has changed."""
        if self._flash.error:
            raise OSError(self._flash.error, "The flash is broken.")
        files = {name: data for name, data in self._files.items() if name != removed} | written
        self._flash.keep(image := make(files))
        self._files, self._flash.image[:] = files, image
        self._flash.pages += 1

    def stat(self, path: str) -> None:
        if not self.listdir(path):
            self._read(path)

    def mkdir(self, path: str) -> None:
        """A folder is there for as long as it has files."""

    def remove(self, path: str) -> None:
        self._change({}, path[1:])

    def rename(self, old: str, new: str) -> None:
        self._change({new[1:]: self._read(old)}, old[1:])

    def listdir(self, path: str) -> list[str]:
        folder = f"{path[1:]}/"
        return sorted({name[len(folder) :].split("/")[0] for name in self._files if name.startswith(folder)})
