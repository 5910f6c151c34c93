"""Reads an edition from a spreadsheet, and names the row and column of each fault."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from tapbank.banking.rules import board
from tapbank.banking.rules.cards import EVENTS
from tapbank.host_sim import letters
from tapbank.host_sim.errors import UserError, read_limited
from tapbank.tools.edition import cells, events, header, sheets
from tapbank.tools.edition.header import Header
from tapbank.tools.edition.model import AMOUNT_COLUMNS, COLUMNS, Edition
from tapbank.tools.edition.sheets import Fault, is_blank

__all__ = ("Edition", "read")

_MOST_FAULTS = 10
_SUMMARY = re.compile(r"(grand |sub)?total\w*|sum|i alt|average|mean", re.IGNORECASE)
_Value = TypeVar("_Value")


def read(path: Path) -> Edition:
    data = read_limited(path, sheets.FILE_LIMIT, "edition")
    try:
        found = [header.find(sheet) for sheet in sheets.sheets_in(data)]
    except Fault as fault:
        raise UserError(f"{path}: {fault}") from fault
    if not any(each.sheet.rows for each in found):
        raise UserError(f"{path}: the file is empty. `tapbank edition template` writes one to start from")
    complete = [each for each in found if not each.missing]
    if not complete:
        raise UserError(_lacking_header(path, max(found, key=lambda each: len(each.places))))
    complete = [each for each in complete if max(each.sheet.rows) > each.row] or complete
    complete = [each for each in complete if not each.sheet.hidden] or complete
    edition, *others = (_EditionRows(path, each).edition() for each in complete)
    titles = [repr(each.sheet.title) for each in complete]
    if any(other != edition for other in others):
        raise UserError(f"{path}: the sheets {' and '.join(titles)} hold different editions: keep one in the file")
    if complete[0].sheet.title is not None and len(found) > 1:
        return replace(edition, remarks=(f"{path}: read the sheet {titles[0]}", *edition.remarks))
    return edition


def _source(path: Path, sheet: sheets.Sheet) -> str:
    return str(path) if sheet.title is None else f"{path}, sheet {sheet.title!r}"


def _lacking_header(path: Path, nearest: Header) -> str:
    needed = f"The header needs the columns {', '.join(COLUMNS)}"
    if len(nearest.places) < 2:
        return f"{path}: no header row was found. {needed}, with commas, semicolons or tabs between them"
    return f"{_source(path, nearest.sheet)}: row {nearest.row}: no column {', '.join(nearest.missing)}. {needed}"


class _EditionRows:
    """Reads an edition from the rows under one header."""

    def __init__(self, path: Path, heading: Header) -> None:
        self._header = heading
        self._sheet = heading.sheet
        self._source = _source(path, heading.sheet)
        self._place = {column: places[0] for column, places in heading.places.items()}
        self._rows: dict[int, int] = {}  # This maps a deed to its row.
        self._names: dict[int, str] = {}
        self._prices: dict[int, tuple[int, ...]] = {}
        self._event_rows: dict[int, int] = {}  # This maps an Event to its row.
        self._titles = [""] * len(EVENTS)
        self._other_rows: list[int] = []
        self._faults: list[str] = []

    def edition(self) -> Edition:
        for column, places in self._header.places.items():
            if len(places) > 1:
                both = " and ".join(map(header.letter, places[:2]))
                clash = f"are both headed {column}: keep one"
                if column in self._header.guessed:
                    clash = f"could both be the {column}: head the right one {column}"
                raise UserError(f"{self._at(self._header.row)}: columns {both} {clash}")
        for row in self._sheet.rows:
            if len(self._faults) >= _MOST_FAULTS:
                raise UserError("\n".join([*self._faults[:_MOST_FAULTS], "There may be more faults after these."]))
            if row > self._header.row:
                self._read_row(row)
        self._look_for_missing()
        if self._faults:
            raise UserError("\n".join(self._faults))
        names = tuple(self._names[deed] for deed in board.DEEDS)
        prices, titles = tuple(self._prices[deed] for deed in board.DEEDS), tuple(self._titles) * any(self._titles)
        edition = Edition(names, prices, tuple(self._remarks()), titles)
        if (size := len(edition.glyphs())) > letters.LARGEST:
            room = f"their glyphs take {size:,} bytes, and the unit has room for {letters.LARGEST:,}"
            raise UserError(f"{self._source}: the names have too many different letters: {room}. Use fewer alphabets")
        return edition

    def _read_event(self, row: int) -> bool:
        """Reads the row if it is an Event's or the Events' heading, and returns whether it was."""
        first = self._cell(row, "number")
        try:
            event = events.named_by(first)
        except Fault as fault:
            self._faults.append(f"{self._at(row, 'number')}: {fault}")
            return True
        if event is None:
            return events.is_heading(first)
        name, standard, _ = EVENTS[event]
        if (earlier := self._event_rows.setdefault(event, row)) != row:
            self._faults.append(f"{self._at(row, 'number')}: event {name} is there twice, also in row {earlier}")
        # A standard title is no renaming, so it still follows the unit's language. Excel drops a first apostrophe.
        elif cells.plain(self._cell(row, "name")).lstrip("'") not in ("", standard.lstrip("'")):
            self._titles[event] = self._name(row) or ""
        return True

    def _name(self, row: int) -> str | None:
        return self._value(row, "name", lambda cell: cells.name(cell, self._sheet.guessed_encoding))

    def _read_row(self, row: int) -> None:
        if self._read_event(row):
            return
        if not self._is_deed(row):
            self._other_rows.append(row)
            return
        deed = self._value(row, "number", cells.deed_number)
        if deed in self._rows:
            self._faults.append(
                f"{self._at(row, 'number')}: deed {deed} is there twice, also in row {self._rows[deed]}"
            )
        elif deed:
            self._rows[deed] = row
        if self._split_by_comma(row):
            advice = "Put quotes round a name or an amount that has a comma in it"
            self._faults.append(f"{self._at(row, self._last_column())}: the row has a cell too many. {advice}")
            return
        name = self._name(row)
        amounts = tuple(self._value(row, column, cells.amount) or 0 for column in AMOUNT_COLUMNS)
        if deed and name:
            self._names[deed], self._prices[deed] = name, amounts

    def _is_deed(self, row: int) -> bool:
        """Returns whether a row is a deed's, as opposed to a note, a group's heading, a total or a repeated header."""
        number, name = self._cell(row, "number"), self._cell(row, "name")
        filled = sum(cells.figure(self._cell(row, column)) is not None for column in AMOUNT_COLUMNS)
        if cells.figure(number) is not None:
            return not _SUMMARY.fullmatch(cells.plain(name).rstrip(":")) or cells.figure(number) in board.DEEDS
        if any(_SUMMARY.fullmatch(cells.plain(cell).rstrip(":")) for cell in (number, name)):
            return False
        return filled > 0 and not is_blank(name)

    def _split_by_comma(self, row: int) -> bool:
        """Returns whether an unquoted `1,500` or `The Angel, Islington` has pushed cells to the right."""
        line, column = self._sheet.rows[row], self._last_column()
        after = self._place[column] + 1
        if self._sheet.separator != "," or len(line) <= after or is_blank(line[after]):
            return False
        if len(line) > len(self._sheet.rows[self._header.row]):
            return column == "name" or cells.figure(line[after]) is not None
        # The split can also spill into a column of the user's own. A rent then falls to its thousands.
        rents = [cells.figure(self._cell(row, column)) or 0 for column in AMOUNT_COLUMNS[1:]]
        return bool(re.fullmatch(r"\d{3}", cells.plain(line[after]))) and any(
            later <= cells.LARGEST_AMOUNT // 1000 and later < earlier
            for earlier, later in zip(rents, rents[1:], strict=False)
        )

    def _look_for_missing(self) -> None:
        missing = [str(deed) for deed in board.DEEDS if deed not in self._rows]
        if len(missing) == len(board.DEEDS) and not self._faults:
            self._faults.append(f"{self._at(self._header.row)}: there are no deeds under this header")
        elif missing:
            which = f"deed {missing[0]} is" if len(missing) == 1 else f"deeds {', '.join(missing)} are"
            hint = f". No deed could be read in {self._listed_other_rows()}" if self._other_rows else ""
            self._faults.append(f"{self._source}: column number: {which} missing{hint}")

    def _remarks(self) -> list[str]:
        remarks = [
            f"{self._at(self._header.row, column)}: read under the heading "
            + cells.quoted(self._cell(self._header.row, column))
            for column in self._header.guessed
        ]
        if self._other_rows:
            remarks.append(f"{self._source}: no deed in {self._listed_other_rows()}: left out")
        if self._sheet.guessed_encoding and not "".join([*self._names.values(), *self._titles]).isascii():
            remarks.append(f"{self._source}: read as Windows-1252: check the accented letters")
        first_with_name: dict[str, int] = {}
        for deed in board.DEEDS:
            row, rents = self._rows[deed], self._prices[deed][1:]
            first = first_with_name.setdefault(self._names[deed].casefold(), deed)
            if first != deed:
                remarks.append(f"{self._at(row, 'name')}: deeds {first} and {deed} have the same name")
            remarks += [
                f"{self._at(row, f'rent{level + 1}')}: the rent falls from {rents[level - 1]} to {rents[level]}"
                for level in range(1, len(rents))
                if rents[level] < rents[level - 1]
            ]
        return remarks

    def _value(self, row: int, column: str, meaning: Callable[[object], _Value]) -> _Value | None:
        cell = self._cell(row, column)
        try:
            if not cells.plain(cell):
                unsaved = ". If it holds a formula, open the file in a spreadsheet program and save it"
                raise Fault("the cell is empty" + ("" if self._sheet.title is None else unsaved))
            return meaning(cell)
        except Fault as fault:
            self._faults.append(f"{self._at(row, column)}: {fault}")
            return None

    def _cell(self, row: int, column: str) -> object:
        line, place = self._sheet.rows[row], self._place[column]
        return line[place] if place < len(line) else None

    def _last_column(self) -> str:
        return max(self._place, key=self._place.__getitem__)

    def _listed_other_rows(self) -> str:
        rows = ", ".join(map(str, self._other_rows[:10])) + (" and more" if self._other_rows[10:] else "")
        return f"rows {rows}" if self._other_rows[1:] else f"row {rows}"

    def _at(self, row: int, column: str | None = None) -> str:
        where = f"{self._source}: row {row}"
        return f"{where}, column {column} ({header.letter(self._place[column])})" if column else where
