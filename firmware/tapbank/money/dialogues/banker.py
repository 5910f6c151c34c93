"""A money game that is on. Every transaction goes through `transact`: rules, then store, then receipt."""

from tapbank import computers
from tapbank.engine import new_game
from tapbank.engine.chance import Chance
from tapbank.inputs import NOTHING, OK, TIMEOUT
from tapbank.money.rules.state import S
from tapbank.money.rules.transactions import (
    BANK,
    CORRECTS,
    GAP,
    ON_A_DEED,
    Note,
    Refusal,
    Shortfall,
    unpack_note,
)
from tapbank.typed import Generic, generic_base
from tapbank.ui import menus, picker, sounds
from tapbank.ui.dialogues import apart
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from typing_extensions import TypeVarTuple, Unpack

    from tapbank.engine.unit import Unit
    from tapbank.inputs import Dialogue
    from tapbank.money.rules.decisions import Decision
    from tapbank.money.rules.transactions import Kind
    from tapbank.money.views.receipts import Receipt
    from tapbank.store.head import Head
    from tapbank.store.journal import Journal
    from tapbank.ui.screen import Screen

    Values = TypeVarTuple("Values")

HOME = -1  # Banker.page: otherwise a page of the last receipt
_EXTRA_TIME_S = 300
_PAGE_MS = 4000


