"""`tapbank odds`"""

import functools
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tapbank import computers
from tapbank.host_sim.errors import UserError, one_of
from tapbank.tools.commands import options

if TYPE_CHECKING:
    from tapbank.host_sim.games.contests import Prices, Result

_GAMES_PER_BATCH = 50  # A process plays this many games at a time.


def _play(game: str, levels: Sequence[int], seed: int, prices: "Prices | None", numbers: range) -> list["Result"]:
    from tapbank.host_sim.games import contests
    from tapbank.host_sim.games.registry import GAMES

    contest = GAMES[game].contest
    assert contest is not None
    return [contest(contests.rotated(levels, number), contests.chance_of(seed, number), prices) for number in numbers]


def _with_progress(play: Callable[[range], list["Result"]], games: int) -> Iterator["Result"]:
    """Yields the games' results. Each game has its own seed, so the number of processes makes no difference."""
    import multiprocessing

    batches = [range(games)[first : first + _GAMES_PER_BATCH] for first in range(0, games, _GAMES_PER_BATCH)]
    processes = min(len(batches), multiprocessing.cpu_count())
    done = tenths = 0
    with multiprocessing.Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        for results in pool.imap(play, batches):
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
    edition: options.Edition = None,
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a CSV row for each game.")] = None,
) -> None:
    """Let computer players play many games, with their seats rotated, and print how often each level wins."""
    from tapbank.host_sim import outputs
    from tapbank.host_sim.games import contests
    from tapbank.host_sim.games.registry import GAMES

    chosen = GAMES[one_of("game", game, GAMES)]
    if chosen.contest is None:
        raise UserError(f"{chosen.manifest.label} has no computer players")
    seats = [computers.LEVELS.index(one_of("level", level, computers.LEVELS[1:])) for level in levels]
    if not 2 <= len(seats) <= chosen.manifest.most_players:
        raise UserError(
            f"{chosen.manifest.label} takes 2 to {chosen.manifest.most_players} players: give a level for each"
        )
    if edition and chosen.ledger is None:
        raise UserError(f"{chosen.manifest.label} has no streets, so it takes no --edition")
    if output and output.suffix.lower() != ".csv":
        raise UserError(f"{output}: the name must end in .csv")
    if output:
        outputs.check(output, outputs.ODDS, [edition])
        if not output.parent.is_dir():  # The games may take an hour, so this must not wait for the write.
            raise UserError(f"{output}: there is no such folder")
    prices = options.read_edition(edition).prices if edition else None
    results = list(_with_progress(functools.partial(_play, chosen.manifest.id, seats, seed, prices), games))
    print("\n".join(contests.report(seats, results)), flush=True)
    if output:
        outputs.write(output, contests.as_csv(seats, results).encode(), outputs.ODDS)


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Simulate")(odds)
