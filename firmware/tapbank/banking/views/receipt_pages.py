"""The pictures on a receipt's pages."""

from tapbank.engine.money import amounts
from tapbank.engine.money.amounts import AMOUNT, FOOTNOTE, LINE
from tapbank.engine.money.transactions import BANK, BOTH_COLLECT, FREE_PARKING_POT
from tapbank.ui import icons
from tapbank.ui.fonts import BIG, NORMAL
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from tapbank.banking.rules.state import Game
    from tapbank.engine.money.transactions import Note
    from tapbank.ui.canvas import Canvas

    class Shown(Protocol):
        """What these need of a receipt."""

        note: Note
        game: Game
        parties: tuple[int, int]
        paid: int
        again: bool


def draw_steps(canvas: "Canvas", level: int, x: int, bottom: int, size: int = 1) -> None:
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


def _balance(game: "Game", who: int, named: bool) -> str:
    if who == FREE_PARKING_POT:
        return tr("Pot {0}", money(game.pot))
    return tr("Bank") * (not named) if who == BANK else (token_name(who) + " ") * named + money(game.cash[who])


def _footnote(canvas: "Canvas", text: str, urgent: bool) -> None:
    if urgent:
        canvas.fill_rect(0, FOOTNOTE - 7, 128, 9, 1)
    canvas.centre(text, FOOTNOTE)


def draw_money(canvas: "Canvas", receipt: "Shown", footnote: str) -> None:
    note, game = receipt.note, receipt.game
    both = note.kind.flow == BOTH_COLLECT
    left, right = (note.player, note.other) if both else receipt.parties
    amounts.party(canvas, left, 0)
    amounts.party(canvas, right, 112)
    canvas.stamp(icons.ARROW, 21 if both else 17, 20, -1 if both else 1)
    canvas.stamp(icons.ARROW, 106, 20)
    amounts.amount(canvas, receipt.paid, 23, 105)
    level = note.deed and game.level(note.deed)
    canvas.place(_balance(game, left, canvas.large), 0, 52 if level else 62, LINE, NORMAL, 0)
    canvas.place(_balance(game, right, canvas.large), 76 if level else 66, 128, LINE + canvas.large, NORMAL, 2)
    if level and not canvas.large:
        draw_steps(canvas, level, 55, LINE)
    _footnote(canvas, footnote, receipt.again)


def draw_raise(canvas: "Canvas", receipt: "Shown", rose: bool, footnote: str) -> None:
    note, game = receipt.note, receipt.game
    level = game.level(note.deed)
    amounts.party(canvas, note.player, 0)
    canvas.figure(money(game.prices[note.deed - 1][level]), 18, 102, AMOUNT, BIG)
    draw_steps(canvas, level, 104, AMOUNT, 2)
    canvas.centre(tr("New rent, level {0}", level) if rose else tr("It stays at level 5"), LINE, NORMAL)
    _footnote(canvas, footnote, receipt.again)
