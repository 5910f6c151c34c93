"""`tapbank uf2`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tapbank.tools.commands import options

_WARNING = (
    "Warning: this file replaces everything on a Pico, saved cards and games included.\n"
    "To update a unit and keep them, use `tapbank flash`."
)


def uf2(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="The file to write; tapbank.uf2 if left out.")
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="The same as FILE.")] = None,
    board: options.Board = "pico",
    micropython: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A stock MicroPython UF2. Downloaded once if left out.")
    ] = None,
    edition: options.Edition = None,
) -> None:
    """Write one file with MicroPython and the firmware, to drag onto a new Pico. It replaces saved cards and games."""
    from tapbank.host_sim import outputs, profiles
    from tapbank.host_sim.errors import UserError, descriptor, write_whole
    from tapbank.host_sim.profiles import pins
    from tapbank.tools.device import build, contents, stock
    from tapbank.tools.device.uf2 import with_files

    if file and output and file != output:
        raise UserError(f"Name one file to write, not both {file} and {output}. The stock image goes in --micropython.")
    target = file or output or Path("tapbank.uf2")
    if micropython and outputs.same_file(micropython, target):
        raise UserError(f"{target} is the MicroPython image itself. Name another file to write.")
    profile = profiles.load(board)
    modules = contents.edition_modules(edition)
    outputs.check(target, outputs.UF2, options.input_files(board, edition))
    image = stock.from_file(micropython, profile.board) if micropython else stock.official(profile.board)
    data = with_files(image, build.files(modules | contents.profile_modules(profile)))
    if (target.parent / "INFO_UF2.TXT").exists():
        raise UserError(f"{target} is on the Pico's own drive. Write the file elsewhere, then drag it there.")
    write_whole(target, data)
    drive = "RP2350" if image.chip == "RP2350" else "RPI-RP2"
    print(
        f"Wrote {target} ({len(data) / 1e6:.1f} MB) for a {pins.BOARDS[profile.board]}, profile {profile.name}.",
        f"Hold BOOTSEL while you plug the Pico in, then drag the file onto the drive {drive}.",
        _WARNING,
        sep="\n",
        file=sys.stderr if descriptor(target) == 1 else sys.stdout,
    )


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Build a unit")(uf2)
