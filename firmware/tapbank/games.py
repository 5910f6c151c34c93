"""The games. Each is a folder with `lobby.py` (a class `Options`) and `play.py` (a dialogue `play`)."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Folder and menu id, then the title. The first game's lobby is the main one.
GAMES = (("banking", "Ultimate Banking"), ("bridge", "Forbidden Bridge"))

waiting: "list[str]" = []  # modules for the main loop to import, one at a time


def load_when_idle(game: str, parts: "tuple[str, ...]") -> None:
    waiting.extend(["tapbank.%s.%s" % (game, part) for part in parts])


def load_next() -> None:
    name = waiting.pop(0)
    if name not in sys.modules:
        __import__(name)
        gc.collect()


def imported(module: str) -> "Any":
    __import__("tapbank." + module)
    return sys.modules["tapbank." + module]


def unload(module: str) -> None:
    """Frees a module of `tapbank`, with any that are inside it."""
    package = "tapbank." + module
    if package in sys.modules:
        inside = package + "."
        for name in [name for name in sys.modules if name == package or name.startswith(inside)]:
            del sys.modules[name]
        parent, _, own_name = package.rpartition(".")
        delattr(sys.modules[parent], own_name)


def load(game: str, part: str) -> "Any":
    """Imports a part of one game, and lets go of the others, so that only one is in memory."""
    waiting.clear()
    for other, _ in GAMES:
        if other != game:
            unload(other)
    return imported(game + "." + part)
