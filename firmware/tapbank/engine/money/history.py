"""Looking back through the receipts, and taking the last one back."""

from tapbank import cards
from tapbank.engine.money.banker import HOME
from tapbank.inputs import DOWN, OK
from tapbank.store.entries import BATCH
from tapbank.ui import sounds
from tapbank.ui.screen import Screen
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.money.banker import Banker, S
    from tapbank.inputs import Dialogue
    from tapbank.ui.canvas import Canvas


def look(banker: "Banker[S]", screen: Screen) -> "Dialogue[int]":
    """A button, or a card for home to act on."""
    while True:
        given = yield from banker.ui.ask(screen)
        if not (cards.is_card(given) and banker.game.ended):
            return given
        banker.ui.refuse(tr("The game is over."))


def _draw_nothing(_canvas: "Canvas") -> None:
    pass


def browse(banker: "Banker[S]") -> "Dialogue[int | None]":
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
        given = yield from look(banker, screen)
        if cards.is_card(given):
            return given
        if given == OK and page + 1 < pages:
            page += 1
        else:
            index = first + (index - first + (-1 if given in (OK, DOWN) else 1)) % (last - first + 1)
            page = 0
    banker.ui.refuse(tr("This receipt is lost"))
    return None


def undo(banker: "Banker[S]") -> "Dialogue[None]":
    receipt = banker.receipt
    reason = banker.why_no_undo(receipt.note) if receipt else tr("There is nothing to undo.")
    if reason or receipt is None:
        banker.ui.refuse(reason)
        return
    screen = receipt.page(0)
    screen.hint = tr("OK: undo this · Back: keep it")
    yield from banker.ui.confirm(screen)
    yield from banker.save(banker.journal.undone())
    undone, banker.game = banker.game, banker.copy()
    banker.resume_clock()
    banker.refresh()
    banker.page = HOME
    banker.news = banker.describe_undo(undone)
    banker.ui.tune = sounds.UNDONE
