"""What a sheet says of a classic board alone: its amounts, its stations and utilities, and its money."""

from collections.abc import Mapping

from tapbank.classic.rules import board
from tapbank.money.rules.streets import STREETS
from tapbank.tools.edition import cells
from tapbank.tools.edition.model import CLASSIC_COLUMNS
from tapbank.tools.edition.rows import Rows
from tapbank.tools.edition.sheets import Fault

_KEYS = {"currency": "currency", "valuta": "currency", "title": "title", "tittel": "title"}
_LONGEST = {"currency": 3, "title": 40}
_NUMBERING = "Number the streets 1 to 22, the stations 23 to 26 and the utilities 27 and 28"


def keyed_rows(rows: Rows) -> tuple[dict[str, str], list[int]]:
    """Returns the currency and the title, and the rows that they are in. A wrong one is left out, with a remark."""
    found, used = {}, []
    for row in rows.sheet.rows:
        filled = rows.filled(row)
        keys = [cell for cell in filled if cells.plain(cell).casefold().rstrip(":") in _KEYS]
        is_a_deed = any(cells.figure(rows.cell(row, column)) is not None for column in ("number", "position", "price"))
        if row == rows.header.row or not keys or len(filled) > 2 or is_a_deed:
            continue
        used.append(row)
        key = _KEYS[cells.plain(keys[0]).casefold().rstrip(":")]
        filled.remove(keys[0])
        try:
            text = cells.words(filled[0], False) if filled else ""
            if len(text) > _LONGEST[key]:
                raise Fault(f"{cells.quoted(text)} has more than {_LONGEST[key]} characters")
            found[key] = text
        except Fault as fault:
            rows.remarks.append(f"{rows.at(row)}: the {key} is left out: {fault}")
    return found, used


def other_name(rows: Rows, row: int | None) -> str:
    """Returns a station's or a utility's name. These are often long on a real board, so one is cut and not refused."""
    if row is None or not cells.plain(rows.cell(row, "name")):
        return ""
    whole = rows.value(row, "name", lambda cell: cells.words(cell, rows.sheet.guessed_encoding)) or ""
    if (name := cells.fitting_start(whole, ".")) != whole:
        rows.remarks.append(f"{rows.at(row, 'name')}: the screen has room for {name!r} only")
    return name


def _amount(rows: Rows, row: int, column: str) -> int:
    """Returns 0 for an amount that is left out."""
    cell = rows.cell(row, column)
    if not cells.plain(cell).strip("-") or cells.figure(cell) == 0:
        return 0
    return rows.value(row, column, lambda cell: cells.amount(cell, cells.LARGEST_CLASSIC_AMOUNT)) or 0


def _of_a_deed(rows: Rows, deed: int, row: int) -> tuple[int, ...]:
    if deed in STREETS:
        return tuple(_amount(rows, row, column) for column in CLASSIC_COLUMNS)
    # Lists start a station's rents in different columns, and often explain a utility's in words.
    rent_columns = [
        column for column in CLASSIC_COLUMNS[board.RENTS : board.HOUSE] if cells.figure(rows.cell(row, column))
    ]
    needed = len(board.STATION_RENTS if deed in board.STATIONS else board.UTILITY_RENTS)
    if len(rent_columns) == board.HOUSE - board.RENTS:
        rows.faults.append(f"{rows.at(row)}: this has a street's six rents. {_NUMBERING}")
    elif len(rent_columns) not in (0, needed):
        rows.remarks.append(f"{rows.at(row)}: this takes {needed} rents, so it gets the standard ones, times the scale")
    own = [_amount(rows, row, column) for column in ("price", *(rent_columns * (len(rent_columns) == needed)))]
    return (*own, *[0] * (board.COLUMNS - len(own)))


def amounts(rows: Rows, deeds: Mapping[int, int]) -> tuple[tuple[int, ...], ...]:
    """Returns each deed's CLASSIC_COLUMNS, given each deed's row."""
    if absent := [column for column in CLASSIC_COLUMNS[: board.HOUSE] if column not in rows.place]:
        rows.remarks.append(
            f"{rows.source}: no column {', '.join(absent)}: the standard amounts are used, times the scale"
        )
    return tuple(_of_a_deed(rows, deed, deeds[deed]) if deed in deeds else (0,) * board.COLUMNS for deed in board.DEEDS)
