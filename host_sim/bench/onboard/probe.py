"""The simulator's way into the firmware: it reads the snapshot, and supplies the dice.

Its answers are plain data, so that they can cross a pipe.
"""

import sys

from tapbank.supervisor import Supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tapbank.app.main_loop import MainLoop

_SUPPLIED: "dict[str, tuple[int, int]]" = {}


def _outcome(name: str, draw: "Callable[[], tuple[int, int]]") -> "tuple[int, int]":
    return _SUPPLIED.pop(name, None) or draw()


def _loop() -> "MainLoop | None":
    return Supervisor.current.loop if Supervisor.current else None


def step() -> bool:
    """One turn of the main loop, where main.py is not running it. False once the unit has given up."""
    return (Supervisor.current or Supervisor(__import__("board_profile"))).step()


def read(function: str, *values: int) -> "Any":
    """Calls a function of the firmware's `snapshot`. None until the unit has started."""
    loop = _loop()
    if loop is None:
        return None
    __import__("tapbank.app.snapshot")  # only now, since a fault in the firmware's imports is the supervisor's to meet
    return getattr(sys.modules["tapbank.app.snapshot"], function)(loop, *values)


def look() -> "Any":
    """The snapshot in the shape that programs written for release 1.0 read."""
    seen = read("take")
    if seen and seen["menu"]:
        seen["menu"] = {"ids": seen["menu"][0], "at": seen["menu"][1]}
    if seen and seen["game"]:
        details = seen["game"]["details"]
        seen["game"].update(names=details.get("names", []), debt=details.get("debt"))
    return seen


def entry(index: int) -> "Any":
    return read("entry", index)


def _waiting() -> "dict[str, tuple[int, int]]":
    """Returns the outcomes that wait for the game that is on, whose `Chance` then looks there before it draws."""
    loop = _loop()
    assert loop is not None and loop.unit.play is not None
    chance: "Any" = loop.unit.play.chance
    if chance.outcome is not _outcome:
        chance.outcome = _outcome
        _SUPPLIED.clear()
    return _SUPPLIED


def supply(name: str, outcome: "tuple[int, int]") -> None:
    _waiting()[name] = outcome[0], outcome[1]


def withdraw(name: str) -> None:
    _waiting().pop(name, None)


def unused() -> "list[str]":
    """The names of the outcomes that have been supplied, and are still waiting."""
    loop = _loop()
    return list(_waiting()) if loop and loop.unit.play else []


def run(code: str) -> "Any":
    """For tests: runs code beside the firmware, and returns what it leaves in `result`."""
    loop = _loop()
    names = {"loop": loop, "unit": loop and loop.unit, "step": step, "result": None}
    exec(code, names)
    return names["result"]
