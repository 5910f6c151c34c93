"""The bank of a money game. Every transaction goes through `transact`: rules, then store, then receipt."""

from tapbank.engine import new_game
from tapbank.engine.chance import Chance
from tapbank.inputs import NOTHING
from tapbank.money import editions
from tapbank.money.rules.state import S
from tapbank.money.rules.streets import DEED_CARDS, deed_number
from tapbank.money.rules.transactions import (
    BANK,
    CORRECTS,
    GAP,
    JOIN,
    LEAVE,
    NO_EVENT,
    Note,
    Refusal,
    Shortfall,
    unpack_note,
)
from tapbank.typed import Generic, generic_base
from tapbank.ui import sounds
from tapbank.ui.dialogues import apart
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.money.dialogues.interface import Turns
    from tapbank.money.rules.decisions import Decision
    from tapbank.money.views.receipts import Receipt
    from tapbank.store.head import Head
    from tapbank.store.journal import Journal
    from tapbank.typed import Any, Callable, Dialogue, Sequence, TypeVarTuple, Unpack
    from tapbank.ui.canvas import Canvas
    from tapbank.ui.screen import Screen

    Values = TypeVarTuple("Values")

_STAY_S = 60
HOME = -1  # Any other value of Banker.page is a page of the last receipt.


@generic_base
class Banker(Generic[S]):
    """A game's subclass says how its deeds look and pay a debt. The mode of play is handed in as `turns`."""

    turns: "Turns"

    def __init__(
        self, unit: "Unit", journal: "Journal", unpack: "Callable[[bytes], S]", receipt_type: "type[Receipt[Any]]"
    ) -> None:
        self.unit, self.ui, self.journal = unit, unit.ui, journal
        self.unpack, self._receipt_type = unpack, receipt_type
        self.chance = Chance()
        self._prepared: "tuple[bytes, S] | None" = None  # This is a stored state, with a copy that nobody has yet.
        self.game = self.copy()
        self.decision: "Decision[S] | None" = None  # Hints and the snapshot read the open question here.
        self.debt: "Shortfall | None" = None
        self.offered: "Sequence[int]" = ()  # The last rule was paid with these deeds.
        self.page = 0
        self.news = ""  # This line heads the home screen until the next input.
        self.too_late = ""  # A screen that wanted a card has closed, and a late card gets this title and hint.
        self.recorded_at = -1  # The last receipt was made at this second, unless it is older than power on or an undo.
        self.taken_back = False  # The last change was an undo or a rewind.
        self.receipt: "Receipt[Any] | None" = None  # `refresh` reads it later, since that needs much of the stack.
        self.set_clock(journal.head.seconds)

    def ask_towards(self, debt: Shortfall, draft: "S") -> "Dialogue[int]":
        """Asks for one more deed towards a payment that falls short."""
        raise NotImplementedError

    def ownership(self, deed: int) -> str:
        raise NotImplementedError

    def draw_level(self, canvas: "Canvas", deed: int, baseline: int) -> None:
        """Draws the deed's level in the 26 pixels at the right end of a row."""
        raise NotImplementedError

    def levels(self, deed: int) -> "list[tuple[int, str, str]]":
        """Returns the levels that a correction may give the deed, each with its menu id and label."""
        raise NotImplementedError

    def deed_of(self, card: int) -> int:
        """Returns the number of the card's deed, or 0 if the card is no deed."""
        return deed_number(card) if card in DEED_CARDS else 0

    def likely_deeds(self) -> "Sequence[int]":
        """Returns the cards that the picker lists first when a deed is asked for."""
        return DEED_CARDS

    def deed_names(self) -> "Sequence[str]":
        return editions.names(self.unit.storage.settings.value, self.journal.head.setup)

    def copy(self) -> "S":
        state, prepared, self._prepared = self.journal.head.state, self._prepared, None
        return prepared[1] if prepared and prepared[0] is state else self.unpack(state)

    def prepare(self) -> None:
        self._prepared = self.journal.head.state, self.copy()

    def refresh(self) -> None:
        """Reads the deeds' names and the last receipt again, after a change of state or of a setting."""
        self.names = self.deed_names()
        self.receipt = self.receipt_at(self.journal.head.count() - 1)

    def receipt_at(self, index: int) -> "Receipt[Any] | None":
        entry, make = self.journal.entry(index), self._receipt_type
        if entry is None:
            return None
        return make(unpack_note(entry[0], make.kinds), self.unpack(entry[1]), self.unpack(entry[2]), self.names)

    def seconds_played(self) -> int:
        return self.journal.head.seconds if self.game.ended else self.unit.seconds - self._clock_zero

    def set_clock(self, seconds_played: int) -> None:
        self._clock_zero = self.unit.seconds - seconds_played

    def stay_ms(self) -> int:
        """Returns how long a page that asks nothing stays: until a computer goes on, and not past the time limit."""
        game = self.game
        left = game.minutes * 60 - self.seconds_played() if game.minutes and game.is_between_turns() else _STAY_S
        return self.turns.pause_ms() or max(3, min(_STAY_S, left)) * 1000

    def save(self, head: "Head") -> "Dialogue[None]":
        if self.game.minutes:
            head.seconds = self.seconds_played()
        return self.unit.storage.save(self.journal, head)

    def leave(self) -> "Dialogue[None]":
        """Puts the game aside and leaves for the lobby, if the players agree."""
        yield from new_game.confirm(self.ui)
        yield from self.save(self.journal.shelved(True))

    def absence(self, token: int) -> str:
        """Says why a bank card cannot take part, and the way in."""
        if self.game.is_bankrupt(token):
            return tr("{0} is bankrupt. Undo or Rewind takes that back.", token_name(token))
        if self.game.ended:
            return tr("{0} is not in this game.", token_name(token))
        return tr("{0} is not in this game. Choose Join in the menu.", token_name(token))

    def refuse(self, refusal: Refusal) -> None:
        who = "" if refusal.player == BANK else token_name(refusal.player)
        self.ui.refuse(tr(refusal.reason, who, self.names[refusal.deed - 1] if refusal.deed else ""))

    def transact(
        self,
        rule: "Callable[[S, Unpack[Values]], Note | None]",
        *values: "Unpack[Values]",
        offered: "Sequence[int]" = (),
        event: int = NO_EVENT,
    ) -> "Dialogue[bool]":
        """Runs a rule on a copy of the game, asking for deeds while its payment falls short, and saves its note.

        Returns False if the rule refuses, which the next screen then explains. A rule with no note changes nothing.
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
            if event != NO_EVENT:
                note.event = event
            draft.conclude(self.game.pending, note)
            yield from apart(self.record(note, draft))
        return True

    def record(self, note: "Note", draft: "S") -> "Dialogue[None]":
        """Saves a transaction. Only then does the draft become the game."""
        is_play = not (note.kind in (JOIN, LEAVE) or self.turns.pause_ms())
        head = self.journal.recorded(note.pack(), draft.pack(), is_play=is_play)
        head.corrections += bool(note.kind.traits & CORRECTS)
        lost_some = self.journal.shorten(head, Note(GAP).pack())
        yield from self.save(head)
        if lost_some:
            self.ui.notify(tr(GAP.headline), tr(GAP.detail_text))
        again = self.receipt is not None and self.receipt.is_repeated_by(note)
        self.receipt = self._receipt_type(note, self.game, draft, self.names)
        self.receipt.again = again
        self.ui.tune = sounds.WON if draft.ended and not self.game.ended else sounds.AGAIN if again else note.kind.tune
        self.game, self.page = draft, 0
        self.recorded_at, self.taken_back = self.unit.seconds, False

    def ask(self, decision: "Decision[S]", asking: "Dialogue[int]") -> "Dialogue[int]":
        """Runs a dialogue that waits for the answer to a decision, and returns its input."""
        self.decision, self.news = decision, ""
        try:
            return (yield from asking)
        finally:
            self.decision = None

    def take(self, decision: "Decision[S]", given: int, offered: "Sequence[int]" = ()) -> "Dialogue[bool]":
        """Carries out the option that an input stands for. Returns False if there is none, or its rule refuses."""
        option = None if given == NOTHING else decision.option_for(given)
        if option is None:
            if given != NOTHING and given not in decision.ignored:
                self.refuse(decision.otherwise)
            return False
        return not option.rule or (yield from self.transact(option.rule, given, offered=offered, event=decision.event))

    def decide(
        self, screen: "Screen", decision: "Decision[S]", ms: int = 0, offered: "Sequence[int]" = ()
    ) -> "Dialogue[int]":
        """Asks until an option has been taken, and returns its input."""
        while True:
            given = yield from self.turns.ask(screen, decision, ms)
            if (yield from self.take(decision, given, offered)):
                return given
