"""Looking back through the receipts, and taking the last one back."""

from tapbank import cards
from tapbank.engine.money.banker import HOME
from tapbank.engine.money.transactions import CORRECTS
from tapbank.inputs import DOWN, OK
from tapbank.store.entries import BATCH
from tapbank.ui import sounds
from tapbank.ui.screen import Screen, message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.money.banker import Banker, Receipt, S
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


def question(title: str, receipt: "Receipt", hint: str) -> Screen:
    """In words alone, so that nobody takes it for a new receipt."""
    screen = message(title, "\n".join(receipt.lines()[:2]), hint)
    screen.urgent = True
    return screen


def undo(banker: "Banker[S]", quick: bool = False) -> "Dialogue[None]":
    """After a `quick` one's question, any input but `ok` acts as on home."""
    receipt = banker.receipt
    reason = banker.why_no_undo(receipt.note) if receipt else tr("There is nothing to undo.")
    if reason or receipt is None:
        banker.ui.refuse(reason)
        return
    screen = question(tr("Undo this?"), receipt, tr("OK: undo · Back: keep it"))
    screen.brief = tr("OK: undo")
    if not quick:
        yield from banker.ui.confirm(screen)
    elif (yield from banker.ui.glance(screen, banker.patience(), OK, True)) != OK:
        return
    yield from take_back(banker, is_rewind=False)


def take_back(banker: "Banker[S]", is_rewind: bool) -> "Dialogue[None]":
    head = banker.journal.undone()
    was_correction = bool(banker.receipt and banker.receipt.note.kind.traits & CORRECTS)
    head.corrections = head.corrections + 1 if is_rewind else max(0, head.corrections - was_correction)
    yield from banker.save(head)
    undone, banker.game = banker.game, banker.copy()
    banker.ui.players = banker.game.players
    banker.resume_clock()
    banker.refresh()
    banker.page, banker.recorded_at, banker.taken_back = HOME, -1, True
    banker.news = tr("Undone")
    banker.ui.tune = sounds.UNDONE
    pages = banker.describe_undo(undone)
    if pages:
        yield from banker.show(pages)
