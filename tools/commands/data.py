"""`tapbank backup`, `tapbank restore` and `tapbank history`: a Pico's data, or a simulated unit's."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tapbank.host_sim import outputs
from tapbank.host_sim.errors import UserError, one_of, read_limited, write_whole
from tapbank.tools.commands import options

if TYPE_CHECKING:
    from tapbank.host_sim.storage.backups import Saved

SIMULATED_CARDS = "The backup's cards are simulated. To teach the unit your stickers, choose Cards and Learn all cards."


def _one_unit(flash: Path | None, port: str | None) -> None:
    if flash and port:
        raise UserError("--flash names a simulated unit and --port a real one: give one of them")


def read_unit(flash: Path | None, port: str | None) -> "Saved":
    from tapbank.host_sim.storage import backups, images
    from tapbank.host_sim.storage.data import FOLDER, MemoryFiles
    from tapbank.tools.device import pico

    _one_unit(flash, port)
    if flash is None:
        with pico.connect(port) as board:
            return backups.Saved(MemoryFiles(board.read_folder(FOLDER)))
    image = images.read(flash)
    if image is None:
        raise UserError(f"{flash}: there is no such flash file, or it is empty")
    return backups.Saved(MemoryFiles.in_image(image))


def read_backup(file: Path) -> "Saved":
    from tapbank.host_sim.storage import backups

    return backups.Saved(backups.load(read_limited(file, backups.LARGEST_BACKUP, "backup"), str(file)))


def warn_of_damage(saved: "Saved") -> None:
    for name in saved.damaged():
        print(f"Warning: {name} is damaged on the unit, so the last good state was used.", file=sys.stderr)


def summary(saved: "Saved") -> str:
    games = [f"the {game} game" for game, journal in saved.journals.items() if journal.value]
    earlier = sum(len(saved.games(game)[1:]) for game in saved.journals)
    older = f", with {earlier} earlier game{'s' * (earlier > 1)}" if earlier else ""
    *parts, last = f"{len(set(saved.tags.known()))} cards", "the settings", *(games or ["no game"])
    return f"{', '.join(parts)} and {last}{older}"


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE")], flash: options.Flash = None, port: options.Port = None
) -> None:
    """Save a unit's cards, settings and games as a JSON file."""
    from tapbank.host_sim.storage import backups

    old = outputs.check(file, outputs.BACKUP, [flash])
    saved = read_unit(flash, port)
    if not saved.files.contents and old:
        raise UserError(f"this unit has no data, so {file} is left as it is. Did you mean `tapbank restore`?")
    write_whole(file, backups.dump(saved))
    warn_of_damage(saved)
    print(f"Saved {summary(saved)} to {file}.", file=sys.stderr)


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE")], flash: options.Flash = None, port: options.Port = None
) -> None:
    """Replace a unit's cards, settings and games with a backup's. All of it is checked first."""
    from tapbank.host_sim.storage import backups, images
    from tapbank.host_sim.storage.data import FOLDER, MemoryFiles, has_simulated_tags, keep_real_tags
    from tapbank.tools.commands import units
    from tapbank.tools.device import pico

    _one_unit(flash, port)
    files = read_backup(file).files
    if flash is None:
        with pico.connect(port) as board:
            old = backups.Saved(MemoryFiles(board.read_folder(FOLDER)))  # refuses to replace a newer version's data
            has_kept_tags = keep_real_tags(files, old.files)
            try:
                board.replace_folder(FOLDER, files.contents)
            except images.NoRoom as error:
                raise UserError(
                    f"{file}: the backup does not fit in the Pico's flash: {error.sizes}. Nothing was changed.\n"
                    "The old data stays until the new is whole. `tapbank uf2 --backup` needs room for only the new."
                ) from None
    else:
        with units.flash_file(flash) as kept:
            image = kept.image or images.make({})
            has_kept_tags = keep_real_tags(files, backups.Saved(MemoryFiles.in_image(image)).files)
            try:
                kept.keep(images.replace(image, files.by_full_path(), without=FOLDER))
            except images.NoRoom as error:
                raise UserError(
                    f"{file}: the backup does not fit in {flash}: {error.sizes}. Nothing was changed."
                ) from None
            kept.save()
    print(f"Restored {summary(backups.Saved(files))}.")
    if has_kept_tags:
        print("The backup's cards were simulated, so the unit has kept its own.")
    elif flash is None and has_simulated_tags(files):
        print(SIMULATED_CARDS)


def history(
    flash: options.Flash = None,
    port: options.Port = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help="Write a file that Excel opens as UTF-8.")
    ] = None,
    game: Annotated[
        str | None,
        typer.Option(metavar="banking|classic", help="If left out, the one that is on, or else the first saved."),
    ] = None,
) -> None:
    """Print a money game's receipts as CSV."""
    from tapbank.tools.device.history import EXPORTS, as_csv

    if output and output.suffix.lower() != ".csv":
        raise UserError(f"{output}: the name must end in .csv")
    if output:
        outputs.check(output, outputs.HISTORY, [flash])
    wanted = list(EXPORTS) if game is None else [one_of("game", game, EXPORTS)]
    saved = read_unit(flash, port)
    if (text := as_csv(saved, wanted)) is None:
        raise UserError(f"this unit has no {wanted[0]} game yet")
    warn_of_damage(saved)
    if output:
        write_whole(output, text.encode("utf-8-sig"))
    else:
        sys.stdout.buffer.write(text.encode())


def register(app: typer.Typer) -> None:
    for command in (backup, restore, history):
        app.command(rich_help_panel="Saved data")(command)
