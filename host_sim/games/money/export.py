"""A money game's receipts as CSV."""

import csv
import io
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from tapbank import cards
from tapbank.money.rules.transactions import BANK, FREE_PARKING_POT
from tapbank.money.views.receipts import Receipt

# A spreadsheet that splits at semicolons starts a new cell after one.
_FORMULA = re.compile(r'(^|[;\t])(?=[\s"]*[=+\-@])')


class Row(NamedTuple):
    entry: int
    receipt: "Receipt[Any]"
    payment: Sequence[object]  # the payer, the payee and the amount
    event: str = ""
    further: Sequence[object] = ()


def _as_text(cell: object) -> object:
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell


def party(who: int) -> str:
    return {BANK: "bank", FREE_PARKING_POT: "pot"}.get(who) or cards.TOKENS[who]


def rows_as_csv(rows: Sequence[Row], further: Sequence[str] = ()) -> str:
    """`further` are the headings of a game's own columns."""
    players = list(dict.fromkeys(player for row in rows for player in row.receipt.game.players))
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    headings = ["number", "kind", "player", "payer", "payee", "amount", "deed", "name", "event", "receipt"]
    writer.writerow([*headings, *(f"{cards.TOKENS[player]} cash" for player in players), *further])
    for row in rows:
        receipt, note = row.receipt, row.receipt.note
        cells = [row.entry + 1, note.kind.id, "" if note.player == BANK else cards.TOKENS[note.player], *row.payment]
        cells += [note.deed, receipt.names[note.deed - 1]] if note.deed else ["", ""]
        cells += [row.event, " · ".join(receipt.lines())]
        writer.writerow([*map(_as_text, cells), *(receipt.game.cash[player] for player in players), *row.further])
    return output.getvalue()
