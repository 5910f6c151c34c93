"""The house rule of a plain payment between any two players, or a player and the bank."""

from tapbank.banking.rules import actions
from tapbank.money.dialogues.amount_entry import AmountEntry
from tapbank.money.dialogues.parties import ask_party
from tapbank.money.views.amounts import party_name
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.dialogues.banker import G, UltimateBanker
    from tapbank.typed import Dialogue


def run(banker: "UltimateBanker[G]") -> "Dialogue[None]":
    payer = yield from ask_party(banker, tr("Transfer money"), tr("Who pays?"), True)
    while (payee := (yield from ask_party(banker, tr("Transfer money"), tr("Who collects?"), True))) == payer:
        banker.ui.refuse(tr("{0} cannot be both payer and payee.", party_name(payer)))
    title = tr("{0} pays {1}", party_name(payer), party_name(payee))
    entry, amount = AmountEntry(banker.unit, banker.game, title, payer), 100
    while True:
        amount = yield from entry.by_steps(amount, tr("OK: pay · Back: cancel"))
        if (yield from banker.transact(actions.transfer, payer, payee, amount)):
            return
