"""A money game that is on. Every transaction goes through `transact`: rules, then store, then receipt."""

from tapbank.engine import new_game
from tapbank.engine.chance import Chance
from tapbank.engine.money.transactions import BANK, Refusal, Shortfall, unpack_note
from tapbank.typed import Generic, generic_base
from tapbank.ui import picker, sounds
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol, TypeVar

    from typing_extensions import TypeVarTuple, Unpack

    from tapbank.engine.money.decisions import Decision
    from tapbank.engine.money.transactions import Kind, Note, State
    from tapbank.engine.unit import Unit
    from tapbank.inputs import Dialogue
    from tapbank.store.head import Head
    from tapbank.store.journal import Journal
    from tapbank.ui.screen import Screen

    S = TypeVar("S", bound=State)
    Values = TypeVarTuple("Values")

    class Receipt(Protocol):
        note: Note
        title: str
        detail: str

        def page_count(self) -> int: ...

        def page(self, number: int) -> Screen:
            """With the receipt's own next step as its hint, which is empty if it has none."""

        def lines(self) -> list[str]: ...

else:
    S = None

HOME = -1  # Banker.page: otherwise a page of the last receipt
_EXTRA_TIME_S = 300


@generic_base
class Banker(Generic[S]):
    """A game's subclass gives `kinds`, and the methods that are not implemented here."""

    kinds: "Sequence[Kind]" = ()

    def __init__(self, unit: "Unit", journal: "Journal") -> None:
        self.unit = unit
        self.ui = unit.ui
        self.journal = journal
        self.chance = Chance()
        self.game = self.copy()
        self.decision: "Decision[S] | None" = None  # the one that is being asked
        self.debt: "Shortfall | None" = None
        self.offered: "Sequence[int]" = ()  # the deeds that the last rule was paid with
        self.page = 0
        self.news = ""  # heads the home screen until the next input
        self.resume_clock()
        self.refresh()

    def unpack(self, data: bytes) -> "S":
        raise NotImplementedError

    def make_receipt(self, note: "Note", before: "S", after: "S") -> "Receipt":
        raise NotImplementedError

    def ask_towards(self, debt: Shortfall, draft: "S") -> "Dialogue[int]":
        """A further deed for a payment that falls short."""
        raise NotImplementedError

    def describe_undo(self, undone: "S") -> str:
        """What to put back on the board."""
        raise NotImplementedError

    def complete(self, draft: "S", note: "Note") -> None:
        """The last word on a transaction, before it is saved."""

    def why_no_undo(self, note: "Note") -> str:
        return tr(note.kind.no_undo)

    def players(self) -> "Sequence[int]":
        return self.game.players

    def details(self) -> "dict[str, object]":
        return {"debt": self.debt and [self.debt.payer, self.debt.owed]}

    def options(self) -> "list[tuple[str, int]]":
        return self.decision.allowed(self.copy) if self.decision else []

    def copy(self) -> "S":
        return self.unpack(self.journal.head.state)

    def refresh(self) -> None:
        """After a change of state or of a setting."""
        self.receipt = self.receipt_at(self.journal.head.count() - 1)

    def receipt_at(self, index: int) -> "Receipt | None":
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

    def save_clock(self) -> None:
        head = self.journal.head.copy()
        head.seconds = self.seconds_played()
        self.unit.storage.save_if_possible(self.journal, head)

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
                    offered = list(offered) + [(yield from self.ask_towards(debt, draft))]
                finally:
                    self.debt = None
        self.offered = offered
        if note is not None:
            self.complete(draft, note)
            yield from self.save(self.journal.recorded(note.pack(), draft.pack()))
            self.receipt = self.make_receipt(note, self.game, draft)
            self.game = draft
            self.page = 0
            self.ui.tune = sounds.WON if draft.ended else note.kind.tune
        return True

    def ask_card(self, screen: "Screen", likely: "Sequence[int]", ms: int) -> "Dialogue[int]":
        return picker.ask_card(self.ui, screen, likely, ms)

    def ask(self, screen: "Screen", decision: "Decision[S]", ms: int = 0) -> "Dialogue[int]":
        """A card or `ok`, whether or not it is an option."""
        self.decision = decision
        try:
            return (yield from self.ask_card(screen, decision.likely, ms))
        finally:
            self.decision = None

    def take(self, decision: "Decision[S]", given: int, offered: "Sequence[int]" = ()) -> "Dialogue[bool]":
        """Carries out the option that an input stands for. False if there is none, or its rule refuses."""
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
