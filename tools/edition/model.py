"""An edition, and the ways in which it is written out."""

import csv
import io
from dataclasses import dataclass, field

from tapbank.banking.box import EFFECT_TEXT
from tapbank.banking.rules import board
from tapbank.banking.rules.cards import EVENTS
from tapbank.host_sim import letters
from tapbank.host_sim.errors import UserError
from tapbank.money.editions import NAMES

AMOUNT_COLUMNS = ("price", "rent1", "rent2", "rent3", "rent4", "rent5")
COLUMNS = ("number", "name", *AMOUNT_COLUMNS)


@dataclass(frozen=True)
class Edition:
    """An edition has names and prices in deed order, and the Events' titles. Only these decide equality."""

    names: tuple[str, ...]
    prices: tuple[tuple[int, ...], ...]
    remarks: tuple[str, ...] = field(default=(), compare=False)
    titles: tuple[str, ...] = ()  # An Event that keeps its own title has "" here. The tuple is empty if all do.

    def unit_names(self) -> tuple[str, ...]:
        """Returns the names and titles as the firmware's `editions.names` gives them."""
        return (*self.names, "\t".join(self.titles)) if self.titles else self.names

    def glyphs(self) -> bytes:
        return letters.pack("".join(self.names + self.titles))

    def module_source(self) -> str:
        """Returns the edition as the firmware imports it, under the name `own_edition`."""
        source = f"NAMES = {self.unit_names()!a}\nPRICES = {self.prices!a}\n"
        return source + f"LETTERS = {self.glyphs()!r}\n" * bool(self.glyphs())

    def listing(self) -> str:
        width = max(len(name) for name in (*self.names, "name"))
        deeds = [
            f"{number:>6}  {name:<{width}}" + "".join(f"{amount:>7}" for amount in amounts)
            for number, name, *amounts in self._rows()
        ]
        renamed = [f"event {EVENTS[event][0]:<20}{title}" for event, title in enumerate(self.titles) if title]
        return "\n".join(deeds + [""] * bool(renamed) + renamed)

    def as_csv(self) -> bytes:
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(self._rows() + self._event_rows())
        # Excel shows æ, ø and å rightly only after a byte order mark.
        return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")

    def as_workbook(self) -> bytes:
        import openpyxl

        book = openpyxl.Workbook()
        sheet = book.worksheets[0]
        sheet.title = "Deeds"
        sheet.column_dimensions["A"].width = 24
        sheet.column_dimensions["B"].width = 28
        for row in self._rows() + self._event_rows():
            sheet.append(list(row))
        data = io.BytesIO()
        book.save(data)
        return data.getvalue()

    def _rows(self) -> list[tuple[object, ...]]:
        return [COLUMNS, *((deed, self.names[deed - 1], *self.prices[deed - 1]) for deed in board.DEEDS)]

    def _event_rows(self) -> list[tuple[object, ...]]:
        rows = [("event", "title (yours to change)", "what it does (not read)")] + [
            (f"event {name}", own or title, EFFECT_TEXT[effect])
            for (name, title, effect), own in zip(EVENTS, self.titles or [""] * len(EVENTS), strict=True)
        ]
        return [(*row, *[None] * (len(COLUMNS) - len(row))) for row in rows]


def published(names: str = "uk") -> Edition:
    """Returns the standard prices, with the names of one of the published editions."""
    if names.lower() not in NAMES:
        raise UserError(f"--names {names}: choose one of {', '.join(NAMES)}")
    return Edition(tuple(NAMES[names.lower()].split("\n")), board.PRICES)
