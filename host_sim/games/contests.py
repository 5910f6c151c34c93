"""Many seeded games between computer players, on a game's rules alone."""

import csv
import io
import itertools
import math
import random
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tapbank import computers
from tapbank.engine.chance import Chance

Prices = Sequence[Sequence[int]]


class SeededChance(Chance):
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def below(self, limit: int) -> int:
        return self._rng.randrange(limit)


@dataclass(frozen=True, slots=True)
class Result:
    winners: Sequence[int]  # The winners are given by seat.
    turns: int
    wealth: Sequence[int] = ()  # A money game gives each seat's wealth at the end.


def rotated(levels: Sequence[int], number: int) -> list[int]:
    """Returns the level in each seat of game `number`, so that every level starts equally often."""
    first = number % len(levels)
    return [*levels[first:], *levels[:first]]


def chance_of(seed: int, number: int) -> Chance:
    return SeededChance(random.Random(f"{seed} {number}"))


def as_csv(levels: Sequence[int], results: Sequence[Result]) -> str:
    """Returns a row for each game. Seats are counted from 1, and those that share a win have spaces between."""
    output, seats = io.StringIO(), range(1, len(levels) + 1)
    writer = csv.writer(output, lineterminator="\n")
    wealth = [f"wealth {seat}" for seat in seats if results[0].wealth]
    writer.writerow(["game", *(f"seat {seat}" for seat in seats), "winners", "turns", *wealth])
    for number, result in enumerate(results):
        seated = (computers.LEVELS[level] for level in rotated(levels, number))
        winners = " ".join(str(seat + 1) for seat in sorted(result.winners))
        writer.writerow([number + 1, *seated, winners, result.turns, *result.wealth])
    return output.getvalue()


def _margin(share: float, games: int) -> float:
    """Uses Wilson's interval, since it is not 0 wide for a few games that all went one way."""
    return 1.96 * math.sqrt(max(0, share * (1 - share)) * games + 0.96) / (games + 3.84)


def report(levels: Sequence[int], results: Iterable[Result]) -> list[str]:
    """Returns a line for each level, one for each seat if all have the same level, and one for the games' length.

    A shared win is split, and the margins are at 95% confidence.
    """
    wins, by_seat, lengths = dict.fromkeys(levels, 0.0), [0.0] * len(levels), []
    for number, result in zip(itertools.count(), results):
        lengths.append(result.turns)
        for seat in result.winners:
            wins[rotated(levels, number)[seat]] += 1 / len(result.winners)
            by_seat[seat] += 1 / len(result.winners)
    lines, games = [], len(lengths)
    for level, won in wins.items():
        share, seats = won / games, levels.count(level)
        each = f" ({seats} seats, {share / seats:.1%} each)" * (seats > 1)
        lines.append(f"{computers.LEVELS[level]} {share:.1%} +/- {_margin(share, games) * (len(wins) > 1):.1%}{each}")
    if len(wins) == 1:
        shares = enumerate((won / games for won in by_seat), 1)
        lines += [f"seat {seat} {share:.1%} +/- {_margin(share, games):.1%}" for seat, share in shares]
    longest = sorted(lengths)[games * 95 // 100]
    played = f"{games:,} game{'s' * (games > 1)}"
    return [*lines, f"{played}: the median is {statistics.median(lengths):g} turns, and 95% are over by {longest}"]
