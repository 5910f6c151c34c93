"""The house rule of a plain payment between any two players, or a player and the bank."""

from tapbank import cards
from tapbank.banking.rules import actions
from tapbank.engine.money import amounts
from tapbank.engine.money.amounts import party_name
from tapbank.engine.money.transactions import BANK
from tapbank.inputs import OK
from tapbank.ui import icons, picker
from tapbank.ui.screen import message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.dialogues.banker import G, UltimateBanker
    from tapbank.inputs import Dialogue


def _party(banker: "UltimateBanker[G]", question: str, other: "int | None") -> "Dialogue[int]":
    screen = message(tr("Transfer money"), question, tr("Tap a card · OK: the bank"), icons.CARD)
    while True:
        given = yield from picker.ask_card(banker.ui, screen, banker.game.players)
        party = BANK if given == OK else given
        if given != OK and not cards.is_bank(given):
            banker.ui.refuse(tr("Tap a bank card now."))
        elif party == other:
            banker.ui.refuse(tr("{0} cannot be both payer and payee.", party_name(party)))
        else:
            return party


def run(banker: "UltimateBanker[G]") -> "Dialogue[None]":
    payer = yield from _party(banker, tr("Who pays?"), None)
    payee = yield from _party(banker, tr("Who collects?"), payer)
    title = tr("{0} pays {1}", party_name(payer), party_name(payee))
    amount = 100
    while True:
        amount = yield from amounts.ask(banker.ui, title, payer, amount)
        if (yield from banker.transact(actions.transfer, payer, payee, amount)):
            return
