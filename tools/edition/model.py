"""An edition, and the ways in which it is written out."""

import csv
import io
import struct
from dataclasses import dataclass, field, replace

from tapbank.banking.box import EFFECT_TEXT
from tapbank.banking.rules import board
from tapbank.banking.rules.cards import EVENTS
from tapbank.classic.box import all_names
from tapbank.classic.editions import sign_of
from tapbank.classic.rules import board as classic_board
from tapbank.host_sim import letters
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.games.classic.faces import classic_box
from tapbank.money.editions import NAMES
from tapbank.money.rules.setups import pack_setup

Row = tuple[object, ...]
_OTHER_DEEDS = (*classic_board.STATIONS, *classic_board.UTILITIES)
AMOUNT_COLUMNS = ("price", "rent1", "rent2", "rent3", "rent4", "rent5")
COLUMNS = ("number", "name", *AMOUNT_COLUMNS)
CLASSIC_COLUMNS = ("price", "rent0", *AMOUNT_COLUMNS[1:], "house")  # They are in the order of `classic.rules.board`.


@dataclass(frozen=True)
class Edition:
    """The names and the prices are Ultimate Banking's, in deed order. Whatever else a sheet leaves out is empty."""

    names: tuple[str, ...]
    prices: tuple[tuple[int, ...], ...]
    remarks: tuple[str, ...] = field(default=(), compare=False)
    titles: tuple[str, ...] = ()  # An Event that keeps its own title has "" here. The tuple is empty if all do.
    others: tuple[str, ...] = ()  # These name the stations and the utilities.
    amounts: tuple[tuple[int, ...], ...] = ()  # These are each deed's CLASSIC_COLUMNS, with 0 for a standard one.
    currency: str = ""
    title: str = ""

    def unit_names(self) -> tuple[str, ...]:
        """Returns the names and titles as the firmware's `editions.names` gives them."""
        return (*self.names, "\t".join(self.titles)) if self.titles else self.names

    def words(self) -> str:
        """Returns all that the unit must be able to draw."""
        return "".join((*self.names, *self.titles, *self.others, self.currency))

    def glyphs(self) -> bytes:
        return letters.pack(self.words())

    def classic_part(self) -> bytes:
        """Returns what `setups.unpack_classic` reads, or nothing if the edition has nothing for a classic board."""
        if not (self.others or self.amounts or self.currency):
            return b""
        words = "\n".join((*(self.others or [""] * len(_OTHER_DEEDS)), self.currency))
        return words.encode() + b"\0" + b"".join(struct.pack(f"<{len(row)}I", *row) for row in self.amounts)

    def setup(self) -> bytes:
        """Returns the edition as a game stores it."""
        return pack_setup(self.prices, self.unit_names(), self.glyphs(), self.classic_part())

    def module_source(self) -> str:
        """Returns the edition as the firmware imports it, under the name `own_edition`."""
        optional = {"LETTERS": self.glyphs(), "CLASSIC": self.classic_part()}
        source = f"NAMES = {self.unit_names()!a}\nPRICES = {self.prices!a}\n"
        return source + "".join(f"{name} = {data!r}\n" for name, data in optional.items() if data)

    def listing(self) -> str:
        lines = _aligned(self._rows())
        if renamed := [f"event {EVENTS[event][0]:<20}{title}" for event, title in enumerate(self.titles) if title]:
            lines += ["", *renamed]
        if self.classic_part():
            lines += ["", "Classic Monopoly", *_aligned(self._classic_rows())]
        keyed = [f"{key} {text}" for key, text in (("currency", self.currency), ("title", self.title)) if text]
        return "\n".join(lines + [""] * bool(keyed) + keyed)

    def uses(self) -> list[str]:
        """Says what each game takes from the edition."""
        standard = "the standard prices and rents"
        banking = f"these names, with {standard}" if self.prices == board.PRICES else "these names, prices and rents"
        classic = f"these names, with {standard} times the scale"
        if self.amounts:
            classic = (
                "these names and its own prices and rents. One that is left out is the standard one, times the scale"
            )
            standard_price = published_classic().amounts[0][0]
            if (times := round(self.amounts[0][0] / standard_price)) > 1:
                classic += f". Its prices are about {times} times the standard ones, so set the scale in the lobby"
        others = ", ".join(all_names(self.names, self.setup())[len(self.names) :])
        return [f"Ultimate Banking uses {banking}.", f"Classic Monopoly uses {classic}. Its other deeds are {others}."]

    def template(self, game: str) -> list[Row]:
        if game == "classic":
            return [*self._classic_rows(), ("currency", self.currency or None), ("title", self.title or None)]
        return self._rows() + self._event_rows()

    def as_csv(self, game: str = "banking") -> bytes:
        text, rows = io.StringIO(), self.template(game)
        csv.writer(text, lineterminator="\n").writerows((*row, *[None] * (len(rows[0]) - len(row))) for row in rows)
        # Excel shows æ, ø and å rightly only after a byte order mark.
        return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")

    def as_workbook(self, game: str = "banking") -> bytes:
        import openpyxl

        book = openpyxl.Workbook()
        sheet = book.worksheets[0]
        sheet.title = "Deeds"
        sheet.column_dimensions["A"].width = 24
        sheet.column_dimensions["B"].width = 28
        for row in self.template(game):
            sheet.append(list(row))
        data = io.BytesIO()
        book.save(data)
        return data.getvalue()

    def _rows(self) -> list[Row]:
        return [COLUMNS, *((deed, self.names[deed - 1], *self.prices[deed - 1]) for deed in board.DEEDS)]

    def _classic_rows(self) -> list[Row]:
        names = all_names(self.names, self.setup())
        own = [[amount or None for amount in row] for row in self.amounts] or [[]] * len(names)
        heading = ("number", "name", *(CLASSIC_COLUMNS if self.amounts else ()))
        return [heading, *((deed, name, *own[deed - 1]) for deed, name in enumerate(names, 1))]

    def _event_rows(self) -> list[Row]:
        heading: list[Row] = [("event", "title (yours to change)", "what it does (not read)")]
        return heading + [
            (f"event {name}", own or title, EFFECT_TEXT[effect])
            for (name, title, effect), own in zip(EVENTS, self.titles or [""] * len(EVENTS), strict=True)
        ]


def _aligned(rows: list[Row]) -> list[str]:
    width = max(len(str(row[1])) for row in rows)
    return [
        (f"{number:>6}  {name:<{width}}" + "".join(f" {amount or '-':>6}" for amount in amounts)).rstrip()
        for number, name, *amounts in rows
    ]


def published(names: str = "uk") -> Edition:
    """Returns the standard prices, with the names of one of the published editions."""
    if names.lower() not in NAMES:
        raise UserError(f"--names {names}: choose one of {', '.join(NAMES)}")
    return Edition(tuple(NAMES[names.lower()].split("\n")), board.PRICES)


def published_classic(names: str = "uk") -> Edition:
    """Returns one of classic Monopoly's published boxes, with every amount written out."""
    edition, game = published(names), classic_box(names.lower())
    amounts = [[game.amount(deed, column) for column in _columns_of(deed)] for deed in classic_board.DEEDS]
    padded = tuple((*row, *[0] * (classic_board.COLUMNS - len(row))) for row in amounts)
    return replace(edition, amounts=padded, currency=sign_of(game, b""))


def _columns_of(deed: int) -> range:
    if deed not in _OTHER_DEEDS:
        return range(classic_board.COLUMNS)
    return range(
        1 + len(classic_board.STATION_RENTS if deed in classic_board.STATIONS else classic_board.UTILITY_RENTS)
    )
