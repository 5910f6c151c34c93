"""`tapbank demo`"""

import random
import sys
from typing import Annotated

import typer

from tapbank.app import games
from tapbank.host_sim.errors import UserError, one_of


def demo(
    seed: Annotated[int | None, typer.Option(min=0, help="The same seed plays the same game.")] = None,
    players: Annotated[int, typer.Option(min=2, max=8, help="How many play.")] = 4,
    game: Annotated[str, typer.Option(help=" or ".join(game.id for game in games.GAMES) + ".")] = games.MAIN.id,
    speed: Annotated[float, typer.Option(min=0.1, max=1000, help="In a terminal: times real speed.")] = 2,
    careless: Annotated[bool, typer.Option("--careless", help="They also make slips, and put them right.")] = False,
) -> None:
    """Watch simulated players play a whole game on the firmware."""
    from tapbank.host_sim.games.registry import GAMES
    from tapbank.host_sim.script.player import Player
    from tapbank.host_sim.simulator import Simulator
    from tapbank.host_sim.terminal import watching

    game = one_of("game", game, GAMES)
    manifest = GAMES[game].manifest
    if players > manifest.most_players:
        raise UserError(f"{manifest.label} takes 2 to {manifest.most_players} players")
    play = GAMES[game].careless_demo if careless else GAMES[game].demo
    if play is None:
        raise UserError(f"{manifest.label} has no {'careless' if careless else 'simulated'} players")
    seed = random.randrange(10_000) if seed is None else seed
    print(f"{manifest.label}, {players} players, seed {seed}")
    with Simulator() as unit:
        player = Player(unit)
        player.seed(seed)
        unit.power_on()
        with watching.live(unit, speed) if sys.stdout.isatty() else watching.piped() as say:
            play(player, players, random.Random(seed), say)


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Simulate")(demo)
