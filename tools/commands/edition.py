"""`tapbank edition`: your own names and prices, from a spreadsheet."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from tapbank.host_sim import outputs
from tapbank.host_sim.errors import UserError, one_of, write_whole


def template(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The .csv or .xlsx file to write.")],
    names: Annotated[str, typer.Option("--names", metavar="uk|us|no", help="The names to start from.")] = "uk",
    force: Annotated[bool, typer.Option("--force", help="Replace a spreadsheet that exists.")] = False,
    game: Annotated[str, typer.Option("--game", metavar="banking|classic", help="Whose board to write.")] = "banking",
) -> None:
    """Write a spreadsheet of a game's standard deeds, for you to change."""
    from tapbank.tools.edition.model import published, published_classic

    game = one_of("game", game, ("banking", "classic"))
    edition = published_classic(names) if game == "classic" else published(names)
    if file.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise UserError(f"{file}: the template is a .csv or an .xlsx file")
    data = edition.as_workbook(game) if file.suffix.lower() == ".xlsx" else edition.as_csv(game)
    if outputs.check(file, outputs.SPREADSHEET) not in (b"", data) and not force:
        raise UserError(f"{file} already exists. Choose another name, or add --force to replace it")
    write_whole(file, data)
    print(f"Wrote {file}. Change it, then try it with `tapbank edition check`.", file=sys.stderr)


def check(file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV or .xlsx file.")]) -> None:
    """Print the edition as the unit will read it, or name its faults."""
    from tapbank.tools.edition import reader

    edition = reader.read(file)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # The listing is the same in any locale, even one that has no ø.
    print(edition.listing())
    for remark in (*edition.remarks, *edition.uses()):
        print(remark, file=sys.stderr)


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Use your own street names and prices, from a spreadsheet.")
    group.command()(template)
    group.command()(check)
    app.add_typer(group, name="edition", rich_help_panel="Cards and editions")
