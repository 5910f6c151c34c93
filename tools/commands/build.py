"""`tapbank build`"""

from pathlib import Path
from typing import Annotated

import typer

from tapbank.tools.commands import options


def build(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to write. Your other files there stay.")],
    board: options.Board = "pico",
    edition: options.Edition = None,
    for_mip: Annotated[bool, typer.Option("--mip", help="Also write a package.json, for MicroPython's mip.")] = False,
) -> None:
    """Write the Pico's whole file system to a folder: main.py and precompiled modules."""
    from tapbank.host_sim import profiles
    from tapbank.tools.device import folder, mip
    from tapbank.tools.device.build import files

    profile = profiles.load(board)
    built = files(options.added_modules(profile, edition))
    built |= {mip.FILE: mip.package({name: name for name in built}).encode()} if for_mip else {}
    stale = folder.write(directory, built, options.input_files(board, edition))
    size = sum(map(len, built.values())) / 1000
    print(f"Built {len(built)} files ({size:.0f} KB) in {directory}, profile {profile.name}.")
    for path in stale:
        print(f"Removed the stale {path}.")


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Build a unit")(build)
