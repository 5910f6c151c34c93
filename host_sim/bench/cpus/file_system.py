"""MicroPython's `os` and `open` for CPython, on littlefs in the simulated flash."""

import os
from collections.abc import Callable
from typing import Any, TypeVar

from littlefs import LittleFSError, lfs

from tapbank.host_sim import interrupts
from tapbank.host_sim.bench.chips.flash import Flash
from tapbank.host_sim.storage import images

T = TypeVar("T")


def _as_micropython(call: Callable[..., T], *values: Any) -> T:
    try:
        with interrupts.postponed():
            return call(*values)
    except LittleFSError as error:
        raise OSError(-error.code, os.strerror(-error.code)) from None


class File:
    def __init__(self, system: Any, path: str, mode: str) -> None:
        self._system = system
        self._handle = _as_micropython(lfs.file_open, system, path, mode)

    def __enter__(self) -> "File":
        return self

    def __exit__(self, *_: object) -> None:
        _as_micropython(lfs.file_close, self._system, self._handle)

    def read(self, size: int = 0) -> bytes:
        size = size or _as_micropython(lfs.file_size, self._system, self._handle)
        return bytes(_as_micropython(lfs.file_read, self._system, self._handle, size))

    def write(self, data: bytes) -> None:
        _as_micropython(lfs.file_write, self._system, self._handle, data)


class FileSystem:
    def __init__(self, flash: Flash) -> None:
        self._mounted = images.mount(flash)
        self._system = self._mounted.fs

    def open(self, path: str, mode: str) -> Any:
        return File(self._system, path, mode)

    def stat(self, path: str) -> object:
        return _as_micropython(lfs.stat, self._system, path)

    def mkdir(self, path: str) -> None:
        _as_micropython(lfs.mkdir, self._system, path)

    def remove(self, path: str) -> None:
        _as_micropython(lfs.remove, self._system, path)

    def rename(self, old: str, new: str) -> None:
        _as_micropython(lfs.rename, self._system, old, new)

    def listdir(self, path: str) -> list[str]:
        return _as_micropython(self._mounted.listdir, path)
