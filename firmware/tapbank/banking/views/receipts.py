"""What this game adds to a receipt: Events, bankruptcy, and which house moves where."""

from tapbank.banking.box import event_title
from tapbank.banking.rules import kinds
from tapbank.banking.rules.house_rules import HOUSE_RULES
from tapbank.banking.views import wording
from tapbank.banking.views.houses import HouseRow, draw_steps, moved_houses
from tapbank.money.rules.transactions import BANK, CORRECTS, NO_EVENT
from tapbank.money.views import amounts
from tapbank.money.views.amounts import AMOUNT, LINE
from tapbank.money.views.receipts import Receipt
from tapbank.money.views.rows import moved_cards
from tapbank.ui.fonts import BIG, NORMAL
from tapbank.ui.measure import fitting
from tapbank.ui.screen import Screen
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.rules.state import Game
    from tapbank.money.rules.transactions import Note
    from tapbank.money.views.rows import Row
    from tapbank.typed import Any, Sequence
    from tapbank.ui.canvas import Canvas


class UltimateReceipt(Receipt["Game"]):
    kinds = kinds.KINDS
    house_rules = HOUSE_RULES

    def __init__(self, note: "Note", before: "Game", after: "Game", names: "Sequence[str]") -> None:
        super().__init__(note, before, after, names)
        if note.event != NO_EVENT:
            if self.title:
                self.subject = self.subject or event_title(names, note.event)
            else:
                self.title = event_title(names, note.event)
                self.subject = ""
            if note.kind.traits & kinds.TELLS_EFFECT:
                self.detail = wording.effect_text(note.event)
        if before.deeds != after.deeds:
            self.rows = moved_cards(before, after, bool(note.kind.traits & CORRECTS))
            if after.bonuses & ~before.bonuses:
                self.rows.append(tr("The colour group is complete!"))
            self.rows += moved_houses(before, after)
        self.explain()
        if after.bankrupt != before.bankrupt:
            self._explain_bankruptcy(before)
        # With one house to move, the first page can say so itself.
        only = len(self.rows) == 1 and self.rows[0]
        self.one_house = isinstance(only, HouseRow) and only.deed == note.deed and bool(self.own_pages())

    def _explain_bankruptcy(self, before: "Game") -> None:
        self.paid = before.wealth(self.game.bankrupt)
        rest = money(self.note.amount - self.paid)
        self.lead_with_bankruptcy(self.game.bankrupt)
        self.detail = tr("{0} is never paid", rest) if self.note.other == BANK else tr("The bank makes up {0}", rest)

    def explain(self) -> None:
        """Adds what depends on the state, and so cannot stand in the kind's row."""
        note = self.note
        if note.kind is kinds.MISS:
            self.detail = tr("Miss {0} of 3", self.game.jail[note.player] - 1)
        elif note.kind is kinds.LEVELS and not self.rows:
            self.detail = tr("No house can move any further.")

    def why_no_undo(self) -> str:
        if self.note.event != NO_EVENT:
            return tr("An Event cannot be undone. Use Correct in the menu.")
        return super().why_no_undo()

    def rows_of_undo(self, undone: "Game", now: "Game") -> "list[Row]":
        return moved_cards(undone, now, True) + moved_houses(undone, now) + self.tokens_to_move(undone, now)

    def tokens_to_move(self, undone: "Any", now: "Any") -> "list[Row]":
        return [
            tr("{0} goes back to jail" if now.jail[player] else "{0} is out of jail", token_name(player))
            for player in now.players
            if bool(undone.jail[player]) != bool(now.jail[player])
        ]

    def footnote(self) -> str:
        if self.again and self.note.event != NO_EVENT:
            return tr("Same again? Menu: Correct")
        if self._change() and not self.again:  # The payer's cash may have risen, which the page must explain.
            change = money(self._change())
            return fitting(128, tr("Deeds paid · Bank's change {0}", change), tr("Bank's change {0}", change))
        return super().footnote()

    def has_footnote(self) -> bool:
        return self.note.kind is kinds.RAISE or super().has_footnote()

    def one_house_hint(self, level: int) -> str:
        return tr("Put its house on level {0}", level)

    def houses_hint(self) -> str:
        return tr("Move the houses, and play on")

    def page_count(self) -> int:
        return 1 if self.one_house else super().page_count()

    def page(self, number: int) -> Screen:
        screen = super().page(number)
        if self.one_house:
            level = self.game.level(self.note.deed)
            screen.hint, screen.brief = self.one_house_hint(level), tr("House to level {0}", level)
        elif self.rows and isinstance(self.rows[-1], HouseRow):
            if number < self.own_pages():
                screen.hint, screen.brief = tr("OK: see the houses to move"), tr("OK: the houses")
            elif number + 1 == self.page_count():
                screen.hint = self.houses_hint()
        return screen

    def first_page(self) -> Screen:
        return Screen(self.title, "", self._draw_raise) if self.note.kind is kinds.RAISE else super().first_page()

    def draw_payment(self, canvas: "Canvas", gap: int = 2) -> None:
        level = self.note.deed and self.game.level(self.note.deed)
        super().draw_payment(canvas, 12 if level else gap)
        if level and not canvas.large:
            draw_steps(canvas, level, 55, LINE)

    def _draw_raise(self, canvas: "Canvas") -> None:
        note, game = self.note, self.game
        level = game.level(note.deed)
        amounts.party(canvas, note.player, 0)
        canvas.figure(money(game.prices[note.deed - 1][level]), 18, 102, AMOUNT, BIG)
        draw_steps(canvas, level, 104, AMOUNT, 2)
        canvas.centre(tr("New rent, level {0}", level) if self.rows else tr("It stays at level 5"), LINE, NORMAL)
        self.draw_footnote(canvas)

    def _change(self) -> int:
        """Returns what the bank gave back to a player who paid with deeds."""
        payer, game = self.parties[0], self.game
        return game.cash[payer] if payer in game.players and self.before.cash[payer] < self.note.amount else 0

    def asides(self) -> "list[str]":
        return [tr("Change from the bank: {0}", money(self._change()))] * bool(self._change()) + super().asides()
