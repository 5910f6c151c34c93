"""Which ids would have fitted where a script has an unknown one. A spare unit finds out, so nothing is changed."""

import contextlib
from collections.abc import Callable, Sequence

from tapbank.host_sim.errors import UserError
from tapbank.host_sim.script.grammar import UnknownMenuId
from tapbank.host_sim.script.parser import BadScript, Line
from tapbank.host_sim.script.player import Player, Unmet
from tapbank.host_sim.simulator import Simulator

_LONGEST_REHEARSAL_MS = 600_000
_MOST_LINES = 5000


def ids(unit: Simulator, lines: Sequence[Line], entries: list[str]) -> list[str]:
    """The menu that is open after these lines and `choose` of these entries. Empty if that cannot be reached soon."""

    def give_up_in_time() -> None:
        if unit.ms > _LONGEST_REHEARSAL_MS:
            raise Unmet("a short script", "a long one")

    player = Player(unit)
    player.save_picture = lambda path: None
    with unit, contextlib.suppress(Unmet):
        unit.power_on()
        unit.after_step = give_up_in_time
        if len(lines) > _MOST_LINES:
            return []
        for line in lines:
            line.run(player)
        player.choose(entries)
        player.wake()
        return player.open_menu().choices()
    return []


def explained(error: UserError, spare_unit: Callable[[], Simulator]) -> UserError:
    """With the open menu's ids, if the error is about a menu id that is like no other."""
    if isinstance(error, BadScript) and isinstance(cause := error.cause, UnknownMenuId):
        menu = ids(spare_unit(), error.lines_before, cause.entries_before)
        return BadScript(error.name, error.number, cause.among(menu))
    return error
