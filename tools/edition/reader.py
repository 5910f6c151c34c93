"""Reads an edition from a spreadsheet, and names the row and column of each fault."""

import re
from dataclasses import replace
from pathlib import Path

from tapbank.banking.rules import board
from tapbank.banking.rules.cards import EVENTS
from tapbank.classic.rules.board import DEEDS
from tapbank.host_sim import letters
from tapbank.host_sim.errors import UserError, read_limited
from tapbank.host_sim.games.classic.faces import SPACES
from tapbank.money.rules.streets import STREETS
from tapbank.tools.edition import cells, classic, events, header, sheets, spaces
from tapbank.tools.edition.header import Header
from tapbank.tools.edition.model import AMOUNT_COLUMNS, CLASSIC_COLUMNS, COLUMNS, Edition
from tapbank.tools.edition.rows import SUMMARY, Rows, source
from tapbank.tools.edition.sheets import Fault, is_blank

__all__ = ("Edition", "read")

_MOST_FAULTS = 10
_NEEDED = (
    f"The header needs the columns {', '.join(COLUMNS)}. For names alone, number and name are enough. "
    "A classic board also has rent0, and a list of its 40 spaces needs no number"
)


def read(path: Path) -> Edition:
    data = read_limited(path, sheets.FILE_LIMIT, "edition")
    try:
        found = [header.find(sheet) for sheet in sheets.sheets_in(data)]
    except Fault as fault:
        raise UserError(f"{path}: {fault}") from fault
    if not any(each.sheet.rows for each in found):
        raise UserError(f"{path}: the file is empty. `tapbank edition template` writes one to start from")
    # Of equals, the last splits no name at a comma.
    nearest = max(reversed(found), key=lambda each: (len(each.places), len(classic.keyed_rows(Rows(path, each))[0])))
    candidates = found if nearest.sheet.separator is None else [nearest]
    complete = [each for each in found if not each.missing] or [each for each in candidates if not _lacking(path, each)]
    if not complete:
        raise UserError(_lacking_header(path, nearest, found))
    complete = [each for each in complete if max(each.sheet.rows) > each.row] or complete
    complete = [each for each in complete if not each.sheet.hidden] or complete
    edition, *others = (_EditionRows(path, each).edition() for each in complete)
    titles = [repr(each.sheet.title) for each in complete]
    if any(other != edition for other in others):
        raise UserError(f"{path}: the sheets {' and '.join(titles)} hold different editions: keep one in the file")
    if complete[0].sheet.title is not None and len(found) > 1:
        return replace(edition, remarks=(f"{path}: read the sheet {titles[0]}", *edition.remarks))
    return edition


def _lacking(path: Path, heading: Header) -> list[str]:
    """Returns the columns without which no shape of sheet can be read. A list of rents must be whole."""
    rows = Rows(path, heading)
    has_rents = any(column in heading.places for column in AMOUNT_COLUMNS[1:])
    needed = ["name", *(AMOUNT_COLUMNS if has_rents else ())]
    if "number" not in heading.places and not spaces.places(rows, _EditionRows(path, heading).body):
        needed.insert(0, "number")
    return [column for column in needed if column not in heading.places]


def _lacking_header(path: Path, nearest: Header, found: list[Header]) -> str:
    if len(nearest.places) < 2:
        # The first of the fullest rows is most likely the header, in another language.
        rows = [Header(each.sheet, row, {}) for each in found for row in list(each.sheet.rows)[:20]]
        nearest = max(rows, key=lambda each: sum(cells.figure(word) is None for word in each.headings()))
        cause = f"{path}: no header row was found, with commas, semicolons or tabs between its headings"
    else:
        cause = f"{source(path, nearest.sheet)}: row {nearest.row}: no column {', '.join(_lacking(path, nearest))}"
        count = len(spaces.listed(Rows(path, nearest), _EditionRows(path, nearest).body))
        if "number" not in nearest.places and count > len(DEEDS) and count != len(SPACES):
            cause += f". It lists {count} spaces, and a board has {len(SPACES)}"
    has = ", ".join(map(cells.quoted, nearest.headings()[:20]))
    return f"{cause}. {_NEEDED}. Row {nearest.row} has {has}"


