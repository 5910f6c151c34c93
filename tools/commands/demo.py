"""`tapbank demo`"""

import importlib
import random
import sys
from typing import Annotated

import typer

from tapbank.games import GAMES
from tapbank.host_sim.errors import UserError, nearest


def demo(
    seed: Annotated[int | None, typer.Option(min=0, help="The same seed plays the same game.")] = None,
    players: Annotated[int, typer.Option(min=2, max=8, help="How many play.")] = 4,
    game: Annotated[str, typer.Option(help=" or ".join(dict(GAMES)) + ".")] = GAMES[0][0],
    speed: Annotated[float, typer.Option(min=0.1, max=1000, help="In a terminal: times real speed.")] = 2,
) -> None:
    """Watch simulated players play a whole game on the firmware."""
    from tapbank.host_sim.script.player import Player
    from tapbank.host_sim.simulator import Simulator
    from tapbank.host_sim.terminal import watching

    if game not in dict(GAMES):
        raise UserError(f"there is no game '{game}'; did you mean '{nearest(game, dict(GAMES))}'?")
    most = importlib.import_module(f"tapbank.{game}.lobby").Options.most_players
    if players > most:
        raise UserError(f"{dict(GAMES)[game]} takes 2 to {most} players")
    seed = random.randrange(10_000) if seed is None else seed
    print(f"{dict(GAMES)[game]}, {players} players, seed {seed}")
    bots = importlib.import_module(f"tapbank.host_sim.bots.{game}")
    with Simulator() as unit:
        player = Player(unit)
        player.seed(seed)
        unit.power_on()
        with watching.live(unit, speed) if sys.stdout.isatty() else watching.piped() as say:
            bots.play(player, players, random.Random(seed), say)


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Simulate")(demo)
