"""Taking the last receipt back."""

from tapbank.engine import new_game
from tapbank.inputs import OK
from tapbank.money.dialogues import pages
from tapbank.money.dialogues.banker import HOME
from tapbank.money.rules.transactions import CORRECTS
from tapbank.money.views import rows
from tapbank.ui import sounds
from tapbank.ui.screen import OFFERS_UNDO, Screen, message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.dialogues.banker import Banker
    from tapbank.money.rules.state import S
    from tapbank.money.views.receipts import Receipt
    from tapbank.typed import Dialogue


def _question(title: str, receipt: "Receipt[S]", hint: str) -> Screen:
    """Shows a receipt in words alone, so that nobody takes it for a new one."""
    lines = receipt.lines()[:2]
    screen = message(title, "\n".join(lines), hint)
    screen.urgent, screen.announcement = True, [title] + lines
    return screen


def _agreed(banker: "Banker[S]", screen: Screen, quick: bool) -> "Dialogue[bool]":
    """The question of a `quick` undo needs no answer: any input but `ok` acts as on home."""
    if quick:
        ms = 0 if banker.turns.pause_ms() else banker.stay_ms()  # Once it has closed, `ok` would roll for a computer.
        return (yield from banker.ui.glance(screen, ms, (OK,), OFFERS_UNDO)) == OK
    yield from banker.ui.confirm(screen)
    return True


def ask(banker: "Banker[S]", quick: bool = False) -> "Dialogue[None]":
    receipt = banker.receipt
    reason = receipt.why_no_undo() if receipt else tr("There is nothing to undo.")
    if reason and (screen := new_game.undo_question(banker.journal)):
        if (yield from _agreed(banker, screen, quick)):
            raise new_game.RematchUndone
        return
    if reason or receipt is None:
        banker.ui.refuse(reason)
        return
    screen = _question(tr("Undo this?"), receipt, tr("OK: undo · Back: keep it"))
    screen.brief = tr("OK: undo")
    if (yield from _agreed(banker, screen, quick)):
        yield from _take_back(banker, receipt, is_rewind=False)


def rewind(banker: "Banker[S]") -> "Dialogue[None]":
    """Takes back the last receipt as a correction, whatever it is."""
    if banker.receipt is None or banker.journal.head.count() < 2:
        yield from ask(banker)  # At the start of a game, only a rematch can be taken back.
        return
    yield from banker.ui.confirm(_question(tr("Rewind this?"), banker.receipt, tr("OK: rewind · Back: keep it")))
    yield from _take_back(banker, banker.receipt, is_rewind=True)


def _take_back(banker: "Banker[S]", receipt: "Receipt[S]", is_rewind: bool) -> "Dialogue[None]":
    head = banker.journal.undone()
    was_correction = bool(receipt.note.kind.traits & CORRECTS)
    head.corrections = head.corrections + 1 if is_rewind else max(0, head.corrections - was_correction)
    yield from banker.save(head)
    undone, banker.game = banker.game, banker.copy()
    banker.set_clock(head.seconds)
    banker.refresh()
    banker.page, banker.recorded_at, banker.taken_back = HOME, -1, True
    banker.news, banker.ui.tune = tr("Undone"), sounds.UNDONE
    moves = receipt.rows_of_undo(undone, banker.game)
    count = rows.page_count(moves)
    if count:
        titles = [tr("Undone: move these") + (" %d/%d" % (at + 1, count)) * (count > 1) for at in range(count)]
        yield from pages.show(banker, [rows.page(title, moves, at, banker.names) for at, title in enumerate(titles)])
