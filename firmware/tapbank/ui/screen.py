"""A screen is a title, a body, and a last line with the next step."""

from tapbank.ui.fonts import NORMAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from typing_extensions import TypeVarTuple, Unpack

    from tapbank.ui.canvas import Canvas

    Values = TypeVarTuple("Values")

ROWS = 4  # of a list, in the body


class Screen:
    """`body(canvas, *values)` has rows 13 to 54, or from row 0 if there is no title."""

    def __init__(
        self, title: str, hint: str, body: "Callable[[Canvas, Unpack[Values]], None]", *values: "Unpack[Values]"
    ) -> None:
        self.title = title
        self.hint = hint
        self._body: "Callable[..., None]" = body
        self._values = values
        self.brief = ""  # what must stay of the hint when a warning shares its line
        self.lead = ""  # words of the body that large text shows first, ahead of the hint
        self.urgent = False  # the title is dark on light, as no receipt's is
        self.badge: "bytes | None" = None  # a small icon at the end of the hint

    def draw_body(self, canvas: "Canvas") -> None:
        self._body(canvas, *self._values)


def row_baseline(row: int) -> int:
    return 22 + row * 10


def draw_message(canvas: "Canvas", text: str, art: "bytes | None") -> None:
    if art:
        canvas.stamp(art, 0, 26)
    canvas.paragraph(text, art.find(b"\n") + 3 if art else 0)


def message(title: str, text: str, hint: str, art: "bytes | None" = None) -> Screen:
    return Screen(title, hint, draw_message, text, art)


def draw_title(canvas: "Canvas", title: str, urgent: bool = False) -> None:
    if urgent:
        canvas.fill_rect(0, 0, 128, 11, 1)
    canvas.centre(title, 9, NORMAL)
    canvas.hline(0, 11, 128, 1)
