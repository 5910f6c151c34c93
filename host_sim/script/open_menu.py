"""Finds the menu ids that would have fitted where a script has an unknown id.

A spare unit does it, so nothing is changed.
"""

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
    """Returns the ids of the menu that is open after these lines and a `choose` of these entries.

    The list is empty if that menu cannot be reached soon.
    """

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
    """Adds the open menu's ids to an error about a menu id that is like no known id."""
    if isinstance(error, BadScript) and isinstance(cause := error.cause, UnknownMenuId):
        menu = ids(spare_unit(), error.lines_before, cause.entries_before)
        return BadScript(error.name, error.number, cause.among(menu))
    return error
