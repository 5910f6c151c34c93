"""`tapbank flash`"""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from tapbank import VERSION
from tapbank.tools.commands import options

if TYPE_CHECKING:
    from tapbank.tools.device.pico import Board
    from tapbank.tools.device.update import Plan


def flash(
    port: options.Port = None,
    board: Annotated[
        str | None,
        typer.Option(
            "--board",
            metavar="BOARD",
            help=f"{options.BOARDS}, or the path of your own profile. If left out, the Pico keeps its own.",
        ),
    ] = None,
    edition: options.Edition = None,
    no_edition: Annotated[
        bool, typer.Option("--no-edition", help="Take your own edition off the unit. Without this it stays.")
    ] = False,
) -> None:
    """Install or update the firmware over USB. Cards, settings and the game are kept."""
    from tapbank.host_sim import profiles
    from tapbank.host_sim.errors import UserError
    from tapbank.tools.device import build, contents, hardware, pico, update

    if edition and no_edition:
        raise UserError("Give --edition or --no-edition, not both.")
    # Mistakes in the user's files show before the unit is disturbed.
    asked = None if board is None else profiles.load(board)
    modules = contents.edition_modules(edition)
    with pico.connect(port) as unit:
        model = hardware.identify(unit)
        print(f"Found MicroPython {'.'.join(map(str, unit.version))} on {unit.port}: {hardware.describe(unit, model)}")
        profile = update.choose_profile(unit, model, asked, print)
        keep = set()
        if asked is None and (update.find_module(unit, contents.PROFILE) or "").endswith(".py"):
            keep.add(contents.PROFILE)  # written by hand, so it stays open to editing
        if not (edition or no_edition) and update.find_module(unit, contents.EDITION):
            keep.add(contents.EDITION)
            print("Keeping your own edition, which is on the board. --no-edition takes it off.")
        work = update.plan(unit, build.files(modules | contents.profile_modules(profile)), keep)
        if work.copy:
            _copy(unit, work)
    if work.copy:
        print(f"Tapbank {VERSION} is installed: {len(work.copy)} copied, {len(work.remove)} removed.")
    else:
        print(f"Tapbank {VERSION} is up to date: 0 copied, 0 removed.")
    for line in hardware.heap_advice(unit, profile):
        print(line)


def _copy(unit: "Board", work: "Plan") -> None:
    from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn

    from tapbank.tools.device import update

    live = sys.stdout.isatty()
    numbers = {path: number for number, path in enumerate(work.copy, 1)}
    columns = (BarColumn(), DownloadColumn(), TextColumn("{task.description}", markup=False))
    try:
        with Progress(*columns, transient=True, disable=not live) as progress:
            task = progress.add_task("", total=sum(map(len, work.copy.values())))

            def advance(path: str, count: int) -> None:
                progress.update(task, advance=count, description=path)
                if not live and path in numbers:
                    print(f"[{numbers.pop(path)}/{len(work.copy)}] {path}", flush=True)

            update.carry_out(unit, work, print, advance)
    except BaseException:
        print("The update is unfinished. Run it again to mend it; cards and the game are safe.", file=sys.stderr)
        raise


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Build a unit")(flash)
