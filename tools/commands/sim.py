"""`tapbank sim`"""

import random
import sys

import typer

from tapbank.tools.commands import options


def sim(
    flash: options.Flash = None,
    blank: options.Blank = False,
    boxed: options.Boxed = False,
    board: options.Board = "pico",
    edition: options.Edition = None,
) -> None:
    """Play on a simulated unit in the terminal."""
    from tapbank.host_sim import profiles
    from tapbank.host_sim.errors import file_to_replace
    from tapbank.host_sim.script.player import Player
    from tapbank.host_sim.simulator import Simulator
    from tapbank.host_sim.terminal import playing
    from tapbank.tools.commands import units

    cards, profile = options.known_cards(blank, boxed), profiles.load(board)
    modules = options.added_modules(profile, edition)
    with (
        units.flash_file(flash) as kept,
        Simulator(kept.starting_image(cards), profile=profile, modules=modules) as unit,
    ):

        def save() -> None:
            """Saves the flash after each command, so that a closed terminal or Ctrl-C loses no finished step."""
            kept.keep(unit.bench.flash.image)
            kept.save()

        player = Player(unit)
        player.other_files = [flash, *options.input_files(board, edition)]
        unit.power_on()
        player.seed(random.randrange(2**32))
        if sys.stdin.isatty() and sys.stdout.isatty():
            if flash:
                file_to_replace(flash)  # This fails before anyone plays a game that cannot be kept.
            playing.Terminal(player, save).run()
        else:
            playing.play_from_pipe(player, save)
        save()


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Simulate")(sim)
