"""The pictures on a receipt's pages."""

from tapbank.banking.views import titles
from tapbank.engine.money import amounts
from tapbank.engine.money.amounts import AMOUNT, FOOTNOTE, LINE
from tapbank.engine.money.transactions import BANK, BOTH_COLLECT
from tapbank.ui import icons
from tapbank.ui.fonts import BIG, NORMAL, SMALL
from tapbank.ui.measure import width
from tapbank.ui.screen import row_baseline
from tapbank.ui.text import money, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.banking.rules.state import Game
    from tapbank.engine.money.transactions import Note
    from tapbank.ui.canvas import Canvas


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


def draw_money(canvas: "Canvas", note: "Note", game: "Game", footnote: str) -> None:
    both = note.kind.flow == BOTH_COLLECT
    left, right = (note.player, note.other) if both else note.parties()
    amounts.party(canvas, left, 0)
    amounts.party(canvas, right, 112)
    canvas.stamp(icons.ARROW, 21 if both else 17, 20, -1 if both else 1)
    canvas.stamp(icons.ARROW, 106, 20)
    amounts.amount(canvas, note.amount, 23, 105)
    canvas.place(tr("Bank") if left == BANK else money(game.cash[left]), 0, 52, LINE, NORMAL, 0)
    canvas.place(tr("Bank") if right == BANK else money(game.cash[right]), 76, 128, LINE, NORMAL, 2)
    if note.deed and game.level(note.deed):
        draw_steps(canvas, game.level(note.deed), 55, LINE)
    canvas.centre(footnote, FOOTNOTE)


def draw_raise(canvas: "Canvas", note: "Note", game: "Game", rose: bool, footnote: str) -> None:
    level = game.level(note.deed)
    amounts.party(canvas, note.player, 0)
    canvas.place(money(game.prices[note.deed - 1][level]), 18, 102, AMOUNT, BIG, 1)
    draw_steps(canvas, level, 104, AMOUNT, 2)
    canvas.centre(tr("New rent, level {0}", level) if rose else tr("It stays at level 5"), LINE, NORMAL)
    canvas.centre(footnote, FOOTNOTE)


def draw_rows(canvas: "Canvas", rows: "Sequence[str | tuple[int, int]]", names: "Sequence[str]") -> None:
    for at, row in enumerate(rows):
        baseline = row_baseline(at)
        if isinstance(row, str):
            canvas.place(row, 0, 128, baseline, NORMAL, 0)
            continue
        deed, level = row
        draw_deed_name(canvas, names, deed, 0, 98, baseline)
        if level:
            draw_steps(canvas, level, 101, baseline)
        canvas.place(str(level) if level else tr("off"), 100, 128, baseline, NORMAL, 2)


def draw_deed_name(canvas: "Canvas", names: "Sequence[str]", deed: int, left: int, right: int, baseline: int) -> None:
    title = titles.deed_title(names, deed)
    fits = width(title, SMALL) <= right - left
    canvas.place(title if fits else tr("Deed {0}", deed), left, right, baseline, SMALL, 0)
