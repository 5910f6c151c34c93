"""The rows under one header, with the faults and remarks that reading them gives."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from tapbank.tools.edition import cells, header
from tapbank.tools.edition.header import Header
from tapbank.tools.edition.sheets import Fault, Sheet, is_blank

SUMMARY = re.compile(r"(grand |sub)?total\w*|sum|i alt|average|mean", re.IGNORECASE)
_Value = TypeVar("_Value")


def source(path: Path, sheet: Sheet) -> str:
    return str(path) if sheet.title is None else f"{path}, sheet {sheet.title!r}"


class Rows:
    def __init__(self, path: Path, heading: Header) -> None:
        self.header, self.sheet, self.source = heading, heading.sheet, source(path, heading.sheet)
        self.place = {column: places[0] for column, places in heading.places.items()}
        self.body = [row for row in self.sheet.rows if row > heading.row]
        self.faults: list[str] = []
        self.remarks: list[str] = []

    def cell(self, row: int, column: str) -> object:
        """Returns None for a column that the sheet or the row lacks."""
        line, place = self.sheet.rows[row], self.place.get(column)
        return line[place] if place is not None and place < len(line) else None

    def filled(self, row: int) -> list[object]:
        return [cell for cell in self.sheet.rows[row] if not is_blank(cell)]

    def value(self, row: int, column: str, meaning: Callable[[object], _Value]) -> _Value | None:
        """Returns what a cell means, or notes its fault and returns None."""
        cell = self.cell(row, column)
        try:
            if not cells.plain(cell):
                unsaved = ". If it holds a formula, open the file in a spreadsheet program and save it"
                raise Fault("the cell is empty" + ("" if self.sheet.title is None else unsaved))
            return meaning(cell)
        except Fault as fault:
            self.faults.append(f"{self.at(row, column)}: {fault}")
            return None

    def at(self, row: int, column: str | None = None) -> str:
        where = f"{self.source}: row {row}"
        return f"{where}, column {column} ({header.letter(self.place[column])})" if column else where
