"""Taking the last receipt back."""

from tapbank.inputs import OK
from tapbank.loader import collect
from tapbank.money.dialogues.banker import HOME
from tapbank.money.rules.transactions import CORRECTS
from tapbank.ui import sounds
from tapbank.ui.screen import Screen, message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.inputs import Dialogue
    from tapbank.money.dialogues.banker import Banker
    from tapbank.money.rules.state import S
    from tapbank.money.views.receipts import Receipt


def question(title: str, receipt: "Receipt[S]", hint: str) -> Screen:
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
    collect()  # this makes much that lasts, which then fits the heap's small holes and leaves its large one whole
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
