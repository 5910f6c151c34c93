"""A banking game's receipts as CSV."""

import csv
import io
import re
from collections.abc import Mapping

from tapbank import cards
from tapbank.banking.guided.turns import ROLL
from tapbank.banking.rules import kinds
from tapbank.banking.rules.cards import EVENTS
from tapbank.banking.views.receipts import Receipt
from tapbank.engine.money.transactions import BANK, FREE_PARKING_POT, GAP, NO_EVENT
from tapbank.host_sim.games.banking import ledger
from tapbank.store.journal import Journal

# A spreadsheet that splits at semicolons starts a new cell after one.
_FORMULA = re.compile(r'(^|[;\t])(?=[\s"]*[=+\-@])')


def _as_text(cell: object) -> object:
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell


_FURTHER = ["not in cash", "also paid", "by bank", "by pot"]


def _party(party: int) -> str:
    return {BANK: "bank", FREE_PARKING_POT: "pot"}.get(party) or cards.TOKENS[party]


def _money(receipt: Receipt) -> tuple[list[object], list[object]]:
    """The payment, and the `_FURTHER` cells that make it add up to the balances."""
    note, before, after = receipt.note, receipt.before, receipt.game
    (payer, payee), amount = receipt.parties, note.amount
    if note.kind in (GAP, kinds.START):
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
        return ["pot" if from_pot else "bank", _party(gainer), extra[gainer]], [""] * 4
    further = [amount - in_cash, _party(gainer) * bool(extra[gainer]), extra[gainer] - from_pot, from_pot]
    return [_party(payer), _party(payee), amount], [cell or "" for cell in further]


def as_csv(journal: Journal, settings: Mapping[str, str]) -> str:
    setup = journal.head.setup
    names = ledger.names(setup, settings)
    receipts = [(index, ledger.receipt(entry, setup, names)) for index, entry in journal.entries()]
    players = list(dict.fromkeys(player for _, receipt in receipts for player in receipt.game.players))
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(
        ["number", "kind", "player", "payer", "payee", "amount", "deed", "name", "event", "receipt"]
        + [f"{cards.TOKENS[player]} cash" for player in players]
        + _FURTHER
    )
    for index, receipt in receipts:
        note, (payment, further) = receipt.note, _money(receipt)
        row: list[object] = [index + 1, note.kind.id, "" if note.player == BANK else cards.TOKENS[note.player]]
        row += payment
        row += [note.deed, receipt.names[note.deed - 1]] if note.deed else ["", ""]
        row += ["" if note.event == NO_EVENT else EVENTS[note.event][0], " · ".join(receipt.lines())]
        writer.writerow([_as_text(cell) for cell in row] + [receipt.game.cash[player] for player in players] + further)
    return output.getvalue()
