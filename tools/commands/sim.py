"""`tapbank sim`"""

import random
import sys

import typer

from tapbank.tools.commands import options


def sim(
    flash: options.Flash = None,
    blank: options.Blank = False,
    board: options.Board = "pico",
    edition: options.Edition = None,
) -> None:
    """Play on a simulated unit in the terminal."""
    from tapbank.host_sim import profiles
    from tapbank.host_sim.script.player import Player
    from tapbank.host_sim.terminal import playing
    from tapbank.tools.commands import units

    profile = profiles.load(board)
    with units.switched_on(profile, options.added_modules(profile, edition), flash, blank) as unit:
        player = Player(unit)
        player.seed(random.randrange(2**32))
        save = units.saver(unit, flash)
        if sys.stdin.isatty() and sys.stdout.isatty():
            playing.Terminal(player, save).run()
        else:
            playing.play_from_pipe(player, save)


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Simulate")(sim)
