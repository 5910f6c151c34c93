"""A screen is a title, a body, and a last line with the next step."""

from tapbank.marks import build_aware
from tapbank.ui.fonts import NORMAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Any, Callable, Sequence, TypeVarTuple, Unpack
    from tapbank.ui.canvas import Canvas

    Values = TypeVarTuple("Values")

ROWS = 4  # The body has room for a list of this many.

# These traits say how a screen waits. They are an argument of showing it, and last for that one input.
EXPECTS_CARD = 1  # The reader is polled at its quickest.
ANY_CARD = 2  # A card that is not in this game is let through.
ANY_TAG = 4  # A tag that has not been learned is let through too.
RESTING = 8  # The screen stands between transactions, so it also shows the battery and any trouble.
MOVING = 16  # The screen is one frame of an animation.
OFFERS_UNDO = 32  # A hold of `back` that begins here gives SHORT_HOLD.
GLANCE = 64  # A card is left for the next screen to take or refuse.


class Screen:
    """`body(canvas, *values)` has rows 13 to 54, or from row 0 if there is no title."""

    menu: "Any" = None  # This is the `Menu` that the screen shows, if it shows one.
    amount: "tuple[int, int, Sequence[int]] | None" = None  # Scripts read the amount, place and rungs of an entry here.
    way_to_amount = 0  # Scripts read this button, which leads from here towards an entry of an amount.
    announcement: "Sequence[str]" = ()  # A scoreboard shows these lines for as long as this screen is up.
    advice = ""  # An unknown tag gets this answer in place of the usual one.

    def __init__(
        self, title: str, hint: str, body: "Callable[[Canvas, Unpack[Values]], None]", *values: "Unpack[Values]"
    ) -> None:
        self.title = title
        self.hint = hint
        self._body: "Callable[..., None]" = body
        self._values = values
        self.brief = ""  # This much of the hint stays when a warning shares its line.
        self.lead = ""  # Large text shows these words of the body first, ahead of the hint.
        self.urgent = False  # An urgent title is dark on light, as no receipt's is.
        self.badge: "bytes | None" = None  # This small icon stands at the end of the hint.

    def draw_body(self, canvas: "Canvas") -> None:
        self._body(canvas, *self._values)


def row_baseline(row: int) -> int:
    return 22 + row * 10


@build_aware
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
