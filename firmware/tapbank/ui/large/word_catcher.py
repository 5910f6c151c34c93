"""A canvas that draws a screen's pictures and figures, and only notes its words."""

from tapbank.ui.canvas import Canvas
from tapbank.ui.fonts import SMALL


class WordCatcher(Canvas):
    large = True

    def clear(self) -> None:
        super().clear()
        self.words: "list[tuple[int, int, str]]" = []  # Each item is a baseline, an x and a text.
        self.band = (0, 0)  # The picture lies between these rows.
        self._drawing = False

    def mark_picture(self, top: int, bottom: int) -> None:
        self.band = top, bottom

    def figure(self, text: str, left: int, right: int, baseline: int, font: bytes) -> None:
        self._drawing = True
        super().figure(text, left, right, baseline, font)
        self._drawing = False

    def text(self, text: str, x: int, baseline: int, font: bytes = SMALL) -> int:
        if self._drawing:
            return super().text(text, x, baseline, font)
        if text:
            self.words.append((baseline, x, text))
        return x

    def place(self, text: str, left: int, right: int, baseline: int, font: bytes, align: int) -> int:
        if self._drawing:
            return super().place(text, left, right, baseline, font, align)
        return self.text(text, right - 1 if align == 2 else left, baseline)

    def paragraph(self, text: str, left: int = 0, top: int = 13, bottom: int = 54) -> None:
        self.text(text, left, top + 1)
