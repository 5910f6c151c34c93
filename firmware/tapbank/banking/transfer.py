"""The house rule of a plain payment between any two players, or a player and the bank."""

from tapbank import cards
from tapbank.banking import pictures, rules
from tapbank.banking.receipts import party_name
from tapbank.banking.state import BANK
from tapbank.events import DOWN, OK, UP
from tapbank.ui import icons
from tapbank.ui.screen import Screen, message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.table import Table
    from tapbank.events import Dialogue

_LIMIT = 10_000


def _party(table: "Table", question: str, other: "int | None") -> "Dialogue[int]":
    screen = message(tr("Transfer money"), question, tr("Tap a card · OK: the bank"), icons.CARD)
    while True:
        event = yield from table.ui.ask_card(screen, table.game.players)
        party = BANK if event == OK else event
        if event != OK and not cards.is_bank(event):
            table.ui.refuse(tr("Tap a bank card now."))
        elif party == other:
            table.ui.refuse(tr("{0} cannot be both payer and payee.", party_name(party)))
        else:
            return party


def _step(amount: int) -> int:
    return 10 if amount < 200 else 50 if amount < 1000 else 100


def run(table: "Table") -> "Dialogue[None]":
    payer = yield from _party(table, tr("Who pays?"), None)
    payee = yield from _party(table, tr("Who collects?"), payer)
    title = tr("{0} pays {1}", party_name(payer), party_name(payee))
    amount = 100
    while True:
        screen = Screen(
            title, tr("OK: pay · Back: cancel"), pictures.draw_amount, payer, amount, tr("Up or Down: amount"), ""
        )
        event = yield from table.ui.ask(screen)
        if event == UP:
            amount = min(_LIMIT, amount + _step(amount))
        elif event == DOWN:
            amount = max(10, amount - _step(amount - 1))
        elif event != OK:
            table.ui.refuse(tr("Press OK for yes, or Back for no."))
        elif (yield from table.transact(rules.transfer, payer, payee, amount)):
            return
