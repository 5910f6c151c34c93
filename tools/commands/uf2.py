"""`tapbank uf2`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tapbank.tools.commands import options
from tapbank.tools.commands.data import SIMULATED_CARDS, read_backup, summary

_WARNING = (
    "Warning: this file replaces everything on a Pico, saved cards and games included.\n"
    "To keep them, run `tapbank backup FILE` first and give --backup FILE, or update with `tapbank flash`."
)
_WARNING_WITH_BACKUP = "Warning: this file replaces everything on a Pico, also what was saved there after the backup."
_NO_RADIO = (
    "It holds the MicroPython of a {plain}, which leaves games more memory. The radio and the board's LED stay off.\n"
    "The MicroPython of a {own} keeps its files elsewhere, so changing between the two loses them all."
)
_NO_EDITION = "A backup does not hold your own edition. If the unit has one, give --edition as well."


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
    backup: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A backup, whose cards, settings and games the unit starts with."),
    ] = None,
) -> None:
    """Write one file with MicroPython and the firmware, to drag onto a new Pico. It replaces saved cards and games."""
    from tapbank.host_sim import outputs, profiles
    from tapbank.host_sim.errors import UserError, descriptor, write_whole
    from tapbank.host_sim.profiles import pins
    from tapbank.host_sim.storage import images
    from tapbank.host_sim.storage.data import has_simulated_tags
    from tapbank.tools.device import build, contents, stock
    from tapbank.tools.device.uf2 import with_files

    if file and output and file != output:
        raise UserError(f"Name one file to write, not both {file} and {output}. The stock image goes in --micropython.")
    target = file or output or Path("tapbank.uf2")
    if micropython and outputs.same_file(micropython, target):
        raise UserError(f"{target} is the MicroPython image itself. Name another file to write.")
    profile = profiles.load(board)
    modules = contents.edition_modules(edition)
    outputs.check(target, outputs.UF2, [*options.input_files(board, edition), backup])
    saved = read_backup(backup) if backup else None
    image = stock.from_file(micropython, profile.board) if micropython else stock.official(profile.board)
    files = build.files(modules | contents.profile_modules(profile))
    try:
        data = with_files(image, files | (saved.files.by_full_path() if saved else {}))
    except images.NoRoom as error:
        if not saved:
            raise
        cure = " Leave out --micropython: the image with no radio has more room." * image.board.endswith("_W")
        raise UserError(
            f"{backup}: the backup does not fit in the flash beside Tapbank: {error.sizes}.{cure}"
        ) from None
    if (target.parent / "INFO_UF2.TXT").exists():
        raise UserError(f"{target} is on the Pico's own drive. Write the file elsewhere, then drag it there.")
    write_whole(target, data)
    drive = "RP2350" if image.chip == "RP2350" else "RPI-RP2"
    lines = [f"Wrote {target} ({len(data) / 1e6:.1f} MB) for a {pins.BOARDS[profile.board]}, profile {profile.name}."]
    if saved:
        lines.append(f"It has {summary(saved)} from {backup}.")
        lines += [SIMULATED_CARDS] * has_simulated_tags(saved.files)
    if image.board != profile.board:
        lines.append(_NO_RADIO.format(plain=pins.BOARDS[image.board], own=pins.BOARDS[profile.board]))
    lines.append(f"Hold BOOTSEL while you plug the Pico in, then drag the file onto the drive {drive}.")
    lines.append(_WARNING_WITH_BACKUP if saved else _WARNING)
    if saved and not edition:
        lines.append(_NO_EDITION)
    print(*lines, sep="\n", file=sys.stderr if descriptor(target) == 1 else sys.stdout)


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Build a unit")(uf2)
