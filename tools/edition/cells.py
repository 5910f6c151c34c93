"""What one cell means: a deed's number, a name or an amount."""

import re
import unicodedata
from decimal import Decimal

from tapbank.classic.rules import board
from tapbank.host_sim import letters
from tapbank.money.views.titles import DEED_NAME_WIDTH
from tapbank.tools.edition.sheets import Fault

LARGEST_AMOUNT = 60_000
LARGEST_CLASSIC_AMOUNT = 100_000_000
_ALPHABETS = ". It has the Latin, Greek and Cyrillic alphabets of Europe"

_PLAIN_PUNCTUATION = str.maketrans(
    dict.fromkeys("‘’‚‛′ʼʻʹ΄´‹›", "'")
    | dict.fromkeys("“”„‟″«»", '"')
    | dict.fromkeys("‐‑‒–—―−", "-")
    | {"…": "...", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl"}
)
_CURRENCY = r"(?:[M₩£$€]|kr\.?|NOK|DKK|SEK|GBP|USD|EUR|CHF|zł)"
_MONEY = re.compile(rf"'?(?:{_CURRENCY} ?)?\+?(?P<figure>.*?)(?:[.,:]--?)?(?: ?{_CURRENCY})?", re.IGNORECASE)
# Amounts are whole, so a mark before exactly three digits groups thousands, in any country's spelling.
_GROUPED = re.compile(
    r"(?P<whole>-?[1-9]\d{0,2}(?P<mark>[ ,.'])\d{3}(?:(?P=mark)\d{3})*)(?:(?!(?P=mark))[.,](?P<part>\d+))?"
)
_UNGROUPED = re.compile(r"(?P<whole>-?\d+)(?:[.,](?P<part>\d*))?(?P<power>[eE][-+]?\d\d?)?")
_FORMULA_ERROR = re.compile(r"#(REF!|VALUE!|NAME\?|DIV/0!|N/A|NUM!|NULL!|SPILL!)")
# A Mac's ø, and Cyrillic, Greek and Central European letters, look like this as Windows-1252. The œu is French.
_OTHER_ENCODING = re.compile(r"\w¿|[À-ÿ]{4}|[ªº]|(?![Œœ][uU])[^\0-ÿ]")


def _repaired(text: str) -> str:
    """Repairs UTF-8 that was once opened as Windows-1252. The Czech Úž is left alone, since it would become Arabic."""
    try:
        meant = text.encode("cp1252").decode()
    except UnicodeError:
        return text
    only_letters = all(letter.isascii() or letter.isalpha() for letter in text)
    return text if only_letters and not all(map(letters.can_draw, meant)) else meant


def plain(cell: object) -> str:
    """Returns the cell's text with composed accents, plain punctuation and no invisible characters."""
    if cell is None:
        return ""
    text = str(cell).replace("_x000D_", " ")  # A workbook writes a carriage return this way.
    if not text.isascii():
        text = _repaired(text)
        text = "".join(character for character in text if unicodedata.category(character) != "Cf")
        text = unicodedata.normalize("NFC", text).translate(_PLAIN_PUNCTUATION)
    text = " ".join(text.split())
    # Exports write ="..." to keep text as text.
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text


def quoted(cell: object) -> str:
    text = plain(cell)
    return repr(text if len(text) <= 40 else text[:40] + "...")


def figure(cell: object) -> Decimal | None:
    """Returns the number in a cell, if it holds one."""
    if isinstance(cell, int | float) and not isinstance(cell, bool):
        value = Decimal(str(round(cell, 6)))  # a formula's result can be a hair off
        return value if value.is_finite() else None
    text = plain(cell)
    money = _MONEY.fullmatch(text) if len(text) <= 40 else None
    found = money and (_GROUPED.fullmatch(money["figure"]) or _UNGROUPED.fullmatch(money["figure"]))
    if not found:
        return None
    whole = re.sub("[ ,.']", "", found["whole"])
    return Decimal(f"{whole}.{found['part'] or 0}{found.groupdict().get('power') or ''}")


def deed_number(cell: object) -> int:
    value = figure(cell.strip().removeprefix("#") if isinstance(cell, str) else cell)
    if value is None or value not in board.DEEDS:
        raise Fault(f"{quoted(cell)} is not a deed's number: they go from 1 to {len(board.DEEDS)}")
    return int(value)


def amount(cell: object, largest: int = LARGEST_AMOUNT) -> int:
    value = figure(cell)
    if value is None:
        raise Fault(f"{quoted(cell)} is not an amount: write a whole number, such as 1500")
    if not 1 <= value <= largest:
        raise Fault(f"{quoted(cell)} is out of range: amounts go from 1 to {largest:,}")
    if value % 1:
        raise Fault(f"{quoted(cell)} is not a whole number: write it in digits alone, such as 1500")
    return int(value)


def words(cell: object, guessed_encoding: bool) -> str:
    """Returns a text of any length that the unit can draw."""
    text = plain(cell)
    if isinstance(cell, bool) or not isinstance(cell, str | int | float):
        raise Fault(f"the spreadsheet has turned this name into {quoted(cell)}: format the cell as text and retype it")
    if _FORMULA_ERROR.fullmatch(text):
        raise Fault(f"{quoted(cell)} is a formula's error, not a name")
    strange = next((character for character in text[:200] if not letters.can_draw(character)), None)
    if guessed_encoding and (strange or _OTHER_ENCODING.search(text)):
        advice = "Save the file as CSV UTF-8 or .xlsx"
        raise Fault(f"{quoted(cell)} is in an unknown encoding, or has a letter that the unit cannot draw. {advice}")
    if strange:
        described = f"U+{ord(strange):04X} {unicodedata.name(strange, '')}".strip()
        raise Fault(f"the unit cannot draw {strange!r} ({described}) in {quoted(cell)}{_ALPHABETS * strange.isalpha()}")
    return text


def name(cell: object, guessed_encoding: bool) -> str:
    text = words(cell, guessed_encoding)
    if (start := fitting_start(text)) != text:
        raise Fault(f"{quoted(cell)} is too long for the screen, which has room for {start!r}")
    return text


def fitting_start(text: str, ending: str = "") -> str:
    """Returns the text if it fits a line of the screen, and otherwise as much of it as fits with this ending."""
    if _fits(text):
        return text
    return text[: next(length for length in range(len(text)) if not _fits(text[: length + 1] + ending))] + ending


def _fits(text: str) -> bool:
    return len(text) <= DEED_NAME_WIDTH and letters.width(text) <= DEED_NAME_WIDTH
