"""`tapbank odds`"""

import functools
import signal
import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from tapbank import computers
from tapbank.host_sim.errors import UserError, one_of

if TYPE_CHECKING:
    from tapbank.host_sim.games.contests import Result

_GAMES_PER_BATCH = 50  # A process plays this many games at a time.


def _play(game: str, levels: Sequence[int], seed: int, numbers: range) -> list["Result"]:
    from tapbank.host_sim.games import contests
    from tapbank.host_sim.games.registry import GAMES

    contest = GAMES[game].contest
    assert contest is not None
    return [contest(contests.rotated(levels, number), contests.chance_of(seed, number)) for number in numbers]


def _with_progress(game: str, levels: Sequence[int], seed: int, games: int) -> Iterator["Result"]:
    """Yields the games' results. Each game has its own seed, so the number of processes makes no difference."""
    import multiprocessing

    batches = [range(games)[first : first + _GAMES_PER_BATCH] for first in range(0, games, _GAMES_PER_BATCH)]
    processes = min(len(batches), multiprocessing.cpu_count())
    done = tenths = 0
    with multiprocessing.Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        for results in pool.imap(functools.partial(_play, game, levels, seed), batches):
            yield from results
            done += len(results)
            if sys.stderr.isatty():
                print(f"\rPlayed {done:,} of {games:,}", end="\n" * (done == games), file=sys.stderr, flush=True)
            elif done * 10 // games > tenths:
                tenths = done * 10 // games
                print(f"Played {done:,} of {games:,}", file=sys.stderr, flush=True)


def odds(
    game: Annotated[str, typer.Argument(metavar="GAME", help="banking or bridge.")],
    levels: Annotated[list[str], typer.Argument(metavar="LEVEL...", help="easy or hard, once for each seat.")],
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to play.")] = 2000,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same figures.")] = 0,
) -> None:
    """Let computer players play many games, with their seats rotated, and print how often each level wins."""
    from tapbank.host_sim.games import contests
    from tapbank.host_sim.games.registry import GAMES

    chosen = GAMES[one_of("game", game, GAMES)]
    if chosen.contest is None:
        raise UserError(f"{chosen.manifest.title} has no computer players")
    seats = [computers.LEVELS.index(one_of("level", level, computers.LEVELS[1:])) for level in levels]
    if not 2 <= len(seats) <= chosen.manifest.most_players:
        raise UserError(
            f"{chosen.manifest.title} takes 2 to {chosen.manifest.most_players} players: give a level for each"
        )
    print("\n".join(contests.report(seats, _with_progress(chosen.manifest.id, seats, seed, games))))


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Simulate")(odds)