class _EditionRows:
    """Reads an edition from the rows under one header."""

    def __init__(self, path: Path, heading: Header) -> None:
        self._rows = Rows(path, heading)
        self._keyed, used = classic.keyed_rows(self._rows)
        self._deeds: dict[int, int] = {}  # This maps a deed to its row.
        self._event_rows: dict[int, int] = {}  # This maps an Event to its row.
        self._titles = [""] * len(EVENTS)
        self._other_rows: list[int] = []
        self._used = {"number", "name"}
        self.body = [row for row in self._rows.body if row not in used and not self._read_event(row)]

    def edition(self) -> Edition:
        rows = self._rows
        for column, places in self._rows.header.places.items():
            if len(places) > 1:
                both = " and ".join(map(header.letter, places[:2]))
                clash = f"are both headed {column}: keep one"
                if column in self._rows.header.guessed:
                    clash = f"could both be the {column}: head the right one {column}"
                raise UserError(f"{self._rows.at(self._rows.header.row)}: columns {both} {clash}")
        if by_place := spaces.places(rows, self.body):
            self._deeds = spaces.deeds_at(rows, by_place)
            self._used.add("position")
        else:
            self._find_by_number()
        self._deeds, found = {deed: row for deed, row in self._deeds.items() if self._is_whole(row)}, set(self._deeds)
        names = tuple(self._name(self._deeds[deed]) or "" for deed in STREETS if deed in self._deeds)
        others = tuple(classic.other_name(rows, self._deeds.get(deed)) for deed in DEEDS[len(STREETS) :])
        prices = None if by_place else self._banking_prices()
        amounts = self._classic_amounts(is_optional=prices is not None)
        self._look_for_missing(found)
        if rows.faults:
            faults = sorted(rows.faults, key=lambda fault: int((re.findall(r": row (\d+)", fault) or ["99999"])[0]))
            more = ["There may be more faults after these."] * (len(faults) > _MOST_FAULTS)
            raise UserError("\n".join(faults[:_MOST_FAULTS] + more))
        edition = Edition(
            names,
            prices or board.PRICES,
            titles=tuple(self._titles) * any(self._titles),
            others=others * any(others),
            amounts=amounts,
            currency=self._keyed.get("currency", ""),
            title=self._keyed.get("title", ""),
        )
        if (size := len(edition.glyphs())) > letters.LARGEST:
            room = f"their glyphs take {size:,} bytes, and the unit has room for {letters.LARGEST:,}"
            raise UserError(
                f"{self._rows.source}: the names have too many different letters: {room}. Use fewer alphabets"
            )
        return replace(edition, remarks=tuple(self._remarks(edition)))

    def _banking_prices(self) -> tuple[tuple[int, ...], ...] | None:
        """Returns None unless the amounts are Ultimate Banking's. Beside `rent0` they are so only if all suit it."""
        rows, streets = self._rows, [self._deeds[deed] for deed in STREETS if deed in self._deeds]
        is_classic = "rent0" in rows.place
        is_blank_throughout = all(is_blank(rows.cell(row, column)) for row in streets for column in AMOUNT_COLUMNS)
        if rows.header.missing or is_blank_throughout or (is_classic and len(self._deeds) > len(streets)):
            return None
        before = len(rows.faults)
        prices = tuple(
            tuple(rows.value(row, column, cells.amount) or 0 for column in AMOUNT_COLUMNS) for row in streets
        )
        if is_classic and rows.faults[before:]:
            del rows.faults[before:]
            return None
        self._used.update(AMOUNT_COLUMNS)
        return prices

    def _classic_amounts(self, is_optional: bool) -> tuple[tuple[int, ...], ...]:
        """A fault in optional amounts leaves them all out, so that Ultimate Banking can still use the sheet."""
        rows, before = self._rows, len(self._rows.faults)
        amounts = classic.amounts(rows, self._deeds) if "rent0" in rows.place else ()
        if is_optional and rows.faults[before:]:
            rows.remarks.append(f"{rows.faults[before]}. So classic Monopoly has the standard amounts")
            del rows.faults[before:]
            return ()
        self._used.update(CLASSIC_COLUMNS if amounts else ())
        return amounts

    def _read_event(self, row: int) -> bool:
        """Reads the row if it is an Event's or the Events' heading, and returns whether it was."""
        first = self._rows.cell(row, "number")
        try:
            event = events.named_by(first)
        except Fault as fault:
            self._rows.faults.append(f"{self._rows.at(row, 'number')}: {fault}")
            return True
        if event is None:
            return events.is_heading(first)
        name, standard, _ = EVENTS[event]
        if (earlier := self._event_rows.setdefault(event, row)) != row:
            self._rows.faults.append(
                f"{self._rows.at(row, 'number')}: event {name} is there twice, also in row {earlier}"
            )
        # A standard title is no renaming, so it still follows the unit's language. Excel drops a first apostrophe.
        elif cells.plain(self._rows.cell(row, "name")).lstrip("'") not in ("", standard.lstrip("'")):
            self._titles[event] = self._name(row) or ""
        return True

    def _name(self, row: int) -> str | None:
        return self._rows.value(row, "name", lambda cell: cells.name(cell, self._rows.sheet.guessed_encoding))

    def _find_by_number(self) -> None:
        rows = self._rows
        for row in self.body:
            if len(rows.faults) > _MOST_FAULTS:
                return
            if not self._is_deed(row):
                self._other_rows.append(row)
            elif (deed := rows.value(row, "number", cells.deed_number)) and self._deeds.setdefault(deed, row) != row:
                rows.faults.append(
                    f"{rows.at(row, 'number')}: deed {deed} is there twice, also in row {self._deeds[deed]}"
                )

    def _is_whole(self, row: int) -> bool:
        if is_split := self._split_by_comma(row):
            advice = "Put quotes round a name or an amount that has a comma in it"
            self._rows.faults.append(
                f"{self._rows.at(row, self._last_column())}: the row has a cell too many. {advice}"
            )
        return not is_split

    def _is_deed(self, row: int) -> bool:
        """Returns whether a row is a deed's, as opposed to a note, a group's heading, a total or a repeated header."""
        number, name = self._rows.cell(row, "number"), self._rows.cell(row, "name")
        filled = sum(cells.figure(self._rows.cell(row, column)) is not None for column in AMOUNT_COLUMNS)
        if cells.figure(number) is not None:
            return not SUMMARY.fullmatch(cells.plain(name).rstrip(":")) or cells.figure(number) in STREETS
        if any(SUMMARY.fullmatch(cells.plain(cell).rstrip(":")) for cell in (number, name)):
            return False
        is_a_space = cells.figure(self._rows.cell(row, "position")) is not None  # A tax has an amount, and is no deed.
        return filled > 0 and not (is_blank(name) or is_a_space)

    def _split_by_comma(self, row: int) -> bool:
        """Returns whether an unquoted `1,500` or `The Angel, Islington` has pushed cells to the right."""
        line, column = self._rows.sheet.rows[row], self._last_column()
        after = self._rows.place[column] + 1
        if self._rows.sheet.separator != "," or len(line) <= after or is_blank(line[after]):
            return False
        if len(line) > len(self._rows.sheet.rows[self._rows.header.row]):
            return column == "name" or cells.figure(line[after]) is not None
        # The split can also spill into a column of the user's own. A rent then falls to its thousands.
        rents = [cells.figure(self._rows.cell(row, column)) or 0 for column in AMOUNT_COLUMNS[1:]]
        return bool(re.fullmatch(r"\d{3}", cells.plain(line[after]))) and any(
            later <= cells.LARGEST_AMOUNT // 1000 and later < earlier
            for earlier, later in zip(rents, rents[1:], strict=False)
        )

    def _look_for_missing(self, found: set[int]) -> None:
        missing = [str(deed) for deed in STREETS if deed not in found]
        if len(missing) == len(STREETS) and not self._rows.faults:
            self._rows.faults.append(f"{self._rows.at(self._rows.header.row)}: there are no deeds under this header")
        elif missing:
            which = f"deed {missing[0]} is" if len(missing) == 1 else f"deeds {', '.join(missing)} are"
            hint = f". No deed could be read in {self._listed_other_rows()}" if self._other_rows else ""
            self._rows.faults.append(f"{self._rows.source}: column number: {which} missing{hint}")

    def _unused_figures(self) -> list[str]:
        """Remarks on each column that is left out though most streets have a number in it."""
        rows, remarks = self._rows, []
        used = {rows.place[column] for column in self._used if column in rows.place}
        lines = [rows.sheet.rows[self._deeds[deed]] for deed in STREETS]
        for place, heading in enumerate(rows.sheet.rows[rows.header.row]):
            count = sum(place < len(line) and cells.figure(line[place]) is not None for line in lines)
            if place not in used and 2 * count > len(lines):
                where = f"{rows.at(rows.header.row)}, column {header.letter(place)}"
                remarks.append(f"{where}: the numbers under {cells.quoted(heading)} are left out")
        return remarks + [f"{rows.source}: no amount was read. {_NEEDED}"] * bool(remarks and "price" not in self._used)

    def _remarks(self, edition: Edition) -> list[str]:
        rows = self._rows
        remarks = [
            f"{rows.at(rows.header.row, column)}: read under the heading "
            + cells.quoted(rows.cell(rows.header.row, column))
            for column in rows.header.guessed
        ]
        if self._other_rows:
            remarks.append(f"{rows.source}: no deed in {self._listed_other_rows()}: left out")
        if rows.sheet.guessed_encoding and not edition.words().isascii():
            remarks.append(f"{rows.source}: read as Windows-1252: check the accented letters")
        first_with_name: dict[str, int] = {}
        for deed in STREETS:
            row, rents = (
                self._deeds[deed],
                (edition.amounts or edition.prices)[deed - 1][1 + bool(edition.amounts) :][:5],
            )
            first = first_with_name.setdefault(edition.names[deed - 1].casefold(), deed)
            if first != deed:
                remarks.append(f"{rows.at(row, 'name')}: deeds {first} and {deed} have the same name")
            remarks += [
                f"{rows.at(row, f'rent{level + 1}')}: the rent falls from {rents[level - 1]} to {rents[level]}"
                for level in range(1, len(rents))
                if 0 < rents[level] < rents[level - 1]
            ]
        return remarks + rows.remarks + self._unused_figures()

    def _last_column(self) -> str:
        return max((column for column in COLUMNS if column in self._rows.place), key=self._rows.place.__getitem__)

    def _listed_other_rows(self) -> str:
        rows = ", ".join(map(str, self._other_rows[:10])) + (" and more" if self._other_rows[10:] else "")
        return f"rows {rows}" if self._other_rows[1:] else f"row {rows}"
