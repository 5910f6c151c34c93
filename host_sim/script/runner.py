"""Running a script's lines on a unit."""

from collections.abc import Iterable

from tapbank.host_sim import pictures
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.script.parser import BadScript, Line
from tapbank.host_sim.script.player import Player, Unmet
from tapbank.host_sim.simulator import Simulator


class Failed(AssertionError):
    """The message has `file:line`, what was expected, what was found, and the screen."""

    def __init__(self, name: str, line: Line, unmet: Unmet, screen: list[str]) -> None:
        super().__init__("\n".join([f"{name}:{line.number}: {line.text}", f"  {unmet}", *screen]))
        self.number = line.number
        self.summary = f"{line.text}: {unmet}"


def screen(unit: Simulator) -> list[str]:
    """Returns the panel as a picture in characters, and then its text."""
    view = unit.view()
    return pictures.for_terminal(unit.pixels(), 80, 24) + [f"  {row}" for row in (view.lines() if view else [])]


def run(player: Player, lines: Iterable[Line], name: str) -> None:
    __tracebackhide__ = True  # pytest then ends a traceback at the test's own line.
    unit = player.unit
    for line in lines:
        restarts = unit.restarts
        try:
            if unit.stopped:
                raise Unmet("a running unit", "that it has stopped:\n" + "\n".join(unit.bench.console[-3:]))
            try:
                line.run(player)
            finally:  # a crash is the cause of whatever else went wrong
                if unit.restarts != restarts:
                    raise Unmet("no crash", "\n".join(unit.bench.console[-3:]))
        except Unmet as unmet:
            raise Failed(name, line, unmet, screen(unit)) from None
        except UserError as error:
            raise BadScript(name, line.number, error) from None
