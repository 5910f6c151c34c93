"""Options that several commands share."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tapbank.host_sim.errors import UserError
from tapbank.host_sim.profiles import Profile, built_in

if TYPE_CHECKING:
    from tapbank.tools.edition import model

BOARDS = ", ".join(built_in())
Board = Annotated[
    str,
    typer.Option("--board", metavar="BOARD", help=f"{BOARDS}, or the path of your own profile."),
]
Blank = Annotated[bool, typer.Option("--blank", help="Start with a unit that knows no cards.")]
Boxed = Annotated[bool, typer.Option("--boxed", help="Start with a unit that knows only the 49 cards in the box.")]
Edition = Annotated[
    Path | None, typer.Option("--edition", metavar="FILE", help="A spreadsheet with your own names and prices.")
]
Flash = Annotated[
    Path | None, typer.Option("--flash", metavar="FILE", help="The file that holds a simulated unit's flash.")
]
Port = Annotated[
    str | None, typer.Option("--port", metavar="PORT", help="The Pico's serial port. Found by itself if left out.")
]


def known_cards(blank: bool, boxed: bool) -> str:
    if blank and boxed:
        raise UserError("--blank knows no cards and --boxed knows 49: leave out one of them")
    return "none" if blank else "boxed" if boxed else "all"


def input_files(board: str, edition: Path | None) -> list[Path]:
    """Returns the files that `--board` and `--edition` read, which no output may replace."""
    return [built_in().get(board, Path(board)), *([edition] if edition else [])]


def read_edition(path: Path) -> "model.Edition":
    from tapbank.tools.edition import reader

    own = reader.read(path)
    for remark in own.remarks:
        print(remark, file=sys.stderr)
    return own


def added_modules(profile: Profile, edition: Path | None) -> dict[str, str]:
    """Returns the sources that go beside the firmware, by module name: the profile, its libraries and the edition."""
    from tapbank.host_sim.profiles import libraries

    modules = libraries.modules_for(profile)
    if edition is not None:
        modules["own_edition"] = read_edition(edition).module_source()
    return modules
