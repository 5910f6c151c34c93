"""The 128 by 64 picture. Text stands on a baseline and inverts what is under it, so it shows on any ground."""

import framebuf

from tapbank.loops import blank, run_art, run_text
from tapbank.marks import build_aware
from tapbank.ui import text as words
from tapbank.ui.fonts import BIG, BOLD, NORMAL, SMALL
from tapbank.ui.measure import width, with_short_names, wrap


def _smaller(font: bytes) -> bytes:
    return BOLD if font is BIG else NORMAL if font is BOLD else SMALL


class Canvas:
    large = False  # On a large canvas words are laid out afresh, so they must not lean on a picture.

    def __init__(self, frame: "bytearray | None" = None) -> None:
        self.frame = frame or bytearray(1024)
        self.texts: "list[tuple[str, int, int, int, int]]" = []  # Each has a text, left, right, baseline and ascent.
        pixels = framebuf.FrameBuffer(self.frame, 128, 64, framebuf.MONO_VLSB)
        self.fill_rect = pixels.fill_rect
        self.rect = pixels.rect
        self.hline = pixels.hline
        self.vline = pixels.vline
        self.line = pixels.line
        self.pixel = pixels.pixel

    def clear(self) -> None:
        blank(self.frame)
        self.texts = []

    @build_aware
    def stamp(self, art: bytes, x: int, y: int, step: int = 1) -> None:
        """Draws a picture from `icons`. With a step of -1 it is mirrored, and x is its right edge."""
        run_art(self.frame, art, len(art), x, y, step)

    def text(self, text: str, x: int, baseline: int, font: bytes = SMALL) -> int:
        """Returns where the text ends."""
        if not text:
            return x
        data = text.encode()
        end = run_text(self.frame, font, data, len(data), x, baseline - font[0])
        self.texts.append((text, x, end, baseline, font[0]))
        return end

    def place(self, text: str, left: int, right: int, baseline: int, font: bytes, align: int) -> int:
        """Draws text between two edges, in a smaller font if need be. `align` is 0 left, 1 centre or 2 right.

        Returns where it starts.
        """
        if not text:
            return left + (right - left) * align // 2
        room, data = right - left, text.encode()
        needed = run_text(data, font, data, len(data), 0, 64)
        while needed > room and font is not SMALL:
            font = _smaller(font)
            needed = width(text, font)
        if needed > room:
            text = with_short_names(text, room, [words.token_name(at) for at in range(len(words.TOKEN_TEXT))])
            needed, data = width(text, font), text.encode()
        x = left + (room - needed) * align // 2
        end = run_text(self.frame, font, data, len(data), x, baseline - font[0])
        self.texts.append((text, x, end, baseline, font[0]))
        return x

    def mark_picture(self, top: int, bottom: int) -> None:
        """Marks these rows as a picture, which large text leaves as it is."""

    def figure(self, text: str, left: int, right: int, baseline: int, font: bytes) -> None:
        """Draws a number that is large already, so that large text keeps it as part of the picture."""
        self.mark_picture(13, 37)
        if words.sign == words.USUAL_SIGN or not text.startswith(words.sign):
            self.place(text, left, right, baseline, font, 1)
        else:  # The large fonts have no other sign of money.
            sign = words.sign.rstrip()
            room = width(sign, NORMAL) + 2
            start = self.place(text[len(words.sign) :], left + room, right, baseline, font, 1)
            self.text(sign, start - room, baseline, NORMAL)

    def centre(self, text: str, baseline: int, font: bytes = SMALL) -> None:
        self.place(text, 0, 128, baseline, font, 1)

    def paragraph(self, text: str, left: int = 0, top: int = 13, bottom: int = 54) -> None:
        """Draws text wrapped and centred to the right of `left`, in the larger font if that fits."""
        for font in (NORMAL, SMALL):
            lines = wrap(text, font, 128 - left)
            pitch = font[1] if font is NORMAL else 8 + (len(lines) < 5)
            if len(lines) * pitch <= bottom - top:
                break
        baseline = (top + bottom - len(lines) * pitch) // 2 + pitch - 2
        for line in lines:
            self.place(line, left, 128, baseline, font, 1)
            baseline += pitch
