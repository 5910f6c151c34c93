"""A classic game's receipts as CSV: a row for each payment, so that a receipt may have several."""

from collections.abc import Mapping

from tapbank.classic.rules import actions, kinds
from tapbank.classic.views.receipts import ClassicReceipt
from tapbank.host_sim.games.classic import ledger
from tapbank.host_sim.games.money.export import Row, party, rows_as_csv
from tapbank.money.rules import common
from tapbank.money.rules.transactions import BANK, GAP
from tapbank.store.journal import Journal

Payment = tuple[int, int, int]  # the payer, the payee and the amount


def _announced(receipt: ClassicReceipt) -> list[Payment]:
    note = receipt.note
    others = [other for other in actions.others(receipt.before, note.player) if other not in receipt.fallen]
    if note.kind is kinds.COLLECT_EACH:
        return [(other, note.player, note.amount) for other in others]
    if note.kind is kinds.PAY_EACH and not receipt.is_short():
        return [(note.player, other, note.amount) for other in others]
    return [(*receipt.parties, receipt.paid)] if note.kind.flow else []


def _payments(receipt: ClassicReceipt) -> list[Payment]:
    """The rest went to or from the bank: money that was raised, a trade's fees, and a bankrupt player's share."""
    if receipt.note.kind in (GAP, common.START):
        return []
    payments = _announced(receipt)
    for player in dict.fromkeys(receipt.before.players + receipt.game.players):
        announced = sum(amount * ((payee == player) - (payer == player)) for payer, payee, amount in payments)
        if rest := receipt.game.cash[player] - receipt.before.cash[player] - announced:
            payments.append((BANK, player, rest) if rest > 0 else (player, BANK, -rest))
    return payments


def as_csv(journal: Journal, settings: Mapping[str, str]) -> str:
    names, rows = ledger.names(journal.head, settings), []
    for index, entry in journal.entries():
        receipt = ledger.receipt(entry, journal.head.setup, names)
        cells: list[list[object]] = [
            [party(payer), party(payee), amount] for payer, payee, amount in _payments(receipt)
        ]
        rows += [Row(index, receipt, payment) for payment in cells or [["", "", ""]]]
    return rows_as_csv(rows)
