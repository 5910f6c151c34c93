"""The pieces that the banking screens are made of."""

from tapbank.banking.state import BANK
from tapbank.ui import icons
from tapbank.ui.fonts import BIG, NORMAL
from tapbank.ui.text import money

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.ui.canvas import Canvas

# Baselines of a page with an amount
AMOUNT = 33
LINE = 44
FOOTNOTE = 53


def party(canvas: "Canvas", who: int, x: int) -> None:
    canvas.stamp(icons.BANK if who == BANK else icons.TOKENS[who], x, 17)


def amount(canvas: "Canvas", value: int, left: int = 18, right: int = 110) -> None:
    canvas.place(money(value), left, right, AMOUNT, BIG, 1)


def steps(canvas: "Canvas", level: int, x: int, bottom: int, size: int = 1) -> None:
    """The board's five steps, solid up to the level. At size 1 they are 19 by 8, and at size 2, 24 by 18."""
    wide = 2 + size
    for step in range(5):
        height = 2 + 4 * step if size == 2 else 2 + step * 3 // 2
        if step < level:
            canvas.fill_rect(x, bottom - height, wide, height, 1)
        elif size == 2:
            canvas.rect(x, bottom - height, wide, height, 1)
        else:
            canvas.hline(x, bottom - 1, wide, 1)
        x += wide + 1


def draw_amount(canvas: "Canvas", who: int, value: int, line: str, footnote: str) -> None:
    party(canvas, who, 0)
    amount(canvas, value)
    canvas.centre(line, LINE, NORMAL)
    canvas.centre(footnote, FOOTNOTE)