@generic_base
class Banker(Generic[S]):
    """A game's subclass gives `kinds`, and the methods that are not implemented here."""

    kinds: "Sequence[Kind]" = ()

    def __init__(self, unit: "Unit", journal: "Journal") -> None:
        self.unit = unit
        self.ui = unit.ui
        self.journal = journal
        self.chance = Chance()
        self._prepared: "tuple[bytes, S] | None" = None  # a stored state, and a copy of it that nobody has yet
        self.game = self.copy()
        self.decision: "Decision[S] | None" = None  # the one that is being asked
        self.debt: "Shortfall | None" = None
        self.offered: "Sequence[int]" = ()  # the deeds that the last rule was paid with
        self.page = 0
        self.news = ""  # heads the home screen until the next input
        self.recorded_at = -1  # in the unit's seconds; -1 if nothing has been, or it was taken back
        self.taken_back = False  # the last change was an undo or a rewind
        self.receipt: "Receipt[Any] | None" = None  # until `refresh`, which needs much of the stack
        self.resume_clock()

    def unpack(self, data: bytes) -> "S":
        raise NotImplementedError

    def make_receipt(self, note: "Note", before: "S", after: "S") -> "Receipt[Any]":
        raise NotImplementedError

    def ask_towards(self, debt: Shortfall, draft: "S") -> "Dialogue[int]":
        """A further deed for a payment that falls short."""
        raise NotImplementedError

    def describe_undo(self, undone: "S") -> "list[Screen]":
        """What to put back on the table."""
        raise NotImplementedError

    def with_next_step(self, screen: "Screen", is_receipt: bool) -> "Screen":
        """Gives a screen between transactions its hint, unless it has one."""
        raise NotImplementedError

    def is_at_home(self) -> bool:
        """Whether home comes next, and with it the last receipt."""
        return not self.game.ended

    def ok_is_free(self) -> bool:
        """Whether `ok` can turn a page, since it does nothing to the game on the screen that comes next."""
        return True

    def repeats(self, last: "Note", note: "Note") -> bool:
        """Whether it may be the same taps again."""
        if last.kind.traits & note.kind.traits & ON_A_DEED:
            return note.player != BANK and (last.deed, last.player) == (note.deed, note.player)
        return note.pack() == last.pack() and not (note.kind.no_undo or note.kind.traits & CORRECTS)

    def complete(self, draft: "S", note: "Note") -> None:
        """The last word on a transaction, before it is saved."""

    def why_no_undo(self, note: "Note") -> str:
        return tr(note.kind.no_undo)

    def players(self) -> "Sequence[int]":
        return self.game.players

    def result(self) -> "tuple[Sequence[int], Sequence[int]]":
        game = self.game
        if not game.ended:
            return (), ()
        played = [token for token in range(len(game.cash)) if token in game.players or game.gone >> token & 1]
        return computers.people(game.computers, played), game.winners()

    def details(self) -> "dict[str, object]":
        return {"debt": self.debt and [self.debt.payer, self.debt.owed]}

    def options(self) -> "list[tuple[str, int]]":
        return self.decision.allowed(self.copy) if self.decision else []

    def copy(self) -> "S":
        state, prepared, self._prepared = self.journal.head.state, self._prepared, None
        return prepared[1] if prepared and prepared[0] is state else self.unpack(state)

    def prepare(self) -> None:
        self._prepared = self.journal.head.state, self.copy()

    def refresh(self) -> None:
        """After a change of state or of a setting."""
        self.receipt = self.receipt_at(self.journal.head.count() - 1)

    def receipt_at(self, index: int) -> "Receipt[Any] | None":
        entry = self.journal.entry(index)
        if entry is None:
            return None
        return self.make_receipt(unpack_note(entry[0], self.kinds), self.unpack(entry[1]), self.unpack(entry[2]))

    def seconds_played(self) -> int:
        return self.journal.head.seconds if self.game.ended else self.unit.seconds - self._clock_zero

    def resume_clock(self) -> None:
        self._clock_zero = self.unit.seconds - self.journal.head.seconds

    def extend_time(self) -> None:
        self._clock_zero = self.unit.seconds - self.game.minutes * 60 + _EXTRA_TIME_S

    def each_second(self) -> None:
        """Saves the clock of a timed game each minute."""
        head, minutes = self.journal.head, self.game.minutes
        if minutes and head.seconds // 60 < min(minutes, self.seconds_played() // 60):
            head = head.copy()
            head.seconds = self.seconds_played()
            self.unit.storage.save_if_possible(self.journal, head)

    def patience(self) -> int:
        """The milliseconds that a screen with no question stays: never past the time limit."""
        left = self.game.minutes * 60 - self.seconds_played()
        return (
            min(2 * menus.TIMEOUT_MS, max(left, 3) * 1000)
            if self.game.minutes and self.is_at_home()
            else 2 * menus.TIMEOUT_MS
        )

    def show(self, pages: "Sequence[Screen]", last_hint: str = "") -> "Dialogue[None]":
        """Pages that need no answer: an input acts as on the screen that follows them."""
        page, start, turn_ms = 0, self.ui.now(), _PAGE_MS * (3 if self.ui.large else 1)
        while True:
            screen, last = pages[page], page + 1 == len(pages)
            own = OK if self.game.ended or (self.ok_is_free() and not last) else NOTHING
            if own == OK:
                screen.brief = tr("OK: the results") if last else tr("OK: more ({0} of {1})", page + 1, len(pages))
                screen.hint = (last and last_hint) or screen.brief
            elif not self.ok_is_free():
                screen.hint = screen.brief = ""
            by_itself = len(pages) > 1 and not self.ok_is_free()
            given = yield from self.ui.glance(
                self.with_next_step(screen, True), turn_ms if by_itself else self.patience(), own, True
            )
            if given == TIMEOUT and by_itself and self.ui.since(start) < max(self.patience(), turn_ms * len(pages)):
                page = (page + 1) % len(pages)
            elif given == own and not last:
                page += 1
            else:
                return

    def save(self, head: "Head") -> "Dialogue[None]":
        if self.game.minutes:
            head.seconds = self.seconds_played()
        return self.unit.storage.save(self.journal, head)

    def leave(self) -> "Dialogue[None]":
        """For the lobby, if the table agrees."""
        yield from new_game.confirm(self.ui)
        yield from self.save(self.journal.shelved(True))

    def refuse(self, refusal: Refusal) -> None:
        self.ui.refuse(tr(refusal.reason, "" if refusal.player == BANK else token_name(refusal.player)))

    def transact(
        self,
        rule: "Callable[[S, Unpack[Values]], Note | None]",
        *values: "Unpack[Values]",
        offered: "Sequence[int]" = (),
    ) -> "Dialogue[bool]":
        """Runs a rule on a copy of the game, asking for deeds while its payment falls short, and saves its note.

        False if the rule refuses, which the next screen then explains. A rule with no note changes nothing.
        """
        while True:
            draft = self.copy()
            draft.offered = offered
            try:
                note = rule(draft, *values)
                break
            except Refusal as refusal:
                self.refuse(refusal)
                return False
            except Shortfall as debt:
                self.debt = debt
                try:
                    offered = list(offered) + [(yield from apart(self.ask_towards(debt, draft)))]
                finally:
                    self.debt = None
        self.offered = offered
        if note is not None:
            yield from apart(self._record(note, draft))
        return True

    def transact_and_show(
        self, rule: "Callable[[S, Unpack[Values]], Note]", *values: "Unpack[Values]"
    ) -> "Dialogue[bool]":
        """For a step outside the turn: its receipt is shown also in a landing, and before the results."""
        was_at_home = self.is_at_home()
        done = yield from self.transact(rule, *values)
        if done and self.receipt and not (was_at_home and self.is_at_home()):
            yield from self.show(self.receipt.pages())
        return done

    def _record(self, note: "Note", draft: "S") -> "Dialogue[None]":
        self.complete(draft, note)
        head = self.journal.recorded(note.pack(), draft.pack())
        head.corrections += bool(note.kind.traits & CORRECTS)
        lost_some = self.journal.shorten(head, Note(GAP).pack())
        yield from self.save(head)
        if lost_some:
            self.ui.notify(tr(GAP.title), tr(GAP.detail))
        again = self.receipt is not None and self.repeats(self.receipt.note, note)
        self.receipt = self.make_receipt(note, self.game, draft)
        self.receipt.again = again
        self.ui.tune = sounds.WON if draft.ended and not self.game.ended else sounds.AGAIN if again else note.kind.tune
        self.game, self.page, self.ui.players = draft, 0, draft.players
        self.recorded_at, self.taken_back = self.unit.seconds, False

    def ask_card(self, screen: "Screen", likely: "Sequence[int]", ms: int) -> "Dialogue[int]":
        return picker.ask_card(self.ui, screen, likely, ms)

    def ask(self, screen: "Screen", decision: "Decision[S]", ms: int = 0) -> "Dialogue[int]":
        """A card or `ok`, whether or not it is an option; or NOTHING, if the screen is out of date."""
        self.decision, self.news = decision, ""
        try:
            return (yield from self.ask_card(screen, decision.likely, ms))
        finally:
            self.decision = None

    def take(self, decision: "Decision[S]", given: int, offered: "Sequence[int]" = ()) -> "Dialogue[bool]":
        """Carries out the option that an input stands for. False if there is none, or its rule refuses."""
        if given == NOTHING:
            return False
        option = decision.option_for(given)
        if option is None:
            if given not in decision.ignored:
                self.refuse(decision.otherwise)
            return False
        return option.rule is None or (yield from self.transact(option.rule, given, offered=offered))

    def decide(
        self, screen: "Screen", decision: "Decision[S]", ms: int = 0, offered: "Sequence[int]" = ()
    ) -> "Dialogue[int]":
        """Asks until an option has been taken, and returns its input."""
        while True:
            given = yield from self.ask(screen, decision, ms)
            if (yield from self.take(decision, given, offered)):
                return given
