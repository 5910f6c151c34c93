"""Many seeded games between computer players, on a game's rules alone."""

import itertools
import math
import random
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tapbank import computers
from tapbank.engine.chance import Chance


class SeededChance(Chance):
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def below(self, limit: int) -> int:
        return self._rng.randrange(limit)


@dataclass(frozen=True)
class Result:
    winners: Sequence[int]  # The winners are given by seat.
    turns: int


def rotated(levels: Sequence[int], number: int) -> list[int]:
    """Returns the level in each seat of game `number`, so that every level starts equally often."""
    first = number % len(levels)
    return [*levels[first:], *levels[:first]]


def chance_of(seed: int, number: int) -> Chance:
    return SeededChance(random.Random(f"{seed} {number}"))


def report(levels: Sequence[int], results: Iterable[Result]) -> list[str]:
    """Returns a line for each level, and one for the games' length.

    A shared win is split, and the margins are at 95% confidence.
    """
    wins, lengths = dict.fromkeys(levels, 0.0), []
    for number, result in zip(itertools.count(), results):
        lengths.append(result.turns)
        for seat in result.winners:
            wins[rotated(levels, number)[seat]] += 1 / len(result.winners)
    lines, games = [], len(lengths)
    for level, won in wins.items():
        share, seats = won / games, levels.count(level)
        # Wilson's interval is used, since it is not 0 wide for a few games that all went one way.
        margin = 1.96 * math.sqrt(max(0, share * (1 - share)) * games + 0.96) / (games + 3.84) * (len(wins) > 1)
        each = f" ({seats} seats, {share / seats:.1%} each)" * (seats > 1)
        lines.append(f"{computers.LEVELS[level]} {share:.1%} +/- {margin:.1%}{each}")
    longest = sorted(lengths)[games * 95 // 100]
    played = f"{games:,} game{'s' * (games > 1)}"
    return [*lines, f"{played}: the median is {statistics.median(lengths):g} turns, and 95% are over by {longest}"]
