"""`tapbank run`"""

import contextlib
from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from tapbank.tools.commands import options


class Runtime(str, Enum):
    cpython = "cpython"
    micropython = "micropython"


def run(
    scripts: Annotated[
        list[str],
        typer.Argument(metavar="SCRIPT...", help="Files of commands, or folders of them; - is standard input."),
    ],
    runtime: Annotated[
        Runtime | None,
        typer.Option(case_sensitive=False, help="The interpreter for the firmware; cpython if left out."),
    ] = None,
    flash: options.Flash = None,
    blank: options.Blank = False,
    boxed: options.Boxed = False,
    board: options.Board = "pico",
    edition: options.Edition = None,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the results as JUnit XML.")] = None,
    built: Annotated[
        bool, typer.Option("--built", help="Run main.py and the compiled modules, as a Pico gets them, on MicroPython.")
    ] = False,
) -> None:
    """Run .tap scripts, each on a fresh simulated unit. Exits 1 if an expect fails, and 2 on a bad line."""
    from tapbank.host_sim import outputs, profiles
    from tapbank.host_sim.errors import UserError
    from tapbank.host_sim.simulator import Simulator
    from tapbank.tools.commands import junit_xml, script_files, units
    from tapbank.tools.commands.suite import Suite

    inputs = [*map(Path, scripts), *options.input_files(board, edition)]
    if junit:
        outputs.check(junit, outputs.REPORT, [*inputs, flash])
    suite = Suite(scripts[0], [*inputs, flash, junit])
    try:
        if built and runtime is Runtime.cpython:
            raise UserError(
                "--built runs compiled modules, which only MicroPython can load: leave out --runtime cpython"
            )
        cards, profile = options.known_cards(blank, boxed), profiles.load(board)
        modules = options.added_modules(profile, edition)
        with units.flash_file(flash, inputs) as kept:

            def new_unit(script: script_files.ScriptFile, interpreter: str = "cpython") -> Simulator:
                return units.simulator(kept.starting_image(script.cards or cards), interpreter, profile, modules)

            suite.read(scripts, new_unit)
            suite.run(lambda script: new_unit(script, "built" if built else (runtime or Runtime.cpython).value), kept)
    except UserError as error:
        suite.stop(error)
        if junit:
            with contextlib.suppress(UserError):  # the first error is the one to tell
                junit_xml.write(junit, suite.results)
        raise
    if junit:
        junit_xml.write(junit, suite.results)
    if any(result.failure for result in suite.results):
        raise typer.Exit(1)


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Simulate")(run)
