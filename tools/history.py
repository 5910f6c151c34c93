"""A banking game's receipts as CSV."""

import csv
import io
import re

from tapbank import cards
from tapbank.banking.state import BANK, NO_EVENT
from tapbank.host_sim.errors import UserError
from tapbank.tools.device.backups import Saved

# A spreadsheet that splits at semicolons starts a new cell after one.
_FORMULA = re.compile(r'(^|[;\t])(?=[\s"]*[=+\-@])')


def _as_text(cell: object) -> object:
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell


def _party(party: int) -> str:
    return "bank" if party == BANK else cards.TOKENS[party]


def as_csv(saved: Saved) -> str:
    if saved.journals["banking"].value is None:
        raise UserError("this unit has no banking game yet")
    receipts = list(saved.banking_receipts())
    players = receipts[0][1].game.players if receipts else ()
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(
        ["number", "kind", "player", "payer", "payee", "amount", "deed", "name", "event", "receipt"]
        + [f"{cards.TOKENS[player]} cash" for player in players]
    )
    for index, receipt in receipts:
        note = receipt.note
        row = [index + 1, note.kind, "" if note.player == BANK else cards.TOKENS[note.player]]
        row += [_party(receipt.payer), _party(receipt.payee), note.amount] if receipt.has_money else ["", "", ""]
        row += [note.deed, receipt.names[note.deed - 1]] if note.deed else ["", ""]
        row += ["" if note.event == NO_EVENT else cards.EVENTS[note.event][0], " · ".join(receipt.lines())]
        writer.writerow([_as_text(cell) for cell in row] + [receipt.game.cash[player] for player in players])
    return output.getvalue()
