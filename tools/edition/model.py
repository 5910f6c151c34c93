"""An edition, and the ways in which it is written out."""

import csv
import io
from dataclasses import dataclass, field

from tapbank.banking.editions import NAMES
from tapbank.banking.rules import board
from tapbank.host_sim.errors import UserError

AMOUNT_COLUMNS = ("price", "rent1", "rent2", "rent3", "rent4", "rent5")
COLUMNS = ("number", "name", *AMOUNT_COLUMNS)


@dataclass(frozen=True)
class Edition:
    """Names and prices in deed order. Two editions are equal when those are."""

    names: tuple[str, ...]
    prices: tuple[tuple[int, ...], ...]
    remarks: tuple[str, ...] = field(default=(), compare=False)

    def module_source(self) -> str:
        """The edition as the firmware imports it, under the name `own_edition`."""
        return f"NAMES = {self.names!a}\nPRICES = {self.prices!a}\n"

    def table(self) -> str:
        width = max(len(name) for name in (*self.names, "name"))
        return "\n".join(
            f"{number:>6}  {name:<{width}}" + "".join(f"{amount:>7}" for amount in amounts)
            for number, name, *amounts in self._rows()
        )

    def as_csv(self) -> bytes:
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(self._rows())
        # Excel shows æ, ø and å rightly only after a byte order mark.
        return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")

    def as_workbook(self) -> bytes:
        import openpyxl

        book = openpyxl.Workbook()
        sheet = book.worksheets[0]
        sheet.title = "Deeds"
        sheet.column_dimensions["B"].width = 28
        for row in self._rows():
            sheet.append(list(row))
        data = io.BytesIO()
        book.save(data)
        return data.getvalue()

    def _rows(self) -> list[tuple[object, ...]]:
        return [COLUMNS, *((deed, self.names[deed - 1], *self.prices[deed - 1]) for deed in board.DEEDS)]


def published(names: str = "uk") -> Edition:
    """The standard prices, with the names of one of the published editions."""
    if names.lower() not in NAMES:
        raise UserError(f"--names {names}: choose one of {', '.join(NAMES)}")
    return Edition(tuple(NAMES[names.lower()].split("\n")), board.PRICES)
