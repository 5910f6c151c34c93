"""Plays seeded games of Forbidden Bridge on its rules, and prints their length, falls and wins as a table.

Run `python -m tapbank.tools.bridge_odds`. After every roll and choice it checks that the 12 jewels are all there and
that no plank or platform is over-full.
"""

import argparse
import random
import statistics
from dataclasses import dataclass

from tapbank.bridge.rules import state, turns
from tapbank.engine.chance import Chance
from tapbank.host_sim.games.bridge.players import sensible
from tapbank.host_sim.games.bridge.saved import check_game

GAMES = 10_000
SECONDS_A_TURN = 6
_MOST_TURNS = 5000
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
    for turn in range(1, _MOST_TURNS):
        turns.roll(game, Chance())
        check_game(game)
        while game.phase not in (state.READY, state.WON):
            turns.choose(game, sensible(game))
            check_game(game)
        falls += sum(kind == state.FALL for kind, _, _ in game.happenings)
        if game.phase == state.WON:
            return Outcome(turn, falls, game.mover)
    raise RuntimeError(f"the game of {players} players with seed {seed} does not end")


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
    games = parser.parse_args().games
    if not 1 <= games <= 1_000_000:
        parser.error("--games must be from 1 to 1,000,000")
    print(HEADING)
    for players in range(2, state.MOST_PLAYERS + 1):
        print(row(players, games), flush=True)


if __name__ == "__main__":
    main()
