"""From a file's bytes to rows of cells, whichever program saved it."""

import csv
import io
import warnings
import zipfile
from dataclasses import dataclass, field

from tapbank.host_sim import decoding

FILE_LIMIT = 1_000_000
UNPACKED_LIMIT = 10_000_000
ROW_LIMIT = 10_000
CELL_LIMIT = 2_000_000

_SAVE_AS = "save it as .xlsx or CSV"


class Fault(Exception):
    """A fault says what is wrong, in the user's words. The code that catches it adds where."""


@dataclass
class Sheet:
    """The rows that hold something, by the number that a spreadsheet shows beside them."""

    rows: dict[int, list[object]] = field(default_factory=dict)
    title: str | None = None  # Only a workbook's sheets have titles.
    hidden: bool = False
    separator: str | None = None  # Only a text file has a separator.
    guessed_encoding: bool = False

    def add(self, number: int, cells: list[object]) -> None:
        if not all(map(is_blank, cells)):
            self.rows[number] = cells
        if len(self.rows) > ROW_LIMIT:
            raise Fault(f"too many rows: a sheet may have {ROW_LIMIT:,} filled rows at most")


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def sheets_in(data: bytes) -> list[Sheet]:
    """Returns a workbook's sheets, or a text file's reading with each separator."""
    if data.startswith(b"PK\x03\x04"):
        return _workbook_sheets(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Fault(f"this is an old .xls workbook, or one with a password: {_SAVE_AS}, with no password")
    text, guessed = decoding.decode(data)
    if text.startswith(("%PDF", "{\\rtf")):
        raise Fault(f"this is not a spreadsheet: {_SAVE_AS}")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise Fault(f"line {line} holds a zero byte, so this is damaged or not a spreadsheet: {_SAVE_AS}")
    sheets = [Sheet(separator=separator, guessed_encoding=guessed) for separator in ",;\t|"]
    for sheet in sheets:
        lines = csv.reader(io.StringIO(text, newline=""), delimiter=str(sheet.separator), skipinitialspace=True)
        try:
            for number, cells in enumerate(lines, 1):
                sheet.add(number, list(cells))
        except csv.Error as error:
            raise Fault(f"line {lines.line_num}: a cell is far too long. Is a closing quote missing?") from error
    return sheets


def _workbook_sheets(data: bytes) -> list[Sheet]:
    import openpyxl

    sheets = []
    cells_left = CELL_LIMIT
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # The warnings are about styles and extensions.
            book = openpyxl.load_workbook(_unpacked(data), read_only=True, data_only=True, keep_links=False)
            for page in book.worksheets:
                page.reset_dimensions()  # Some programs declare a sheet's dimensions wrongly.
                sheets.append(Sheet(title=page.title, hidden=page.sheet_state != "visible"))
                for number, cells in enumerate(page.iter_rows(values_only=True), 1):
                    cells_left -= len(cells) or 1
                    if cells_left < 0:
                        raise Fault(f"too large: a workbook may span {CELL_LIMIT:,} cells at most")
                    if cells:
                        sheets[-1].add(number, list(cells))
    except Fault:
        raise
    except Exception as error:  # openpyxl has no error class of its own for a damaged file
        raise Fault(f"this workbook is damaged and cannot be opened: {_SAVE_AS} again") from error
    return sheets


def _unpacked(data: bytes) -> io.BytesIO:
    """Returns the workbook with its compression undone, so that the sizes which it declares need not be trusted."""
    plain = io.BytesIO()
    left = UNPACKED_LIMIT
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(plain, "w") as copy:
        if not any(name.startswith("xl/") and name.endswith("workbook.xml") for name in packed.namelist()):
            raise Fault(f"this is not an .xlsx workbook (.ods and .numbers cannot be read): {_SAVE_AS}")
        for entry in packed.infolist():
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("workbooks use no other compression")
            with packed.open(entry) as part:
                content = part.read(left + 1)
            left -= len(content)
            if left < 0:
                raise Fault(f"too large: a workbook may unpack to {UNPACKED_LIMIT / 1e6:g} MB at most")
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise zipfile.BadZipFile("entities can expand without limit, and workbooks have none")
            copy.writestr(entry.filename, content)
    return plain
