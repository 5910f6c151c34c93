"""The game on the table. Every transaction goes through `transact`: rules, then store, then receipt."""

from tapbank import cards, edition
from tapbank.banking import payments, pictures, state
from tapbank.banking.payments import Refusal, Shortfall
from tapbank.banking.receipts import Receipt
from tapbank.banking.refusals import explain
from tapbank.banking.state import GUIDED, LANDING, NO_EVENT
from tapbank.events import OK
from tapbank.ui.screen import Screen
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from tapbank.banking.state import Game, Note
    from tapbank.events import Dialogue
    from tapbank.store.journal import Head, Journal
    from tapbank.unit import Unit

HOME = -1  # Table.page: otherwise a page of the last receipt
_EXTRA_TIME_S = 300


class Table:
    def __init__(self, unit: "Unit", journal: "Journal") -> None:
        self.unit = unit
        self.ui = unit.ui
        self.journal = journal
        self._prices = state.unpack_prices(journal.head.setup)
        self.game = self.unpack(journal.head.state)
        self.guided = bool(self.game.options & GUIDED)
        self.event = NO_EVENT  # the Event that is being followed
        self.debt: "Shortfall | None" = None
        self.page = 0
        self.news = ""  # heads the home screen until the next input
        self.resume_clock()
        self.refresh()

    def refresh(self) -> None:
        """After a change of game, language or edition."""
        self.names = edition.names(self.unit.memory.settings, state.unpack_names(self.journal.head.setup))
        self.receipt = self.receipt_at(self.journal.head.count() - 1)

    def unpack(self, data: bytes) -> "Game":
        return state.unpack(data, self._prices)

    def receipt_at(self, index: int) -> "Receipt | None":
        entry = self.journal.entry(index)
        if entry is None:
            return None
        return Receipt(state.unpack_note(entry[0]), self.unpack(entry[1]), self.unpack(entry[2]), self.names)

    def seconds_played(self) -> int:
        return self.journal.head.seconds if self.game.ended else self.unit.seconds - self._clock_zero

    def resume_clock(self) -> None:
        self._clock_zero = self.unit.seconds - self.journal.head.seconds

    def extend_time(self) -> None:
        self._clock_zero = self.unit.seconds - self.game.minutes * 60 + _EXTRA_TIME_S

    def save_clock(self) -> None:
        head = self.journal.head.copy()
        head.seconds = self.seconds_played()
        self.unit.memory.save_if_possible(self.journal, head)

    def save(self, head: "Head") -> "Dialogue[None]":
        if self.game.minutes:
            head.seconds = self.seconds_played()
        return self.unit.memory.save(self.journal, head)

    def work_out(
        self, rule: "Callable[..., Note]", *values: "Any", offered: "Sequence[int]" = ()
    ) -> "Dialogue[tuple[Game, Note]]":
        """Runs a rule on a copy of the game, asking for deeds while its payment falls short. Raises Refusal."""
        while True:
            draft = self.unpack(self.journal.head.state)
            draft.offered = offered
            try:
                return draft, rule(draft, *values)
            except Shortfall as debt:
                offered = list(offered) + [(yield from self._ask_for_deed(draft, debt))]

    def transact(self, rule: "Callable[..., Note]", *values: "Any", offered: "Sequence[int]" = ()) -> "Dialogue[bool]":
        """False if the rules refuse, which the next screen then explains."""
        try:
            draft, note = yield from self.work_out(rule, *values, offered=offered)
        except Refusal as refusal:
            self.refuse(refusal.reason, refusal.player)
            return False
        if self.event != NO_EVENT:
            note.event = self.event
        if self.game.pending == LANDING or (self.guided and note.kind == "jail" and note.player == draft.mover):
            from tapbank.banking import turns

            turns.conclude(draft, note)
        yield from self.save(self.journal.recorded(note.pack(), draft.pack()))
        self.receipt = Receipt(note, self.game, draft, self.names)
        self.game = draft
        self.page = 0
        self.ui.tune = self.receipt.tune()
        return True

    def refuse(self, reason: str, player: int = state.BANK) -> None:
        self.ui.refuse(explain(reason, player))

    def _ask_for_deed(self, draft: "Game", debt: Shortfall) -> "Dialogue[int]":
        left = [deed for deed in draft.held_by(debt.payer) if deed not in draft.offered]
        listed = tr("Deeds: {0}", " ".join([str(deed) for deed in left])) if len(left) <= 8 else ""
        title, hint = tr("{0} still owes", token_name(debt.payer)), tr("Tap a deed · Back: cancel")
        screen = Screen(title, hint, pictures.draw_amount, debt.payer, debt.owed, tr("Pay with your deeds"), listed)
        self.debt = debt
        try:
            while True:
                deed = yield from self.ask_deed(screen, left)
                try:
                    payments.check_offer(draft, debt.payer, deed)
                    return deed
                except Refusal as refusal:
                    self.refuse(refusal.reason, refusal.player)
        finally:
            self.debt = None

    def ask_card(self, screen: Screen, likely: "Sequence[int]", ms: int = 0) -> "Dialogue[int]":
        if self.game.pending:
            from tapbank.banking import guided

            return guided.ask_in_landing(self, screen, likely)
        return self.ui.ask_card(screen, likely, ms)

    def ask_deed(self, screen: Screen, likely: "Sequence[int]" = ()) -> "Dialogue[int]":
        while True:
            card = yield from self.ask_card(screen, [cards.deed_card(deed) for deed in likely] if likely else ())
            if cards.is_deed(card):
                return cards.deed_number(card)
            self.ui.refuse(tr("Tap a deed now."))

    def ask_player(self, screen: Screen, ms: int = 0) -> "Dialogue[int]":
        while True:
            card = yield from self.ask_card(screen, self.game.players, ms)
            if cards.is_bank(card):
                return card
            if card != OK:  # a second press by a keen bidder is no mistake
                self.ui.refuse(tr("Tap a bank card now."))

    def transact_with_player(
        self, screen: Screen, rule: "Callable[..., Note]", *values: "Any", ms: int = 0
    ) -> "Dialogue[None]":
        """Asks for bank cards until the rule, with the player as its last value, accepts one."""
        while not (yield from self.transact(rule, *values + ((yield from self.ask_player(screen, ms)),))):
            pass
