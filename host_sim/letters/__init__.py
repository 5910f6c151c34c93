"""The letters beyond Latin-1 that an edition can bring to a unit, packed as `fast.run_text` reads them."""

import functools
import struct
from pathlib import Path

from tapbank.fast import NO_LETTERS
from tapbank.ui import fonts, measure

GLYPHS = Path(__file__).with_name("glyphs.txt")
LARGEST = 3000  # The limit is in bytes. Every letter of Ukrainian, in both cases, takes about 2,000.

_HEADER = struct.Struct("<H4B")
_WIDEST = 2 * 20  # One glyph may have this many bytes.


@functools.cache
def _records() -> dict[str, bytes]:
    found = {}
    for line in GLYPHS.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            letter, *glyphs = line.split(" ")
            if len(glyphs) == 1:
                found[letter] = _HEADER.pack(ord(letter), ord(glyphs[0]), 0, 0, _HEADER.size)
            else:
                columns = [bytes.fromhex(glyph) for glyph in glyphs]
                places = (_HEADER.size + sum(map(len, columns[:count])) for count in range(4))
                found[letter] = _HEADER.pack(ord(letter), *places) + b"".join(columns)
    return found


def can_draw(character: str) -> bool:
    return measure.can_draw(character) or character in _records()


def width(text: str) -> int:
    """Returns the text's width in the small font, on a unit that has its letters."""

    def of(letter: str) -> int:
        if letter <= "\xff":
            return measure.width(letter, fonts.SMALL)
        _, start, end, _, _ = _HEADER.unpack_from(_records()[letter])
        return (end - start) // 2 if end else of(chr(start))

    return sum(map(of, text)) + (len(text) - 1) * fonts.SMALL[3]


def pack(text: str) -> bytes:
    """Returns the glyphs that the text needs and a unit lacks, the commonest first, or b"" if there are none."""
    needed = sorted({letter for letter in text if letter > "\xff"}, key=lambda letter: (-text.count(letter), letter))
    return b"".join(_records()[letter] for letter in needed) + NO_LETTERS if needed else b""


def are_well_formed(packed: bytes) -> bool:
    """Returns whether packed glyphs are well formed, since the unit's machine code follows their offsets unchecked."""
    at = 0
    while at + _HEADER.size <= len(packed) <= LARGEST:
        code, *places = _HEADER.unpack_from(packed, at)
        sizes = [end - start for start, end in zip(places, places[1:], strict=False)]
        is_drawn = places[0] == _HEADER.size and all(0 < size <= _WIDEST and size % 2 == 0 for size in sizes)
        is_shared = places[0] >= 0x20 and places[-1] == _HEADER.size
        if code <= 0xFF or not (is_drawn or is_shared):
            return False
        at += places[-1]
    return packed[at:] == NO_LETTERS
