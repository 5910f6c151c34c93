"""Options that several commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tapbank.host_sim.profiles import Profile, built_in

BOARDS = ", ".join(built_in())
Board = Annotated[
    str,
    typer.Option("--board", metavar="BOARD", help=f"{BOARDS}, or the path of your own profile."),
]
Blank = Annotated[bool, typer.Option("--blank", help="Start with a unit that knows no cards.")]
Edition = Annotated[
    Path | None, typer.Option("--edition", metavar="FILE", help="A spreadsheet with your own names and prices.")
]
Flash = Annotated[
    Path | None, typer.Option("--flash", metavar="FILE", help="The file that holds a simulated unit's flash.")
]
Port = Annotated[
    str | None, typer.Option("--port", metavar="PORT", help="The Pico's serial port. Found by itself if left out.")
]


def input_files(board: str, edition: Path | None) -> list[Path]:
    """Returns the files that `--board` and `--edition` read, which no output may replace."""
    return [built_in().get(board, Path(board)), *([edition] if edition else [])]


def added_modules(profile: Profile, edition: Path | None) -> dict[str, str]:
    """Returns the sources that go beside the firmware, by module name: the profile, its libraries and the edition."""
    from tapbank.host_sim.profiles import libraries
    from tapbank.tools.edition import reader

    modules = libraries.modules_for(profile)
    if edition is not None:
        own = reader.read(edition)
        for remark in own.remarks:
            print(remark, file=sys.stderr)
        modules["own_edition"] = own.module_source()
    return modules
