"""What a transaction's receipt says: who paid whom, why, and what to move."""

from tapbank.money.rules import common
from tapbank.money.rules.state import S
from tapbank.money.rules.transactions import (
    BANK,
    BOTH_COLLECT,
    CORRECTS,
    EVERYONE_ELSE,
    FREE_PARKING_POT,
    LIST_FIRST,
    ON_A_DEED,
)
from tapbank.money.views import amounts, rows, titles
from tapbank.money.views.amounts import FOOTNOTE, LINE, party_name
from tapbank.money.views.rule_lines import describe
from tapbank.typed import Generic, generic_base
from tapbank.ui import icons
from tapbank.ui.fonts import NORMAL
from tapbank.ui.screen import Screen, message
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.rules.house_rules import HouseRule
    from tapbank.money.rules.state import State
    from tapbank.money.rules.transactions import Kind, Note
    from tapbank.money.views.rows import Row
    from tapbank.typed import Sequence
    from tapbank.ui.canvas import Canvas


def _parties(note: "Note", game: "State") -> "tuple[int, int]":
    if note.kind is common.PARKING:
        return FREE_PARKING_POT, note.player
    if game.feeds_pot(note.kind) and note.amount and not game.is_bankrupt(note.player):
        return note.player, FREE_PARKING_POT
    return note.parties()


def _balance(game: "State", who: int, named: bool) -> str:
    if who < EVERYONE_ELSE:
        return (token_name(who) + " ") * named + money(game.cash[who])
    if who == FREE_PARKING_POT:
        return tr("Pot {0}", money(game.pot))
    return tr("Bank" if who == BANK else "Everyone") * (not named)


@generic_base
class Receipt(Generic[S]):
    """A receipt has a first page, and then any `rows`. Each game's subclass adds what only that game has."""

    kinds: "Sequence[Kind]"
    house_rules: "Sequence[HouseRule]"

    def __init__(self, note: "Note", before: "S", after: "S", names: "Sequence[str]") -> None:
        self.note = note
        self.before = before
        self.game = after
        self.names = names
        self.again = False  # The receipt then says that it repeats the one before.
        self.parties = _parties(note, after)
        self.paid = note.amount  # A bankrupt payer pays less.
        self.bankrupt = BANK
        kind = note.kind
        self.title = tr(kind.headline, party_name(note.player), party_name(note.other))
        self.subject = titles.deed_title(names, note.deed) if note.deed else ""
        self.detail = kind.detail_text and tr(kind.detail_text)
        self.rows: "list[Row]" = []
        if kind is common.START:
            self.detail = tr("Everyone has {0}", money(note.amount))
            self.rows += describe(self.house_rules, after)

    def lead_with_bankruptcy(self, player: int) -> None:
        """The usual headline would tell of a payment that was not made."""
        self.bankrupt, self.title = player, tr("{0} is bankrupt", token_name(player))

    def is_repeated_by(self, note: "Note") -> bool:
        """Returns whether a new transaction may be the same taps again."""
        last = self.note
        if last.kind.traits & note.kind.traits & ON_A_DEED:
            return note.player != BANK and (last.deed, last.player) == (note.deed, note.player)
        return note.pack() == last.pack() and not (note.kind.no_undo or note.kind.traits & CORRECTS)

    def why_no_undo(self) -> str:
        return tr(self.note.kind.no_undo)

    def rows_of_undo(self, undone: "S", now: "S") -> "list[Row]":
        """Lists what the players must move back on the table."""
        return rows.moved_cards(undone, now, True)

    def is_short(self) -> bool:
        """Returns whether the payer went bankrupt."""
        return self.note.player == self.bankrupt != BANK

    def footnote(self) -> str:
        if self.again:
            return tr("Same again? Hold Back: undo")
        if self.is_short():
            return self.detail
        if self.note.deed and self.subject:
            return titles.street(self.names, self.note.deed, 128, numbered=True)
        return self.subject or self.detail

    def has_footnote(self) -> bool:
        return bool(self.note.kind.flow)

    def own_pages(self) -> int:
        """Counts the pages that come before the rows."""
        return 0 if self.note.kind.traits & LIST_FIRST and self.rows else 1

    def page_count(self) -> int:
        return self.own_pages() + rows.page_count(self.rows)

    def pages(self) -> "list[Screen]":
        return [self.page(number) for number in range(self.page_count())]

    def page(self, number: int) -> Screen:
        """The page's hint is the receipt's own next step, and is empty if there is none."""
        own, pages = self.own_pages(), self.page_count()
        screen = self.first_page() if number < own else rows.page(self.title, self.rows, number - own, self.names)
        if number + 1 < pages:
            screen.hint = screen.brief = tr("OK: more ({0} of {1})", number + 1, pages)
        if self.again and not (number or self.has_footnote()):
            screen.title, screen.urgent = self.footnote(), True
        elif self.again and not number:
            screen.lead = self.footnote()
        return screen

    def first_page(self) -> Screen:
        note = self.note
        if note.kind.flow:
            return Screen(self.title, "", self.draw_payment)
        text = "\n".join([line for line in (self.subject, self.detail) if line])
        return message(self.title, text, "", None if note.player == BANK or note.deed else icons.TOKENS[note.player])

    def draw_payment(self, canvas: "Canvas", gap: int = 2) -> None:
        """`gap` is the room on each side of the middle that the balances leave."""
        note, game, large = self.note, self.game, canvas.large
        both = note.kind.flow == BOTH_COLLECT
        left, right = (note.player, note.other) if both else self.parties
        amounts.party(canvas, left, 0)
        amounts.party(canvas, right, 112)
        canvas.stamp(icons.ARROW, 21 if both else 17, 20, -1 if both else 1)
        canvas.stamp(icons.ARROW, 106, 20)
        amounts.amount(canvas, self.paid, 23, 105)
        canvas.place(_balance(game, left, large), 0, 64 - gap, LINE, NORMAL, 0)
        canvas.place(_balance(game, right, large), 64 + gap, 128, LINE + large, NORMAL, 2)
        self.draw_footnote(canvas)

    def draw_footnote(self, canvas: "Canvas") -> None:
        if self.again:
            canvas.fill_rect(0, FOOTNOTE - 7, 128, 9, 1)
        canvas.centre(self.footnote(), FOOTNOTE)

    def asides(self) -> "list[str]":
        """Returns the lines that only the text needs, since the screen shows as much in the balances."""
        return [tr("Pot {0}", money(self.game.pot))] if self.parties[1] == FREE_PARKING_POT else []

    def lines(self) -> "list[str]":
        """Returns the receipt as text."""
        paid = money(self.paid) if self.note.kind.flow else ""
        if self.bankrupt == BANK:
            lines = [self.title + (paid and " " + paid), self.subject, self.detail]
        else:
            lines = [self.title, tr("Paid {0}", paid) if paid and self.is_short() else "", self.subject, self.detail]
        return [line for line in lines + self.asides() + [rows.as_text(row, self.names) for row in self.rows] if line]
