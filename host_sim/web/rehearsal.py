"""Tries a reworded script on a spare unit, since its commands take another time than the presses that they replace.

That can change who wins a race with a computer or a clock. Presses as they were played always replay exactly.
"""

from collections.abc import Callable, Sequence

from tapbank import computers
from tapbank.host_sim.games.registry import GAMES
from tapbank.host_sim.script import parser
from tapbank.host_sim.script.player import Player, Unmet
from tapbank.host_sim.simulator import Simulator
from tapbank.host_sim.view import View
from tapbank.host_sim.web import phrases, recording
from tapbank.host_sim.web.phrases import Phrase, Step

_MOST_TRIES = 10
_GIVE_UP_AFTER = 30  # A replay that has been off course for this many phrases will not come back.
_ROUND_MS = 100


def _only_the_limit_runs(view: View | None) -> bool:
    """Returns whether a game has a time limit, and is waiting for a person who may take any time."""
    if not view or not view.game or not view.resting or not (own := GAMES[view.game.id]).ledger:
        return False
    game = own.saved.unpack_view(view.game)
    computers_turn = game.computers and computers.level_of(game.computers, own.script.mover(view.game))
    return bool(game.minutes and not computers_turn)


def _play(said: Sequence[Phrase], unit: Simulator) -> tuple[list[str], int]:
    """Returns the lines with their waits, and the number of phrases up to the last that had the right outcome."""
    player, lines, on_course, due = Player(unit), [], 0, unit.ms
    player.save_picture = lambda path: None
    for count, phrase in enumerate(said, 1):
        waited = phrase.steps[0].waited
        if waited and _only_the_limit_runs(unit.view()):
            # Commands are quicker than the presses were. The difference is waited out, or the limit would fall later.
            waited += max(0, due - unit.ms) // _ROUND_MS * _ROUND_MS
        lines += (texts := [*recording.waits(waited), *phrase.lines])
        try:
            for line in filter(None, map(parser.parse_line, texts)):
                line.run(player)
        except Unmet:
            break
        due = phrase.steps[-1].ended_at
        if recording.outcome(unit) == phrase.steps[-1].outcome:
            on_course = count
        elif count > on_course + _GIVE_UP_AFTER:
            break
    return lines, on_course


def _partly_as_played(said: Sequence[Phrase], places: Sequence[int]) -> list[Phrase]:
    return [one for at, own in enumerate(said) for one in (phrases.as_played(own.steps) if at in places else [own])]


def lines_for(
    steps: Sequence[Step], spare_unit: Callable[[], Simulator], ending: Callable[[Simulator], list[str] | None]
) -> list[str] | None:
    """Returns the reworded lines with their `ending`, which is None for a unit that has come to another game.

    Where a replay goes astray, the latest commands before that place become presses again. Returns None once all are.
    """
    said, astray_at, batch = phrases.reworded(steps), -1.0, 1
    for _ in range(_MOST_TRIES):
        if not any(phrase.reworded for phrase in said):
            break
        with spare_unit() as unit:
            lines, on_course = _play(said, unit)
            if on_course == len(said) and (last := ending(unit)) is not None:
                return [*lines, *last]
        before, astray_at = astray_at, said[min(on_course, len(said) - 1)].steps[-1].ended_at
        # Twice as many become presses each time that the replay has got no further.
        batch = 1 if astray_at > before else 2 * batch
        said = _partly_as_played(said, [at for at, one in enumerate(said[: on_course + 1]) if one.reworded][-batch:])
    return None
