"""Ordinary play: where a card at home leads."""

from tapbank.banking.dialogues import event_cards, landing
from tapbank.banking.dialogues.banker import G, UltimateBanker
from tapbank.banking.dialogues.menu import UltimateMenu
from tapbank.banking.rules.cards import event_number
from tapbank.banking.views.receipts import UltimateReceipt
from tapbank.inputs import OK
from tapbank.money.rules.streets import DEED_CARDS, deed_number
from tapbank.typed import generic_base
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.inputs import Dialogue
    from tapbank.money.rules.transactions import Note


@generic_base
class OrdinaryPlay(UltimateBanker[G]):
    """A mode overrides the methods whose names have no underscore."""

    def make_receipt(self, note: "Note", before: "G", after: "G") -> UltimateReceipt:
        return UltimateReceipt(note, before, after, self.names)

    def menu(self) -> "UltimateMenu[G]":
        return UltimateMenu[G](self)

    def act(self, given: int) -> "Dialogue[int | None]":
        if given == OK:
            self.page = 0
        elif given in DEED_CARDS:
            return (yield from landing.deed_page(self, deed_number(given)))
        else:
            yield from event_cards.follow(self, event_number(given), tr("Back: cancel the Event"))
        return None
