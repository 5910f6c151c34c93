"""Pages that need no answer, such as a receipt that home is not about to show."""

from tapbank.inputs import NOTHING, OK, TIMEOUT
from tapbank.money.rules import common
from tapbank.ui.screen import OFFERS_UNDO
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.dialogues.banker import Banker
    from tapbank.money.rules.state import S
    from tapbank.money.rules.transactions import Note
    from tapbank.typed import Callable, Dialogue, Sequence
    from tapbank.ui.screen import Screen

_PAGE_MS = 4000
_FRESH_S = 30  # A receipt as new as this may not have been read.
_EXTRA_TIME_S = 300


def show(banker: "Banker[S]", pages: "Sequence[Screen]", last_hint: str = "") -> "Dialogue[None]":
    """Any input that does not turn a page acts as on the screen that follows the pages."""
    ui, ended = banker.ui, banker.game.ended
    ok_turns_pages = ended or banker.turns.ok_turns_pages
    by_itself = len(pages) > 1 and not ok_turns_pages
    page, start, turn_ms = 0, ui.now(), _PAGE_MS * (3 if ui.large else 1)
    while True:
        screen, last = pages[page], page + 1 == len(pages)
        own = OK if ended or (ok_turns_pages and not last) else NOTHING
        if own == OK:
            screen.brief = tr("OK: the results") if last else tr("OK: more ({0} of {1})", page + 1, len(pages))
            screen.hint = (last and last_hint) or screen.brief
        elif not ok_turns_pages:
            screen.hint = screen.brief = ""
        ms = turn_ms if by_itself else banker.stay_ms()
        given = yield from ui.glance(banker.turns.with_next_step(screen, True), ms, (own,), OFFERS_UNDO)
        if given == TIMEOUT and by_itself and ui.since(start) < max(banker.stay_ms(), turn_ms * len(pages)):
            page = (page + 1) % len(pages)
        elif given == own and not last:
            page += 1
        else:
            return


def transact_and_show(banker: "Banker[S]", rule: "Callable[..., Note]", *values: int) -> "Dialogue[bool]":
    """Makes a transaction outside the turn, and shows its receipt even if a landing or the results come next."""
    was_between_turns = banker.game.is_between_turns()
    done = yield from banker.transact(rule, *values)
    if done and banker.receipt and not (was_between_turns and banker.game.is_between_turns()):
        yield from show(banker, banker.receipt.pages())
    return done


def end_on_time(banker: "Banker[S]") -> "Dialogue[None]":
    last = banker.receipt if 0 <= banker.recorded_at >= banker.unit.seconds - _FRESH_S else None
    banker.unit.wake()
    banker.set_clock(banker.game.minutes * 60 - _EXTRA_TIME_S)  # The game goes on if its end is undone or not saved.
    yield from banker.transact(common.end, common.TIME_UP)
    if last:
        yield from show(banker, last.pages(), tr("Time is up · OK: the results"))
