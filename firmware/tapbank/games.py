"""The games. Each is a folder with `lobby.py` (a class `Options`) and `play.py` (a dialogue `play`)."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Folder and menu id, then the title. The first game's lobby is the main one.
GAMES = (("banking", "Ultimate Banking"), ("bridge", "Forbidden Bridge"))

# A part's `LATER` names modules that its first screen can do without. The main loop imports them when it is idle.
waiting: "list[str]" = []


def load(game: str, part: str) -> "Any":
    """Imports a part of one game, and lets go of the others, so that only one is in memory."""
    for other, _ in GAMES:
        package = "tapbank." + other
        if other != game and package in sys.modules:
            for name in list(sys.modules):
                if name == package or name.startswith(package + "."):
                    del sys.modules[name]
            delattr(sys.modules["tapbank"], other)
    name = "tapbank.%s.%s" % (game, part)
    __import__(name)
    waiting[:] = ["tapbank.%s.%s" % (game, later) for later in getattr(sys.modules[name], "LATER", ())]
    return sys.modules[name]
