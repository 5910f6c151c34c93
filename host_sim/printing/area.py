"""A card's or a space's place on a page, and what can be drawn in it. Lengths are in millimetres from its top left."""

import re
import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # every command imports the games, and fpdf takes a second
    from fpdf import FPDF

# A bank card has this size (ISO/IEC 7810 ID-1) when it stands upright.
WIDTH = 53.98
HEIGHT = 85.6

_POINT = 25.4 / 72
_LEADING = 1.2
_CAPITAL_HEIGHT = 0.72
_SMALLEST_WHOLE_WORD = 8  # Below this many points, a word is broken rather than shrunk.


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def choose_typeface(pdf: "FPDF", own_words: str) -> None:
    """Chooses Helvetica, which needs no embedding, unless the edition's words go beyond Latin-1."""
    if max(own_words, default="") <= "\xff":
        pdf.set_font("Helvetica")
        return
    import font_roboto  # The site imports the games too, and lacks it.

    pdf.add_font("Roboto", "", font_roboto.font_files["Roboto"])
    pdf.add_font("Roboto", "B", font_roboto.font_files["RobotoBold"])
    pdf.set_font("Roboto")


class Area:
    def __init__(self, pdf: "FPDF", left: float, top: float) -> None:
        self._pdf = pdf
        self._left = left
        self._top = top

    def fill(self, box: Box, colour: str, radius: float = 0, outline: str | None = None) -> None:
        self._pdf.set_fill_color(*_rgb(colour))
        self._pdf.set_draw_color(*_rgb(outline or colour))
        self._pdf.set_line_width(0.25)
        x, y = self._left + box.x, self._top + box.y
        # A drawn border also hides the seams between the parts of a rounded rectangle.
        style = "DF" if radius or outline else "F"
        self._pdf.rect(x, y, box.width, box.height, style, round_corners=radius > 0, corner_radius=radius)

    def outline(self, box: Box, colour: str, thickness: float) -> None:
        self._pdf.set_draw_color(*_rgb(colour))
        self._pdf.set_line_width(thickness)
        self._pdf.rect(self._left + box.x, self._top + box.y, box.width, box.height)

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self._pdf.set_fill_color(*_rgb(colour))
        self._pdf.ellipse(self._left + x - radius, self._top + y - radius, 2 * radius, 2 * radius, "F")

    def shape(self, points: Sequence[tuple[float, float]], colour: str) -> None:
        self._pdf.set_fill_color(*_rgb(colour))
        self._pdf.polygon([(self._left + x, self._top + y) for x, y in points], style="F")

    def art(self, picture: bytes, x: float, y: float, pixel: float, colour: str) -> None:
        """Draws one of the unit's own icons, centred on a point."""
        rows = picture.split(b"\n")
        left, top = x - len(rows[0]) * pixel / 2, y - len(rows) * pixel / 2
        for down, row in enumerate(rows):
            for run in re.finditer(b"#+", row):
                # Rows overlap a little, or viewers show hairlines between them.
                self.fill(
                    Box(left + run.start() * pixel, top + down * pixel, len(run[0]) * pixel, pixel + 0.08), colour
                )

    def text(self, text: str, box: Box, size: float, colour: str, *, bold: bool = False, align: float = 0.5) -> None:
        """Wraps and shrinks the text until it is inside the box. `align` goes from 0 (left) to 1 (right)."""
        if not text.strip():
            return
        while True:
            self._pdf.set_font(style="B" if bold else "", size=size)
            lines = self._wrap(text, box.width, break_words=size <= _SMALLEST_WHOLE_WORD)
            step = size * _POINT * _LEADING
            if len(lines) * step <= box.height and max(map(self._pdf.get_string_width, lines)) <= box.width:
                break
            size *= 0.96
        self._pdf.set_text_color(*_rgb(colour))
        baseline = box.y + (box.height - (len(lines) - 1) * step + size * _POINT * _CAPITAL_HEIGHT) / 2
        for index, line in enumerate(lines):
            x = box.x + (box.width - self._pdf.get_string_width(line)) * align
            self._pdf.text(self._left + x, self._top + baseline + index * step, line)

    def _wrap(self, text: str, room: float, break_words: bool) -> list[str]:
        """Returns the fewest lines that fit, as even in length as they can be."""
        if self._pdf.get_string_width(text) <= room:
            return [text]
        shortest = 1 if break_words else max(map(len, text.split()))
        choices = (
            textwrap.wrap(text, length, break_long_words=break_words) for length in range(shortest, len(text) + 1)
        )
        fitting = [lines for lines in choices if max(map(self._pdf.get_string_width, lines)) <= room]
        whole = [lines for lines in fitting if " ".join(lines) == text]
        return min(whole or fitting, key=len, default=[text])


def _rgb(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue
