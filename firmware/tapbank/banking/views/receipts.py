"""What a transaction's receipt says: who paid whom, why, and which house moves where."""

from tapbank.banking.box import event_title
from tapbank.banking.rules import kinds
from tapbank.banking.rules.state import POT
from tapbank.banking.views import board_changes, house_rules, receipt_pages, titles
from tapbank.engine.money.amounts import party_name
from tapbank.engine.money.transactions import BANK, CORRECTS, FREE_PARKING_POT, NO_EVENT
from tapbank.ui import icons
from tapbank.ui.screen import Screen, message
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.banking.rules.state import Game
    from tapbank.banking.views.board_changes import Row
    from tapbank.engine.money.transactions import Note


def _parties(note: "Note", game: "Game") -> "tuple[int, int]":
    if note.kind is kinds.PARKING:
        return FREE_PARKING_POT, note.player
    if note.kind.traits & kinds.TO_THE_POT and note.amount and game.options & POT and game.bankrupt != note.player:
        return note.player, FREE_PARKING_POT
    return note.parties()


class Receipt:
    """`rows` follow the first page: texts, and the deed cards and houses to move."""

    def __init__(self, note: "Note", before: "Game", after: "Game", names: "Sequence[str]") -> None:
        self.note = note
        self.game = after
        self.names = names
        self.again = False
        self.parties = _parties(note, after)
        self.paid = note.amount  # by the payer
        self.before = before
        kind = note.kind
        self.title = tr(kind.title, party_name(note.player), party_name(note.other))
        self.subject = titles.deed_title(names, note.deed) if note.deed else ""
        self.detail = kind.detail and tr(kind.detail)
        if note.event != NO_EVENT:
            if self.title:
                self.subject = self.subject or event_title(names, note.event)
            else:
                self.title = event_title(names, note.event)
                self.subject = ""
            if kind.traits & kinds.TELLS_EFFECT:
                self.detail = titles.effect_text(note.event)
        self.rows: "list[Row]" = []
        if before.deeds != after.deeds:
            self._list_deeds(before, after)
        self.explain()
        if after.bankrupt != before.bankrupt:
            self._explain_bankruptcy(before)
        self._own_pages = 0 if kind.traits & kinds.LIST_FIRST and self.rows else 1
        # With one house to move, the first page can say so itself.
        own_house = board_changes.HOUSE, note.deed, note.deed and after.level(note.deed)
        self.one_house = bool(self._own_pages) and self.rows == [own_house]

    def _list_deeds(self, before: "Game", after: "Game") -> None:
        self.rows, houses = board_changes.between(before, after, bool(self.note.kind.traits & CORRECTS))
        if before.bonuses != after.bonuses:
            self.rows.append(tr("The colour group is complete!"))
        self.rows += houses

    def _explain_bankruptcy(self, before: "Game") -> None:
        self.paid = before.wealth(self.game.bankrupt)
        rest = money(self.note.amount - self.paid)
        self.subject = tr("{0} is bankrupt", token_name(self.game.bankrupt))
        self.detail = tr("{0} is never paid", rest) if self.note.other == BANK else tr("The bank makes up {0}", rest)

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

    def footnote(self) -> str:
        if self.again:
            return tr("Same again? Hold Back: undo" if self.note.event == NO_EVENT else "Same again? Menu: Correct")
        if self.paid != self.note.amount:
            return self.detail
        if self.note.deed and self.subject:
            return titles.street(self.names, self.note.deed, 128, numbered=True)
        return self.subject or self.detail

    def one_house_hint(self, level: int) -> str:
        return tr("Put its house on level {0}", level)

    def houses_hint(self) -> str:
        return tr("Move the houses, and play on")

    def page_count(self) -> int:
        return self._own_pages + (0 if self.one_house else board_changes.page_count(self.rows))

    def pages(self) -> "list[Screen]":
        return [self.page(number) for number in range(self.page_count())]

    def page(self, number: int) -> Screen:
        pages, has_houses = self.page_count(), bool(self.rows) and board_changes.is_house(self.rows[-1])
        if number >= self._own_pages:
            screen = board_changes.page(self.title, self.rows, number - self._own_pages, self.names)
            screen.hint = self.houses_hint() if has_houses else ""
        else:
            screen = self.first_page()
        if number + 1 < pages:
            screen.hint = screen.brief = tr("OK: more ({0} of {1})", number + 1, pages)
            if has_houses and number < self._own_pages:
                screen.hint, screen.brief = tr("OK: see the houses to move"), tr("OK: the houses")
        elif self.one_house:
            level = self.game.level(self.note.deed)
            screen.hint, screen.brief = self.one_house_hint(level), tr("House to level {0}", level)
        if self.again and not (number or self._has_footnote()):
            screen.title, screen.urgent = self.footnote(), True
        elif self.again and not number:
            screen.lead = self.footnote()
        return screen

    def _has_footnote(self) -> bool:
        return bool(self.note.kind.flow) or self.note.kind is kinds.RAISE

    def first_page(self) -> Screen:
        note = self.note
        if note.kind.flow:
            title = self.title if self.paid == note.amount else self.subject
            return Screen(title, "", receipt_pages.draw_money, self, self.footnote())
        if self._has_footnote():
            return Screen(self.title, "", receipt_pages.draw_raise, self, bool(self.rows), self.footnote())
        text = "\n".join([line for line in (self.subject, self.detail) if line])
        return message(self.title, text, "", None if note.player == BANK or note.deed else icons.TOKENS[note.player])

    def lines(self) -> "list[str]":
        """The receipt as text."""
        lines = [self.title + (" " + money(self.paid) if self.note.kind.flow else ""), self.subject, self.detail]
        payer = self.parties[0]
        if payer in self.game.players and self.before.cash[payer] < self.note.amount and self.game.cash[payer]:
            lines.append(tr("Change from the bank: {0}", money(self.game.cash[payer])))
        if self.parties[1] == FREE_PARKING_POT:
            lines.append(tr("Pot {0}", money(self.game.pot)))
        return [line for line in lines + [board_changes.as_text(row, self.names) for row in self.rows] if line]
