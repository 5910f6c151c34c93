"""Showing an amount, and asking for one."""

from tapbank.engine.money.transactions import BANK
from tapbank.inputs import DOWN, OK, UP
from tapbank.ui import icons
from tapbank.ui.fonts import BIG, NORMAL
from tapbank.ui.screen import Screen
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.inputs import Dialogue
    from tapbank.ui.canvas import Canvas
    from tapbank.ui.session import Session

# Baselines of a page with an amount
AMOUNT = 33
LINE = 44
FOOTNOTE = 53

_LARGEST = 10_000


def party_name(who: int) -> str:
    return tr("Bank") if who == BANK else token_name(who)


def party(canvas: "Canvas", who: int, x: int) -> None:
    canvas.stamp(icons.BANK if who == BANK else icons.TOKENS[who], x, 17)


def amount(canvas: "Canvas", value: int, left: int = 18, right: int = 110) -> None:
    canvas.place(money(value), left, right, AMOUNT, BIG, 1)


def draw_amount(canvas: "Canvas", who: int, value: int, line: str, footnote: str) -> None:
    party(canvas, who, 0)
    amount(canvas, value)
    canvas.centre(line, LINE, NORMAL)
    canvas.centre(footnote, FOOTNOTE)


def _step(value: int) -> int:
    return 10 if value < 200 else 50 if value < 1000 else 100


def ask(ui: "Session", title: str, payer: int, value: int) -> "Dialogue[int]":
    """`value` is where to start."""
    while True:
        screen = Screen(title, tr("OK: pay · Back: cancel"), draw_amount, payer, value, tr("Up or Down: amount"), "")
        given = yield from ui.ask(screen)
        if given == OK:
            return value
        if given == UP:
            value = min(_LARGEST, value + _step(value))
        elif given == DOWN:
            value = max(10, value - _step(value - 1))
        else:
            ui.refuse(tr("Press OK for yes, or Back for no."))
