"""`tapbank run`"""

import sys
import time
from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from tapbank.tools.commands import options


class Runtime(str, Enum):
    cpython = "cpython"
    micropython = "micropython"


def run(
    scripts: Annotated[list[str], typer.Argument(metavar="SCRIPT...", help="Files of commands; - is standard input.")],
    runtime: Annotated[
        Runtime | None,
        typer.Option(case_sensitive=False, help="The interpreter for the firmware; cpython if left out."),
    ] = None,
    flash: options.Flash = None,
    blank: options.Blank = False,
    board: options.Board = "pico",
    edition: options.Edition = None,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the results as JUnit XML.")] = None,
    built: Annotated[
        bool, typer.Option("--built", help="Run main.py and the compiled modules, as a Pico gets them, on MicroPython.")
    ] = False,
) -> None:
    """Run .tap scripts, each on a fresh simulated unit. Exits 1 if an expect fails, and 2 on a bad line."""
    from tapbank.host_sim import profiles
    from tapbank.host_sim.errors import UserError, read_limited
    from tapbank.host_sim.script import parser, runner
    from tapbank.host_sim.script.player import Player
    from tapbank.tools.commands import junit_xml, units
    from tapbank.tools.device import build

    results: list[junit_xml.Result] = []
    name = scripts[0]
    try:
        if built and runtime is Runtime.cpython:
            raise UserError(
                "--built runs compiled modules, which only MicroPython can load: leave out --runtime cpython"
            )
        parsed = []
        for script in scripts:
            name = "<stdin>" if script == "-" else script
            limit = parser.LARGEST_SCRIPT
            data = sys.stdin.buffer.read(limit + 1) if script == "-" else read_limited(Path(script), limit, "script")
            parsed.append((name, parser.parse(data, name)))
        profile = profiles.load(board)
        modules = options.added_modules(profile, edition)
        files = build.files(modules) if built else None
        for name, lines in parsed:
            started, failure = time.monotonic(), ""
            with units.switched_on(profile, modules, flash, blank, (runtime or Runtime.cpython).value, files) as unit:
                try:
                    runner.run(Player(unit), lines, name)
                except runner.Failed as failed:
                    failure = str(failed)
            print(failure or f"{name}: ok")
            results.append(junit_xml.Result(name, time.monotonic() - started, failure))
    except UserError as error:
        results.append(junit_xml.Result(name, 0, error=str(error)))
        raise
    finally:
        if junit:
            junit_xml.write(junit, results)
    if any(result.failure for result in results):
        raise typer.Exit(1)


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Simulate")(run)
