"""What a transaction's receipt says: who paid whom, why, and which house moves where."""

from tapbank.banking import words
from tapbank.banking.state import BANK, GUIDED, NO_EVENT
from tapbank.ui import sounds
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.banking.state import Game, Note

# {0} is the player and {1} the other one.
TITLE_TEXT = {
    "start": "The game starts",
    "go": "{0} gets GO money",
    "location": "{0} pays for Location",
    "buy": "{0} buys a deed",
    "auction": "{0} wins the auction",
    "no-bids": "Nobody bid",
    "rent": "{0} pays {1} rent",
    "no-rent": "No rent: {1} is in jail",
    "raise": "{0} raises the rent",
    "jail": "{0} goes to jail",
    "pay": "{0} pays to leave jail",
    "doubles": "{0} leaves jail",
    "miss": "{0} stays in jail",
    "fine": "{0} pays the jail fine",
    "swap": "{0} and {1} swap",
    "pair": "{0} and {1} collect",
    "tax": "{0} pays tax",
    "end": "The game is ended",
    "time-up": "Time is up",
    "transfer": "{0} pays {1}",
    "parking": "{0} takes the pot",
    "roll": "{0} rolls {1}",
    "draw": "{0} draws an Event",
    "stay": "{0} stays",
}
DETAIL_TEXT = {
    "location": "Move to any deed, and tap it",
    "jail": "Move the token to jail",
    "doubles": "Doubles! Move by that roll",
    "fine": "Third miss: move by that roll",
    "no-rent": "The level stays.",
    "no-bids": "The deed stays unowned.",
    "no-effect": "It cannot be followed, so nothing happens.",
    "gridlock": "Everyone who is not in jail moves to Free Parking.",
}
_PAYS = ("location", "buy", "auction", "rent", "pay", "fine", "tax", "transfer")
_GETS = ("go", "parking", "pair")


def party_name(party: int) -> str:
    return tr("Bank") if party == BANK else token_name(party)


class Receipt:
    """`rows` follow the first page: texts, and houses to move as (deed, new level)."""

    def __init__(self, note: "Note", before: "Game", after: "Game", names: "Sequence[str]") -> None:
        self.note = note
        self.game = after
        self.names = names
        kind = note.kind
        self.has_money = kind in _PAYS or kind in _GETS
        self.payer, self.payee = (note.player, note.other) if kind in _PAYS else (BANK, note.player)
        other = after.dice[0] + after.dice[1] if kind == "roll" else party_name(note.other)
        self.title = tr(TITLE_TEXT[kind], party_name(note.player), other) if kind in TITLE_TEXT else ""
        self.subject = words.deed_title(names, note.deed) if note.deed else ""
        self.detail = tr(DETAIL_TEXT[kind]) if kind in DETAIL_TEXT and not (kind == "location" and note.deed) else ""
        if note.event != NO_EVENT:
            if self.title:
                self.subject = self.subject or words.event_title(note.event)
            else:
                self.title = words.event_title(note.event)
                self.subject = ""
            if kind in ("cheap-rent", "draw"):
                self.detail = words.effect_text(note.event)
        if kind == "miss":
            self.detail = tr("Miss {0} of 3", after.jail[note.player] - 1)
        self.rows: "list[str | tuple[int, int]]" = []
        if kind == "start":
            self.detail = tr("Everyone has {0}", money(note.amount))
            if after.has_house_rules():
                from tapbank.banking import house_rules

                self.rows += house_rules.describe(after)
        elif kind in ("roll", "fine") and after.options & GUIDED:
            from tapbank.banking import moves

            self.subject, self.detail = moves.describe(note, before, after, names)
        if before.deeds != after.deeds:
            self._list_deeds(before, after)
        if kind == "levels" and not self.rows:
            self.detail = tr("No house can move any further.")
        if after.bankrupt != before.bankrupt:
            self.detail = self.subject = tr("{0} is bankrupt", token_name(after.bankrupt))
        # With one house to move, the first page can say so itself.
        self.one_house = kind != "levels" and self.rows == [(note.deed, note.deed and after.level(note.deed))]

    def _list_deeds(self, before: "Game", after: "Game") -> None:
        houses: "list[str | tuple[int, int]]" = []
        old, new = before.deeds, after.deeds
        for at in range(22):
            if old[at] == new[at]:
                continue
            deed = at + 1
            owner = before.owner(deed)
            if owner not in (BANK, after.owner(deed)):
                self.rows.append(tr("Deed {0} goes to {1}", deed, party_name(after.owner(deed))))
            if before.level(deed) != after.level(deed):
                houses.append((deed, after.level(deed)))
        if before.bonuses != after.bonuses:
            self.rows.append(tr("The colour group is complete!"))
        self.rows += houses

    def tune(self) -> "tuple[int, ...]":
        kind = self.note.kind
        if self.game.ended:
            return sounds.WON
        if kind in ("buy", "auction"):
            return sounds.BOUGHT
        if kind in ("jail", "miss"):
            return sounds.JAILED
        if kind in ("roll", "draw"):
            return sounds.DICE
        return sounds.PAID if kind in _PAYS else sounds.RECEIVED if kind in _GETS else sounds.CHANGED

    def lines(self) -> "list[str]":
        """The receipt as text."""
        lines = [self.title + (" " + money(self.note.amount) if self.has_money else ""), self.subject]
        if self.detail != self.subject:
            lines.append(self.detail)
        for row in self.rows:
            if isinstance(row, str):
                lines.append(row)
            else:
                lines.append(tr("House {0} to level {1}", *row) if row[1] else tr("House {0} comes off", row[0]))
        return [line for line in lines if line]
