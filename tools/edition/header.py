"""Finding the row that names the columns."""

import re
from dataclasses import dataclass

from tapbank.tools.edition.cells import plain
from tapbank.tools.edition.model import COLUMNS
from tapbank.tools.edition.sheets import Sheet

# Other headings, which count where the template's own is absent.
_ALSO = {
    **dict.fromkeys(("#", "no", "nr", "nummer", "deednumber"), "number"),
    **dict.fromkeys(("navn", "street", "property", "deedname"), "name"),
    **dict.fromkeys(("pris", "cost"), "price"),
    **{f"{word}{level}": f"rent{level}" for word in ("leie", "rentlevel", "level") for level in range(1, 6)},
    **{column: column for column in COLUMNS},
}


@dataclass(frozen=True)
class Header:
    sheet: Sheet
    row: int
    places: dict[str, list[int]]  # the cells that carry each heading, from 0

    @property
    def missing(self) -> list[str]:
        return [column for column in COLUMNS if column not in self.places]


def find(sheet: Sheet) -> Header:
    """The first row with every heading, or else the row that comes nearest."""
    best = Header(sheet, 0, {})
    for row, cells in sheet.rows.items():
        places = _headings(cells)
        if len(places) > len(best.places):
            best = Header(sheet, row, places)
            if not best.missing:
                break
    return best


def _headings(cells: list[object]) -> dict[str, list[int]]:
    exact: dict[str, list[int]] = {}
    loose: dict[str, list[int]] = {}
    for place, cell in enumerate(cells):
        if not isinstance(cell, str) or not 0 < len(cell.strip()) <= 40:
            continue
        word = re.sub(r"[\s_.:*\"'-]", "", plain(cell).casefold())
        if word in COLUMNS:
            exact.setdefault(word, []).append(place)
        elif column := _ALSO.get(re.sub(r"^#(?=.)|[(\[].*", "", word)):
            loose.setdefault(column, []).append(place)
    return loose | exact


def letter(place: int) -> str:
    """A column as a spreadsheet heads it: A, B ... Z, AA."""
    return (letter(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)
