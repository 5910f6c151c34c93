"""The end of a game: the winner, and then the statistics."""

from tapbank import cards
from tapbank.banking.rules import kinds
from tapbank.banking.views import screens
from tapbank.engine.money import history
from tapbank.engine.money.transactions import CORRECTS
from tapbank.inputs import DOWN, HOLD, OK, SHORT_HOLD, UP
from tapbank.loader import Feature
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tapbank.banking.dialogues.banker import G, UltimateBanker
    from tapbank.banking.dialogues.menu import GameMenu
    from tapbank.inputs import Dialogue
    from tapbank.ui.screen import Screen

_STATISTICS: "Feature[Callable[[UltimateBanker[Any]], Dialogue[list[Screen]]]]" = Feature(
    "tapbank.banking.dialogues.statistics", "pages_of"
)


def _ending(banker: "UltimateBanker[G]") -> int:
    """The index of the entry that ended the game. Only corrections can follow it."""
    index = banker.journal.head.count() - 1
    while (receipt := banker.receipt_at(index)) and receipt.note.kind.traits & CORRECTS:
        index -= 1
    return index


def _last_receipt(banker: "UltimateBanker[G]", index: int) -> "list[Screen]":
    """The one that a bankruptcy or the clock took off the screen."""
    receipt = banker.receipt_at(index)
    if receipt and receipt.note.kind is kinds.TIME_UP:
        receipt = banker.receipt_at(index - 1)
    return receipt.pages() if receipt and receipt.note.kind not in (kinds.END, kinds.START) else []


def show(banker: "UltimateBanker[G]", menu: "GameMenu[G]") -> "Dialogue[None]":
    index, corrections = _ending(banker), banker.journal.head.corrections
    ending = banker.receipt_at(index)
    pages = [screens.winner_page(banker.game, ending.title if ending else "")]
    page = 0
    while True:
        screen = pages[page]
        screen.hint, screen.brief = tr("OK: more · Down: menu"), ""
        if corrections and not page:
            screen.brief = tr("Corrections: {0}", corrections)
            screen.hint = screen.brief + " · " + tr("OK: more")
        given = yield from banker.ui.rest(screen, offers_undo=True)
        if given in (UP, DOWN):
            yield from menu.run()
            return
        if given in (HOLD, SHORT_HOLD):
            yield from banker.leave() if given == HOLD else history.undo(banker, quick=True)
            return
        if cards.is_card(given):
            banker.ui.refuse(tr("The game is over."))
        elif given != OK:
            page = 0
        else:
            if len(pages) == 1:
                with _STATISTICS as pages_of:
                    pages += yield from pages_of(banker)
                pages += _last_receipt(banker, index)
            page = (page + 1) % len(pages)
