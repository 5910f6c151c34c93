"""Plays seeded games of Forbidden Bridge on its rules, and prints their length, falls and wins.

Run `python -m tapbank.tools.bridge_odds`. After every roll and choice it checks that the 12 jewels are all there and
that no plank or platform is over-full.
"""

import argparse
import functools
import random
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tapbank import cards, computers
from tapbank.bridge.dialogues import levels
from tapbank.bridge.rules import state
from tapbank.engine.chance import Chance
from tapbank.host_sim.games import contests
from tapbank.host_sim.games.bridge import contest
from tapbank.host_sim.games.bridge.players import finish
from tapbank.host_sim.games.bridge.saved import check_game
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import Simulator

GAMES = 10_000
SECONDS_A_TURN = 6
# The levels of a player with a timing error of 60 ms, and of one with 150 ms
DUELS = [(level, level) for level in levels.IDS] + [("expert", "normal"), ("expert", "beginner")]
DUEL_HEADING = """\
| level at 60 ms | level at 150 ms | 60 ms wins |
|---|---|---|"""
HEADING = """\
| players | median turns | median minutes | 95% are over by | longest | falls a game | wins by seat |
|---|---|---|---|---|---|---|"""


@dataclass(frozen=True)
class Outcome:
    turns: int
    falls: int
    winner: int  # seat


def play(players: int, seed: int) -> Outcome:
    random.seed(f"{players} {seed}")
    game = state.Game(range(players))
    falls = 0
    for turn in contest.steps(game, [computers.HARD] * players, Chance()):  # noqa: B007
        check_game(game)
        if game.phase in (state.READY, state.WON):
            falls += sum(kind == state.FALL for kind, _, _ in game.happenings)
    return Outcome(turn, falls, game.mover)


def _on_rules(names: Sequence[str], late: Callable[[int], int], seed: int) -> int:
    game = state.Game(range(2))
    game.levels = bytes(1 + levels.IDS.index(name) for name in names)
    for _ in contest.steps(game, [computers.HARD] * 2, contests.SeededChance(random.Random(seed)), late):
        pass
    check_game(game)
    return game.mover


def _on_firmware(names: Sequence[str], late: Callable[[int], int], seed: int) -> int:
    with Simulator() as unit:
        player = Player(unit)
        player.seed(seed)
        unit.power_on()
        player.choose(["bridge", "hold-on"])
        for token, name in enumerate(names):
            player.tap(token)
            player.choose(["levels", cards.TOKENS[token], name])
        player.press("ok")
        return finish(player, lambda line: None, late).mover


def duel(hands: Sequence[tuple[int, str]], games: int, firmware: bool = False) -> float:
    """The first one's share of two-player games of Hold on! Each has a timing error in ms and a level."""
    wins = 0
    for number in range(games):
        first, rng = number % 2, random.Random(f"hands {number}")
        errors, names = zip(*hands[:: -1 if first else 1], strict=True)
        wins += (_on_firmware if firmware else _on_rules)(
            names, functools.partial(_press, rng, errors), number
        ) == first
    return wins / games


def _press(rng: random.Random, errors: Sequence[int], seat: int) -> int:
    return round(rng.gauss(0, errors[seat]))


def row(players: int, games: int) -> str:
    outcomes = [play(players, seed) for seed in range(games)]
    lengths = sorted(outcome.turns for outcome in outcomes)
    median = statistics.median(lengths)
    minutes = [f"{count * SECONDS_A_TURN / 60:.1f}" for count in (median, lengths[games * 95 // 100], lengths[-1])]
    falls = statistics.mean(outcome.falls for outcome in outcomes)
    wins = ", ".join(f"{sum(outcome.winner == seat for outcome in outcomes) / games:.1%}" for seat in range(players))
    return f"| {players} | {median:g} | {minutes[0]} | {minutes[1]} min | {minutes[2]} min | {falls:.1f} | {wins} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tapbank.tools.bridge_odds", description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="for each number of players (default: %(default)s)")
    parser.add_argument("--hold-on", action="store_true", help="a timing error of 60 ms against 150 ms, at each level")
    parser.add_argument(
        "--firmware", action="store_true", help="with --hold-on: two of its rows, on a simulated unit (slow)"
    )
    arguments = parser.parse_args()
    games = arguments.games
    if not 1 <= games <= 1_000_000:
        parser.error("--games must be from 1 to 1,000,000")
    if arguments.firmware and not arguments.hold_on:
        parser.error("--firmware needs --hold-on")
    if arguments.hold_on:
        print(DUEL_HEADING)
        for steady, shaky in DUELS[1::3] if arguments.firmware else DUELS:
            print(
                f"| {steady} | {shaky} | {duel([(60, steady), (150, shaky)], games, arguments.firmware):.1%} |",
                flush=True,
            )
        return
    print(HEADING)
    for players in range(2, state.MOST_PLAYERS + 1):
        print(row(players, games), flush=True)


if __name__ == "__main__":
    main()
