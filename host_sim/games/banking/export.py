"""A banking game's receipts as CSV."""

import csv
import io
import re
from collections.abc import Mapping

from tapbank import cards
from tapbank.banking.rules.cards import EVENTS
from tapbank.engine.money.transactions import BANK, NO_EVENT
from tapbank.host_sim.games.banking import ledger
from tapbank.store.journal import Journal

# A spreadsheet that splits at semicolons starts a new cell after one.
_FORMULA = re.compile(r'(^|[;\t])(?=[\s"]*[=+\-@])')


def _as_text(cell: object) -> object:
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell


def _party(party: int) -> str:
    return "bank" if party == BANK else cards.TOKENS[party]


def as_csv(journal: Journal, settings: Mapping[str, str]) -> str:
    setup = journal.head.setup
    names = ledger.names(setup, settings)
    receipts = [(index, ledger.receipt(entry, setup, names)) for index, entry in journal.entries()]
    players = receipts[0][1].game.players if receipts else ()
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(
        ["number", "kind", "player", "payer", "payee", "amount", "deed", "name", "event", "receipt"]
        + [f"{cards.TOKENS[player]} cash" for player in players]
    )
    for index, receipt in receipts:
        note = receipt.note
        row = [index + 1, note.kind.id, "" if note.player == BANK else cards.TOKENS[note.player]]
        row += [*map(_party, note.parties()), note.amount] if note.kind.flow else ["", "", ""]
        row += [note.deed, receipt.names[note.deed - 1]] if note.deed else ["", ""]
        row += ["" if note.event == NO_EVENT else EVENTS[note.event][0], " · ".join(receipt.lines())]
        writer.writerow([_as_text(cell) for cell in row] + [receipt.game.cash[player] for player in players])
    return output.getvalue()
