"""`tapbank doctor`"""

import sys
from typing import Annotated

import typer

from tapbank import VERSION
from tapbank.tools.commands import options

_BOARD_HELP = f"{options.BOARDS}, or the path of your own profile. If left out, the one on the Pico."


def _ask(request: str) -> None:
    print(request, flush=True)
    sys.stdin.readline()


def doctor(
    port: options.Port = None,
    board: Annotated[str | None, typer.Option("--board", metavar="BOARD", help=_BOARD_HELP)] = None,
) -> None:
    """Check a plugged-in Pico and its parts, and name the wire of each fault. Nothing on it is changed."""
    from tapbank.host_sim import profiles
    from tapbank.tools.device import pico
    from tapbank.tools.doctor.examination import examine
    from tapbank.tools.doctor.report import Report

    asked = None if board is None else profiles.load(board)
    report = Report(lambda line: print(line, flush=True))
    with pico.connect(port, any_version=True) as unit:
        print(f"Tapbank {VERSION} examines {unit.port}")
        examine(unit, asked, report, _ask if sys.stdin.isatty() and sys.stdout.isatty() else None)
    print(f"Faults found: {report.faults}" if report.faults else "No faults found.")
    if report.faults:
        raise typer.Exit(1)


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Build a unit")(doctor)
