"""What a transaction's receipt says: who paid whom, why, and which house moves where."""

from tapbank.banking.rules import kinds
from tapbank.banking.views import house_rules, receipt_pages, titles
from tapbank.engine.money.amounts import party_name
from tapbank.engine.money.transactions import BANK, NO_EVENT
from tapbank.ui import icons
from tapbank.ui.screen import ROWS, Screen, message
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.banking.rules.state import Game
    from tapbank.engine.money.transactions import Note


class Receipt:
    """`rows` follow the first page: texts, and houses to move as (deed, new level)."""

    def __init__(self, note: "Note", before: "Game", after: "Game", names: "Sequence[str]") -> None:
        self.note = note
        self.game = after
        self.names = names
        kind = note.kind
        self.title = tr(kind.title, party_name(note.player), party_name(note.other))
        self.subject = titles.deed_title(names, note.deed) if note.deed else ""
        self.detail = kind.detail and tr(kind.detail)
        if note.event != NO_EVENT:
            if self.title:
                self.subject = self.subject or titles.event_title(note.event)
            else:
                self.title = titles.event_title(note.event)
                self.subject = ""
            if kind.traits & kinds.TELLS_EFFECT:
                self.detail = titles.effect_text(note.event)
        self.rows: "list[str | tuple[int, int]]" = []
        if before.deeds != after.deeds:
            self._list_deeds(before, after)
        self.explain()
        if after.bankrupt != before.bankrupt:
            self.detail = self.subject = tr("{0} is bankrupt", token_name(after.bankrupt))
        self._own_pages = 0 if kind.traits & kinds.LIST_FIRST and self.rows else 1
        # With one house to move, the first page can say so itself.
        self._one_house = self._own_pages and self.rows == [(note.deed, note.deed and after.level(note.deed))]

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

    def explain(self) -> None:
        """Adds what depends on the state, and so cannot stand in the kind's row."""
        note, game = self.note, self.game
        if note.kind is kinds.MISS:
            self.detail = tr("Miss {0} of 3", game.jail[note.player] - 1)
        elif note.kind is kinds.START:
            self.detail = tr("Everyone has {0}", money(note.amount))
            self.rows += house_rules.describe(game)
        elif note.kind is kinds.LEVELS and not self.rows:
            self.detail = tr("No house can move any further.")

    def one_house_hint(self, level: int) -> str:
        return tr("Put house {0} on level {1}", self.note.deed, level)

    def houses_hint(self) -> str:
        return tr("Move the houses, and play on")

    def page_count(self) -> int:
        return self._own_pages + (0 if self._one_house else (len(self.rows) + ROWS - 1) // ROWS)

    def page(self, number: int) -> Screen:
        pages = self.page_count()
        hint = tr("OK: more ({0} of {1})", number + 1, pages) if number + 1 < pages else ""
        first = (number - self._own_pages) * ROWS
        if first >= 0:
            if not hint and not isinstance(self.rows[-1], str):
                hint = self.houses_hint()
            return Screen(self.title, hint, receipt_pages.draw_rows, self.rows[first : first + ROWS], self.names)
        if self._one_house:
            hint = self.one_house_hint(self.game.level(self.note.deed))
        elif hint and not isinstance(self.rows[-1], str):
            hint = tr("OK: see the houses to move")
        return self.first_page(hint)

    def first_page(self, hint: str) -> Screen:
        note, game = self.note, self.game
        if note.kind.flow:
            return Screen(self.title, hint, receipt_pages.draw_money, note, game, self.subject or self.detail)
        if note.kind is kinds.RAISE:
            return Screen(self.title, hint, receipt_pages.draw_raise, note, game, bool(self.rows), self.subject)
        text = "\n".join([line for line in (self.subject, self.detail) if line]) or self.title
        return message(self.title, text, hint, None if note.player == BANK or note.deed else icons.TOKENS[note.player])

    def lines(self) -> "list[str]":
        """The receipt as text."""
        lines = [self.title + (" " + money(self.note.amount) if self.note.kind.flow else ""), self.subject]
        if self.detail != self.subject:
            lines.append(self.detail)
        for row in self.rows:
            if isinstance(row, str):
                lines.append(row)
            else:
                lines.append(tr("House {0} to level {1}", *row) if row[1] else tr("House {0} comes off", row[0]))
        return [line for line in lines if line]
