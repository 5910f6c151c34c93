"""Showing an amount, and who pays it."""

from tapbank.money.rules.transactions import BANK, EVERYONE_ELSE, FREE_PARKING_POT
from tapbank.ui import icons
from tapbank.ui.fonts import BIG, NORMAL
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.ui.canvas import Canvas

# These are the baselines of a page with an amount.
AMOUNT = 33
LINE = 44
FOOTNOTE = 53

_OTHERS = {BANK: icons.BANK, FREE_PARKING_POT: icons.POT, EVERYONE_ELSE: icons.CARD}


def party_name(who: int) -> str:
    return tr("Bank") if who == BANK else token_name(who)


def party(canvas: "Canvas", who: int, x: int, top: int = 17) -> None:
    canvas.stamp(_OTHERS.get(who) or icons.TOKENS[who], x, top)


def amount(canvas: "Canvas", value: int, left: int = 18, right: int = 110) -> None:
    canvas.figure(money(value), left, right, AMOUNT, BIG)


def draw_amount(canvas: "Canvas", who: int, value: int, line: str, footnote: str) -> None:
    party(canvas, who, 0)
    amount(canvas, value)
    canvas.centre(line, LINE, NORMAL)
    canvas.centre(footnote, FOOTNOTE)
