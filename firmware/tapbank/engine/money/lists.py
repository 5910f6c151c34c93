"""Pages that are only looked at: the receipts, and any list. Each returns a card that was tapped on it."""

from tapbank import cards
from tapbank.inputs import DOWN, OK, UP
from tapbank.store.entries import BATCH
from tapbank.ui.screen import ROWS, Screen
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from tapbank.engine.money.banker import Banker, S
    from tapbank.inputs import Dialogue
    from tapbank.ui.canvas import Canvas


def _look(banker: "Banker[S]", screen: Screen) -> "Dialogue[int]":
    """A button, or a card for home to act on."""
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


def leaf(banker: "Banker[S]", rows: "Sequence[int]", page_of: "Callable[[Sequence[int]], Screen]") -> "Dialogue[int]":
    pages = (len(rows) + ROWS - 1) // ROWS
    page = 0
    while True:
        screen = page_of(rows[page * ROWS : page * ROWS + ROWS])
        screen.hint = tr("OK: more ({0} of {1})", page + 1, pages) if page + 1 < pages else tr("Back: leave")
        given = yield from _look(banker, screen)
        if cards.is_card(given):
            return given
        page = (page + (-1 if given == UP else 1)) % pages
