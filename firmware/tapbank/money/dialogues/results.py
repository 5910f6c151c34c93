"""The end of a game: the winner, and then the statistics."""

from tapbank import cards
from tapbank.inputs import DOWN, HOLD, OK, SHORT_HOLD, UP
from tapbank.loader import Feature
from tapbank.money.rules import common
from tapbank.money.rules.transactions import CORRECTS
from tapbank.money.views import standings
from tapbank.ui.screen import OFFERS_UNDO, RESTING
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.dialogues.banker import Banker
    from tapbank.money.dialogues.tally import Statistics
    from tapbank.money.rules.state import S, State
    from tapbank.money.views.receipts import Receipt
    from tapbank.typed import Any, Callable, Dialogue, Sequence
    from tapbank.ui.screen import Screen

_COUNT: "Feature[Callable[[Banker[Any]], Dialogue[Statistics]]]" = Feature("tapbank.money.dialogues.tally", "count")
_PAGES: "Feature[Callable[[State, Statistics, Sequence[str]], list[Screen]]]" = Feature(
    "tapbank.money.views.statistics", "pages_of"
)


def _ending(banker: "Banker[S]") -> "tuple[int, Receipt[S] | None]":
    """Returns the index and the receipt of the entry that ended the game. Only corrections follow it."""
    index, receipt = banker.journal.head.count() - 1, banker.receipt
    while receipt and receipt.note.kind.traits & CORRECTS:
        index -= 1
        receipt = banker.receipt_at(index)
    return index, receipt


def _last_receipt(banker: "Banker[S]", index: int) -> "list[Screen]":
    """Returns the pages of the receipt that a bankruptcy or the clock took off the screen."""
    receipt = banker.receipt_at(index)
    if receipt and receipt.note.kind is common.TIME_UP:
        receipt = banker.receipt_at(index - 1)
    return receipt.pages() if receipt and receipt.note.kind not in (common.END, common.START) else []


def _cause(ending: "Receipt[S]") -> str:
    bankrupt = [player for player in ending.before.players if ending.game.is_bankrupt(player)]
    return tr("{0} is bankrupt", token_name(bankrupt[-1])) if bankrupt else ending.title


def show(banker: "Banker[S]") -> "Dialogue[int]":
    """Shows the results until a button asks for the menu, an undo or a new game, and returns that input."""
    (index, ending), corrections = _ending(banker), banker.journal.head.corrections
    pages = [standings.winner_page(banker.game, _cause(ending) if ending else "")]
    page = 0
    while True:
        screen = pages[page]
        screen.hint, screen.brief = tr("OK: more · Down: menu"), ""
        if corrections and not page:
            screen.brief = tr("Corrections: {0}", corrections)
            screen.hint = screen.brief + " · " + tr("OK: more")
        given = yield from banker.ui.wait(screen, 0, RESTING | OFFERS_UNDO)
        if given in (UP, DOWN, HOLD, SHORT_HOLD):
            return given
        if cards.is_card(given):
            banker.ui.refuse(tr("The game is over."))
        elif given != OK:
            page = 0
        else:
            if len(pages) == 1:
                with _COUNT as count:
                    figures = yield from count(banker)
                with _PAGES as pages_of:
                    pages += pages_of(banker.game, figures, banker.names)
                pages += _last_receipt(banker, index)
            page = (page + 1) % len(pages)
