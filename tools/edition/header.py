"""Finding the row that names the columns."""

import re
from dataclasses import dataclass

from tapbank.tools.edition.cells import plain
from tapbank.tools.edition.model import COLUMNS
from tapbank.tools.edition.sheets import Sheet

# These other headings count where the template's own heading is absent.
_ALSO = {
    **dict.fromkeys(("#", "no", "nr", "nummer", "deednumber"), "number"),
    **dict.fromkeys(("navn", "street", "property", "deedname"), "name"),
    **dict.fromkeys(("pris", "cost"), "price"),
    **{f"{word}{level}": f"rent{level}" for word in ("leie", "rentlevel", "level") for level in range(6)},
    **{column: column for column in COLUMNS},
}
# These are never guessed from the end of a longer heading, such as "Rent with 1 house".
_OF_A_CLASSIC_BOARD = {
    **dict.fromkeys(("house", "housecost", "houseprice", "hus", "huspris"), "house"),
    **dict.fromkeys(("position", "pos", "boardposition", "space", "square", "posisjon", "plass", "felt"), "position"),
}
# A printed title deed's words could also head other columns, so they count only where they complete the six rents.
_ON_A_TITLE_DEED = {
    **dict.fromkeys(("rent", "baserent", "leie", "leje"), "rent0"),
    **{f"{count}{word}": f"rent{count}" for word in ("house", "houses", "hus") for count in range(1, 5)},
    **dict.fromkeys(("hotel", "hotell"), "rent5"),
    **{f"leje{level}": f"rent{level}" for level in range(6)},
}
# A heading may have a prefix. _OF_A_DEED shows that the heading is the deed's, and _OF_ANOTHER that it is not.
_OF_A_DEED = re.compile("^(?:property|deed|street|title|card|eiendoms?|skjøte|gate)+")
_OF_ANOTHER = re.compile(
    "owner|player|group|colou?r|set$|side|house|hotel|mortgage|event|token|space|row|eier|spiller|gruppe|farge|hus|pant"
)


@dataclass(frozen=True)
class Header:
    sheet: Sheet
    row: int
    places: dict[str, list[int]]  # Each heading is in these cells, counted from 0.
    guessed: tuple[str, ...] = ()  # These columns' headings have a prefix that we do not know.

    @property
    def missing(self) -> list[str]:
        """Returns the columns that Ultimate Banking's prices need, and that are not here."""
        return [column for column in COLUMNS if column not in self.places]

    def headings(self) -> list[str]:
        return [plain(cell) for cell in self.sheet.rows.get(self.row, ()) if plain(cell)]


def find(sheet: Sheet) -> Header:
    """Returns the first row with every heading, or else the row that comes nearest."""
    best = Header(sheet, 0, {})
    for row, cells in sheet.rows.items():
        found = Header(sheet, row, *_headings(cells))
        if not found.missing:
            return found
        if len(found.places) > len(best.places):
            best = found
    return best


def _headings(cells: list[object]) -> tuple[dict[str, list[int]], tuple[str, ...]]:
    """Returns each column's cells, by the surest kind of heading that it has, and the columns that were guessed."""
    exact, loose, prefixed, guessed, printed = (dict[str, list[int]]() for _ in range(5))
    for place, cell in enumerate(cells):
        if not isinstance(cell, str) or not 0 < len(cell.strip()) <= 40:
            continue
        word = re.sub(r"[\s_.:*\"'-]", "", plain(cell).casefold())
        bare = re.sub(r"^#(?=.)|[(\[].*", "", word)
        if word in (*COLUMNS, "rent0", "house", "position"):
            exact.setdefault(word, []).append(place)
        elif column := (_ALSO | _OF_A_CLASSIC_BOARD).get(bare):
            loose.setdefault(column, []).append(place)
        elif column := _ON_A_TITLE_DEED.get(bare):
            printed.setdefault(column, []).append(place)
        elif bare != "id" and (column := (_ALSO | {"id": "number"}).get(_OF_A_DEED.sub("", bare))):
            prefixed.setdefault(column, []).append(place)
        elif column := _after_a_prefix(plain(cell)):
            guessed.setdefault(column, []).append(place)
    for column, places in prefixed.items():
        if len(places) > 1 and column not in loose | exact:
            guessed[column] = places
    sure = {column: places for column, places in prefixed.items() if len(places) == 1} | loose | exact
    if all(column in printed | guessed | sure for column in _ON_A_TITLE_DEED.values()):
        sure = {column: places for column, places in printed.items() if column not in guessed} | sure
    # Only a sheet for a classic board needs its further columns, so two of one kind are left out and not refused.
    found = {column: places for column, places in (guessed | sure).items() if column in COLUMNS or len(places) == 1}
    return found, tuple(column for column in guessed if column not in sure and column in found)


def _after_a_prefix(heading: str) -> str | None:
    apart = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"[(\[].*", "", heading))
    words = re.findall(r"[^\W_]+", apart.casefold())
    for at in range(1, len(words)):
        if _OF_ANOTHER.match(words[at - 1]):
            break
        if column := _ALSO.get("".join(words[at:])):
            return column
    return None


def letter(place: int) -> str:
    """Returns a column's letter as a spreadsheet heads it: A, B ... Z, AA."""
    return (letter(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)
