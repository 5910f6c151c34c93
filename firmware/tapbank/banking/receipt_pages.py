"""A receipt as screens."""

from tapbank.banking import pictures, words
from tapbank.banking.pictures import FOOTNOTE, LINE
from tapbank.banking.state import BANK, GUIDED
from tapbank.ui import icons
from tapbank.ui.fonts import BIG, NORMAL, SMALL
from tapbank.ui.measure import width
from tapbank.ui.screen import ROWS, Screen, draw_message, row_baseline
from tapbank.ui.text import money, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.banking.receipts import Receipt
    from tapbank.ui.canvas import Canvas


def _draw_money(canvas: "Canvas", receipt: "Receipt") -> None:
    note, game = receipt.note, receipt.game
    left, right = (note.player, note.other) if note.kind == "pair" else (receipt.payer, receipt.payee)
    pictures.party(canvas, left, 0)
    pictures.party(canvas, right, 112)
    canvas.stamp(icons.ARROW, 21 if note.kind == "pair" else 17, 20, -1 if note.kind == "pair" else 1)
    canvas.stamp(icons.ARROW, 106, 20)
    pictures.amount(canvas, note.amount, 23, 105)
    canvas.place(tr("Bank") if left == BANK else money(game.cash[left]), 0, 52, LINE, NORMAL, 0)
    canvas.place(tr("Bank") if right == BANK else money(game.cash[right]), 76, 128, LINE, NORMAL, 2)
    if note.deed and game.level(note.deed):
        pictures.steps(canvas, game.level(note.deed), 55, LINE)
    canvas.centre(receipt.subject or receipt.detail, FOOTNOTE)


def _draw_raise(canvas: "Canvas", receipt: "Receipt") -> None:
    game, deed = receipt.game, receipt.note.deed
    level = game.level(deed)
    pictures.party(canvas, receipt.note.player, 0)
    canvas.place(money(game.prices[deed - 1][level]), 18, 102, pictures.AMOUNT, BIG, 1)
    pictures.steps(canvas, level, 104, pictures.AMOUNT, 2)
    canvas.centre(tr("New rent, level {0}", level) if receipt.rows else tr("It stays at level 5"), LINE, NORMAL)
    canvas.centre(receipt.subject, FOOTNOTE)


def draw_rows(canvas: "Canvas", rows: "Sequence[str | tuple[int, int]]", names: "Sequence[str]") -> None:
    for at, row in enumerate(rows):
        baseline = row_baseline(at)
        if isinstance(row, str):
            canvas.place(row, 0, 128, baseline, NORMAL, 0)
            continue
        deed, level = row
        draw_deed_name(canvas, names, deed, 0, 98, baseline)
        if level:
            pictures.steps(canvas, level, 101, baseline)
        canvas.place(str(level) if level else tr("off"), 100, 128, baseline, NORMAL, 2)


def draw_deed_name(canvas: "Canvas", names: "Sequence[str]", deed: int, left: int, right: int, baseline: int) -> None:
    title = words.deed_title(names, deed)
    fits = width(title, SMALL) <= right - left
    canvas.place(title if fits else tr("Deed {0}", deed), left, right, baseline, SMALL, 0)


def _own_pages(receipt: "Receipt") -> int:
    return 0 if receipt.note.kind in ("levels", "swap", "start") and receipt.rows else 1


def count(receipt: "Receipt") -> int:
    return _own_pages(receipt) + (0 if receipt.one_house else (len(receipt.rows) + ROWS - 1) // ROWS)


def page(receipt: "Receipt", number: int) -> Screen:
    """With the receipt's own next step as its hint, which is empty if it has none."""
    note = receipt.note
    pages = count(receipt)
    hint = tr("OK: more ({0} of {1})", number + 1, pages) if number + 1 < pages else ""
    first = (number - _own_pages(receipt)) * ROWS
    if first >= 0:
        if not hint and not isinstance(receipt.rows[-1], str) and not receipt.game.options & GUIDED:
            hint = tr("Move the houses, and play on")
        return Screen(receipt.title, hint, draw_rows, receipt.rows[first : first + ROWS], receipt.names)
    if receipt.one_house:
        level = receipt.game.level(note.deed)
        guided = receipt.game.options & GUIDED
        hint = tr("House to {0} · OK: roll", level) if guided else tr("Put house {0} on level {1}", note.deed, level)
    elif hint and not isinstance(receipt.rows[-1], str):
        hint = tr("OK: see the houses to move")
    if note.kind == "roll":
        from tapbank.banking import dice_pictures

        return Screen(
            receipt.title,
            hint,
            dice_pictures.draw_roll,
            note.player,
            receipt.game.dice,
            receipt.subject,
            receipt.detail,
        )
    if receipt.has_money:
        return Screen(receipt.title, hint, _draw_money, receipt)
    if note.kind == "raise":
        return Screen(receipt.title, hint, _draw_raise, receipt)
    text = "\n".join([line for line in (receipt.subject, receipt.detail) if line]) or receipt.title
    art = None if note.player == BANK or note.deed else icons.TOKENS[note.player]
    return Screen(receipt.title, hint, draw_message, text, art)
