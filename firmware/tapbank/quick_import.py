"""Shortens the start-up.

For each import MicroPython looks for a folder, a .py and a .mpy, and then opens the file: four walks through
littlefs of about 3 ms each. `QuickImport` is mounted in front of the package, and answers all four from one walk.
"""

import os
import sys

import micropython
import vfs

from tapbank import OPENER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOUNT = "/quick"
_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_ENOENT = 2
_BUILT_IN = ("binascii", "io", "machine", "os", "random", "select", "struct", "time")


class QuickImport:
    def __init__(self) -> None:
        package: "Any" = sys.modules["tapbank"]
        self._folder: str = package.__path__
        self._name = ""
        self._file: "Any" = None

    def __enter__(self) -> None:
        micropython.opt_level(3)  # sources that mip installed are then compiled as the build is, and take less heap
        for name in _BUILT_IN:  # each import of these would otherwise look for a file of that name first
            sys.modules[name] = __import__("u" + name)
        vfs.mount(self, _MOUNT)
        self._move_packages(self._folder, _MOUNT)

    def __exit__(self, *_: object) -> None:
        self._move_packages(_MOUNT, self._folder)
        vfs.umount(_MOUNT)

    def _move_packages(self, old: str, new: str) -> None:
        modules: "Any" = sys.modules
        for name, module in modules.items():
            if name.startswith("tapbank") and hasattr(module, "__path__"):
                module.__path__ = new + module.__path__[len(old) :]

    def mount(self, _read_only: bool, _format: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def ilistdir(self, path: str) -> "Any":
        return os.ilistdir(self._folder + path)  # type: ignore[attr-defined]

    def stat(self, path: str) -> "Any":
        name = path.split(".")[0]
        if name != self._name:
            self._name = name
            try:
                self._file = OPENER[0](self._folder + name + ".mpy", "rb")
            except OSError:
                self._file = None
        if self._file is None:  # a package, or source that mip installed
            return os.stat(self._folder + path)
        if path.endswith(".mpy"):
            return _FILE
        raise OSError(_ENOENT)

    def open(self, path: str, mode: str) -> "Any":
        file, self._file, self._name = self._file, None, ""
        return file or OPENER[0](self._folder + path, mode)
