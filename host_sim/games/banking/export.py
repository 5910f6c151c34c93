"""A banking game's receipts as CSV."""

from collections.abc import Mapping

from tapbank.banking.guided.rules import ROLL
from tapbank.banking.rules.cards import EVENTS
from tapbank.banking.views.receipts import UltimateReceipt
from tapbank.host_sim.games.banking import ledger
from tapbank.host_sim.games.money.export import Row, party, rows_as_csv
from tapbank.money.rules import common
from tapbank.money.rules.transactions import BANK, FREE_PARKING_POT, GAP, NO_EVENT
from tapbank.store.journal import Journal

_FURTHER = ["not in cash", "also paid", "by bank", "by pot"]


def _money(receipt: UltimateReceipt) -> tuple[list[object], list[object]]:
    """The payment, and the `_FURTHER` cells that make it add up to the balances."""
    note, before, after = receipt.note, receipt.before, receipt.game
    (payer, payee), amount = receipt.parties, note.amount
    if note.kind in (GAP, common.START):
        return [""] * 3, [""] * 4
    if note.kind is ROLL and amount:  # the fine of a third miss
        payer, payee = note.player, payee if payee == FREE_PARKING_POT else BANK
    in_cash = min(amount, before.cash[payer]) if payer in before.players else amount
    extra = {p: after.cash[p] - before.cash[p] + in_cash * ((p == payer) - (p == payee)) for p in after.players}
    from_pot = before.pot - after.pot + amount * ((payee == FREE_PARKING_POT) - (payer == FREE_PARKING_POT))
    gainer = max(extra, key=extra.__getitem__)
    if not (note.kind.flow or amount):  # a roll, which may bring GO money or the pot
        if not extra[gainer]:
            return [""] * 3, [""] * 4
        return ["pot" if from_pot else "bank", party(gainer), extra[gainer]], [""] * 4
    further = [amount - in_cash, party(gainer) * bool(extra[gainer]), extra[gainer] - from_pot, from_pot]
    return [party(payer), party(payee), amount], [cell or "" for cell in further]


def as_csv(journal: Journal, settings: Mapping[str, str]) -> str:
    setup = journal.head.setup
    names = ledger.names(journal.head, settings)
    receipts = [(index, ledger.receipt(entry, setup, names)) for index, entry in journal.entries()]
    rows = []
    for index, receipt in receipts:
        event, (payment, further) = receipt.note.event, _money(receipt)
        rows.append(Row(index, receipt, payment, "" if event == NO_EVENT else EVENTS[event][0], further))
    return rows_as_csv(rows, _FURTHER)
