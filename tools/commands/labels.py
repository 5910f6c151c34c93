"""`tapbank labels`: the cards and the board, to print."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tapbank.host_sim import outputs
from tapbank.host_sim.errors import UserError
from tapbank.tools.commands import data, options

if TYPE_CHECKING:
    from tapbank.host_sim.storage.backups import Saved


def _stored(backup: Path | None, flash: Path | None, unit: bool, port: str | None) -> "Saved | None":
    sources = [backup is not None, flash is not None, unit or port is not None]
    if sum(sources) > 1:
        raise UserError("--backup, --flash and --unit or --port each give the family's names: give one of them")
    if not any(sources):
        return None
    saved = data.read_unit(flash, port) if backup is None else data.read_backup(backup)
    data.warn_of_damage(saved)
    return saved


def _stored_names(saved: "Saved | None", source: object) -> list[str]:
    from tapbank.engine import family

    names = family.names(saved.settings.value) if saved else []
    if saved and not any(names):
        print(f"Warning: {source} has no names for the bank cards.", file=sys.stderr)
    return names


def labels(
    file: Annotated[Path, typer.Argument(metavar="FILE.pdf", help="The PDF to write.")],
    paper: Annotated[str, typer.Option("--paper", metavar="a4|letter", help="The size of your paper.")] = "a4",
    names: Annotated[
        str | None, typer.Option("--names", metavar="uk|us|no", help="A published edition; uk if left out.")
    ] = None,
    edition: options.Edition = None,
    language: Annotated[str, typer.Option("--language", metavar="en|no", help="The language to print in.")] = "en",
    name: Annotated[
        list[str] | None,
        typer.Option("--name", metavar="CARD=NAME", help="A name on a bank card, such as car=Anna. Give one a card."),
    ] = None,
    backup: Annotated[
        Path | None, typer.Option("--backup", metavar="FILE", help="Take the family's names from this backup.")
    ] = None,
    flash: Annotated[
        Path | None, typer.Option("--flash", metavar="FILE", help="Take them from this simulated unit's flash.")
    ] = None,
    unit: Annotated[bool, typer.Option("--unit", help="Take them from the unit that is plugged in.")] = False,
    port: Annotated[
        str | None, typer.Option("--port", metavar="PORT", help="Take them from the unit on this serial port.")
    ] = None,
    parts: Annotated[
        str, typer.Option("--parts", metavar="LIST", help="What to print, with commas between.")
    ] = "cards,backs,board",
    duplex: Annotated[
        bool, typer.Option("--duplex", help="For a two-sided printer: each page of cards is followed by its backs.")
    ] = False,
    game: Annotated[str, typer.Option("--game", metavar="banking|classic", help="Whose deeds to print.")] = "banking",
    scale: Annotated[
        int | None, typer.Option("--scale", metavar="1|20|100|10000", help="Classic Monopoly's money scale.")
    ] = None,
) -> None:
    """Write a PDF of every bank card, deed and Event, their backs, and the board."""
    from tapbank.tools.edition import model, reader
    from tapbank.tools.labels import pages
    from tapbank.tools.labels.names import by_token

    if names is not None and edition is not None:
        raise UserError("--names and --edition both choose the deeds' names: give one of them")
    if file.suffix.lower() != ".pdf" and file != Path("/dev/stdout"):
        # `tapbank labels family.csv` must not replace the family's spreadsheet.
        raise UserError(f"{file}: the file to write must end in .pdf. A spreadsheet goes after --edition")
    is_classic = game.lower() == "classic"
    if scale is not None and not is_classic:
        raise UserError("--scale is classic Monopoly's: add --game classic")
    saved = _stored(backup, flash, unit, port)
    box, stored_scale = pages.stored_box(saved) if is_classic and names is None else (names, None)
    deeds = model.published(box or "uk") if edition is None else reader.read(edition)
    chosen = parts.lower().replace(",", " ").split()
    token_names = by_token(name or (), _stored_names(saved, backup or flash or "the unit"))
    box = "" if edition else (box or "").lower()
    document = pages.document(deeds, paper, language, token_names, chosen, duplex, game, box, scale or stored_scale)
    outputs.write(file, document, outputs.PDF, [edition, backup, flash])
    for remark in deeds.remarks:
        print(remark, file=sys.stderr)
    print(f"Wrote {file}. Print it at actual size.", file=sys.stderr)


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Cards and editions")(labels)
