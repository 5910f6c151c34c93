"""The end of a game: the winner, and then the statistics."""

from tapbank import cards
from tapbank.banking.views import screens
from tapbank.inputs import DOWN, HOLD, OK, UP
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


def show(banker: "UltimateBanker[G]", menu: "GameMenu[G]") -> "Dialogue[None]":
    pages = [screens.winner_page(banker.game, banker.receipt.title if banker.receipt else "")]
    page = 0
    while True:
        pages[page].hint = tr("OK: more · Down: menu")
        given = yield from banker.ui.rest(pages[page])
        if given in (UP, DOWN, HOLD):
            yield from banker.leave() if given == HOLD else menu.run()
            return
        if cards.is_card(given):
            banker.ui.refuse(tr("The game is over."))
        elif given != OK:
            page = 0
        else:
            if len(pages) == 1:
                with _STATISTICS as pages_of:
                    pages += yield from pages_of(banker)
            page = (page + 1) % len(pages)
