"""The receipts, the standings and the deeds, to look at. Each returns a card that was tapped on it."""

from tapbank import cards
from tapbank.inputs import DOWN, OK, UP
from tapbank.money.rules.transactions import BANK
from tapbank.money.views import titles
from tapbank.money.views.standings import draw_standings
from tapbank.store.entries import BATCH
from tapbank.ui import icons
from tapbank.ui.fonts import SMALL
from tapbank.ui.measure import shortened
from tapbank.ui.screen import ROWS, Screen, row_baseline
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.dialogues.banker import Banker
    from tapbank.money.rules.state import S
    from tapbank.typed import Callable, Dialogue, Sequence
    from tapbank.ui.canvas import Canvas


def _look(banker: "Banker[S]", screen: Screen) -> "Dialogue[int]":
    """Waits for a button, or for a card that home will act on."""
    while True:
        given = yield from banker.ui.ask(screen)
        if not (cards.is_card(given) and banker.game.ended):
            return given
        banker.ui.refuse(tr("The game is over."))


def _draw_nothing(_canvas: "Canvas") -> None:
    pass


def receipts(banker: "Banker[S]") -> "Dialogue[int | None]":
    """From the newest receipt, `down` and `ok` go back in time; `ok` shows each page on the way."""
    head = banker.journal.head
    first, last = head.oldest * BATCH, head.count() - 1
    index, page = last, 0
    while last >= first:
        receipt = banker.receipt_at(index)
        pages = receipt.page_count() if receipt else 1
        screen = receipt.page(page) if receipt else Screen(tr("This receipt is lost"), "", _draw_nothing)
        more = tr("OK: more") if page + 1 < pages else tr("Down: older")
        screen.hint = "%d/%d · %s" % (index + 1, last + 1, more)
        given = yield from _look(banker, screen)
        if cards.is_card(given):
            return given
        if given == OK and page + 1 < pages:
            page += 1
        else:
            index = first + (index - first + (-1 if given in (OK, DOWN) else 1)) % (last - first + 1)
            page = 0
    banker.ui.refuse(tr("This receipt is lost"))
    return None


def _leaf(banker: "Banker[S]", rows: "Sequence[int]", page_of: "Callable[[Sequence[int]], Screen]") -> "Dialogue[int]":
    pages = (len(rows) + ROWS - 1) // ROWS
    page = 0
    while True:
        screen = page_of(rows[page * ROWS : page * ROWS + ROWS])
        screen.hint = tr("OK: more ({0} of {1})", page + 1, pages) if page + 1 < pages else tr("Back: leave")
        given = yield from _look(banker, screen)
        if cards.is_card(given):
            return given
        page = (page + (-1 if given == UP else 1)) % pages


def standings(banker: "Banker[S]") -> "Dialogue[int]":
    game = banker.game
    return _leaf(banker, game.standings(), lambda rows: Screen(tr("Wealth"), "", draw_standings, rows, game))


def _draw_deeds(canvas: "Canvas", listed: "Sequence[int]", banker: "Banker[S]") -> None:
    for row, deed in enumerate(listed):
        baseline, owner, title = row_baseline(row), banker.game.owner(deed), titles.deed_title(banker.names, deed)
        if canvas.large:
            canvas.centre(title + " · " + banker.ownership(deed), baseline)
        elif owner == BANK:
            canvas.text(shortened(title, 121), 0, baseline)
            canvas.place("-", 122, 128, baseline, SMALL, 2)
        else:
            canvas.text(shortened(title, 88), 0, baseline)
            canvas.stamp(icons.SMALL_TOKENS[owner], 89, baseline - 8)
            banker.draw_level(canvas, deed, baseline)


def deeds(banker: "Banker[S]") -> "Dialogue[int]":
    every = range(1, len(banker.game.deeds) + 1)
    return _leaf(banker, every, lambda rows: Screen(tr("All deeds"), "", _draw_deeds, rows, banker))
