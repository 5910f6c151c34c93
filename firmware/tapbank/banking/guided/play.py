"""The roll, and the landing that it opens."""

from tapbank.banking.box import event_title
from tapbank.banking.dialogues import event_cards, landing
from tapbank.banking.dialogues.play import OrdinaryPlay
from tapbank.banking.guided import questions, turns, views
from tapbank.banking.guided.menu import GuidedMenu
from tapbank.banking.guided.turns import FINE, GuidedGame
from tapbank.banking.rules import actions, effects, kinds
from tapbank.banking.rules.board import EVENT, LOCATION, SPACES
from tapbank.banking.rules.cards import EVENTS, event_number
from tapbank.banking.views import screens, wording
from tapbank.inputs import BACK, DOWN, HOLD, NOTHING, OK, SHORT_HOLD, UP, Cancel
from tapbank.money.dialogues import history
from tapbank.money.dialogues.landlord import LOOK_MS
from tapbank.money.rules.streets import DEED_CARDS, deed_number
from tapbank.money.rules.transactions import BANK, NO_EVENT
from tapbank.ui import icons, picker
from tapbank.ui.measure import fitting
from tapbank.ui.screen import message
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from tapbank.banking.guided.questions import Question
    from tapbank.engine.unit import Unit
    from tapbank.inputs import Dialogue
    from tapbank.money.rules.transactions import Note
    from tapbank.money.views.rows import Row
    from tapbank.store.journal import Journal
    from tapbank.ui.screen import Screen

    class Throws(Protocol):
        """What own dice put in place of the unit's."""

        def hint(self, name: str) -> str: ...

        def throw(self) -> Dialogue[None]: ...

        def reach(self, card: int) -> Dialogue[None]: ...


class GuidedPlay(OrdinaryPlay[GuidedGame]):
    kinds = turns.KINDS

    def __init__(self, unit: "Unit", journal: "Journal") -> None:
        self.own_dice: "Throws | None" = None
        super().__init__(unit, journal, GuidedGame)

    def make_receipt(self, note: "Note", before: GuidedGame, after: GuidedGame) -> views.GuidedReceipt:
        return views.GuidedReceipt(note, before, after, self.names)

    def menu(self) -> GuidedMenu:
        return GuidedMenu(self)

    def landing(self, deed: int) -> "Question":
        return questions.landing(self.game, deed)

    def complete(self, draft: GuidedGame, note: "Note") -> None:
        super().complete(draft, note)
        turns.conclude(self.game.pending, draft, note)

    def why_no_undo(self, note: "Note") -> str:
        return "" if note.kind is turns.ROLL and self.own_dice else super().why_no_undo(note)

    def options(self) -> "list[tuple[str, int]]":
        between_turns = self.ui.resting and self.is_at_home()
        return questions.turn(self.game).allowed(self.copy) if between_turns else super().options()

    def is_at_home(self) -> bool:
        return not (self.game.ended or self.game.pending)

    def ok_is_free(self) -> bool:
        return self.game.ended

    def turn_hint(self, name: str) -> str:
        hint = self.own_dice.hint(name) if self.own_dice else tr("OK: {0} rolls", name)
        if self.game.jail[self.game.mover]:
            return fitting(views.BESIDE_BADGE, hint + " · " + tr("Menu: pay"), tr("OK: roll · Menu: pay"))
        return hint

    def with_next_step(self, screen: "Screen", is_receipt: bool) -> "Screen":
        game, name = self.game, token_name(self.game.mover)
        if game.ended:
            return screen
        screen.hint = screen.hint or (tr("{0}'s turn · Back: go on", name) if game.pending else self.turn_hint(name))
        screen.brief = screen.brief or (
            name if game.pending else fitting(views.BESIDE_WARNING, tr("OK: {0} rolls", name), name)
        )
        screen.badge = icons.SMALL_TOKENS[game.mover]
        return screen

    def tokens_to_move(self, undone: GuidedGame) -> "list[Row]":
        game = self.game
        moved = [player for player in game.players if undone.at[player] != game.at[player]]
        rows: "list[Row]" = [
            tr("{0} to {1}", token_name(player), wording.space_name(self.names, game.at[player]))
            for player in moved
            if not game.jail[player]
        ]
        return rows + super().tokens_to_move(undone)

    def act(self, given: int) -> "Dialogue[int | None]":
        if given in DEED_CARDS:
            yield from self.own_dice.reach(given) if self.own_dice else self.look_at(given)
        elif (yield from self.take(questions.turn(self.game), given)):
            yield from self.own_dice.throw() if self.own_dice else self.roll()
        return None

    def roll(self) -> "Dialogue[None]":
        chance = self.chance
        yield from self.transact(turns.roll, chance.outcome("roll", lambda: (chance.die(), chance.die())))

    def look_at(self, given: int) -> "Dialogue[None]":
        while given != OK:
            given = yield from self.only_look(given)
        raise Cancel

    def only_look(self, card: int) -> "Dialogue[int]":
        """Until `ok`, or another deed."""
        screen = screens.deed_page(self.game, self.names, deed_number(card), tr("Just looking · Back: leave"))
        while True:
            self.ui.anchor = card
            try:
                given = yield from picker.ask_card(self.ui, screen, (), LOOK_MS)
            finally:
                self.ui.anchor = NOTHING
            if given == OK or given in DEED_CARDS:
                return given
            self.ui.refuse(tr("This is only a look at the deed. OK goes back."))

    def next_step(self) -> "Dialogue[None]":
        """One try at the open landing, if there is one. Returning, or cancelling, opens it again unless it is done."""
        game = self.game
        space = SPACES[game.at[game.mover]]
        if not game.pending:
            return super().next_step()
        if game.pending == FINE:
            return self._fine()
        if game.drawn != NO_EVENT:
            return self._follow(game.drawn)
        return self._event_space() if space == EVENT else self._location() if space == LOCATION else self._deed(space)

    def ask_card(self, screen: "Screen", likely: "Sequence[int]", ms: int) -> "Dialogue[int]":
        return self._ask_in_landing(screen, likely, ms) if self.game.pending else super().ask_card(screen, likely, ms)

    def _ask_in_landing(self, screen: "Screen", likely: "Sequence[int]", ms: int) -> "Dialogue[int]":
        """A card or `ok`, or TIMEOUT. Here `up` and `down` open the menu, with `pick` highlighted."""
        game, settings = self.game, self.unit.storage.settings.value
        while True:
            self.ui.takes_undo, self.ui.offers_undo = True, bool(self.own_dice)
            given = yield from self.ui.wait(screen, ms, eager=not ms)
            self.ui.takes_undo = self.ui.offers_undo = False
            self.news = ""
            if given == BACK:
                raise Cancel
            if given not in (UP, DOWN, HOLD, SHORT_HOLD):
                return given
            # What the menu does is no part of the Event that may be open.
            following, self.event = self.event, NO_EVENT
            card = None
            try:
                if given == SHORT_HOLD:
                    yield from history.undo(self, quick=True)
                else:
                    card = yield from self.leave() if given == HOLD else self.menu().run(likely)
            except Cancel:
                pass
            self.event = following
            if self.game is not game or self.journal.head.shelved or self.unit.storage.settings.value is not settings:
                raise Cancel  # this screen is out of date
            if card is not None:
                return card

    def _ask_mover(self, screen: "Screen", decision: "Question") -> "Dialogue[int]":
        screen.badge = icons.SMALL_TOKENS[self.game.mover]
        decision.likely = (self.game.mover,)
        return self.ask(screen, decision)

    def _latest(self) -> str:
        """What was just undone, or what happened on the way here."""
        note = self.receipt.note if self.receipt else None
        if self.news or not isinstance(self.receipt, views.GuidedReceipt) or note is None:
            return self.news
        if note.kind is kinds.LOCATION:
            return tr("Paid {0} to move", money(note.amount))
        return self.receipt.detail if note.kind in (turns.ROLL, kinds.FINE) else ""

    def _wait_after_rewind(self, title: str) -> "Dialogue[None]":
        """Before a step that needs no input, which would otherwise come again at once and bar the way further back."""
        screen = message(title, tr("This comes next."), tr("OK: go on · Down: menu"), icons.TOKENS[self.game.mover])
        decision = questions.going_on()
        while self.taken_back and not (yield from self.take(decision, (yield from self.ask(screen, decision)))):
            pass

    def _fine(self) -> "Dialogue[None]":
        game = self.game
        if not game.cash[game.mover] < actions.JAIL_FINE <= game.wealth(game.mover):
            yield from self._wait_after_rewind(tr(kinds.FINE.title, token_name(game.mover)))
        yield from self.transact(turns.pay_fine_and_move)

    def landing_page(self, deed: int) -> "Screen":
        game = self.game
        hint = tr("Tap to raise the rent") if game.owner(deed) == game.mover else tr("Tap your bank card")
        if game.owner(deed) == BANK:
            hint = tr("Tap to buy · OK: auction")
        by_location = self.receipt is not None and self.receipt.note.kind is kinds.LOCATION
        rolled = self.event == NO_EVENT and not by_location
        screen = views.deed_page(game, self.names, deed, rolled, self._latest() if self.event == NO_EVENT else "", hint)
        screen.brief = tr("OK: auction") if game.owner(deed) == BANK else ""
        screen.badge = icons.SMALL_TOKENS[game.mover]
        return screen

    def _deed(self, deed: int) -> "Dialogue[None]":
        decision = self.landing(deed)
        given = yield from self._ask_mover(self.landing_page(deed), decision)
        yield from landing.answer(self, deed, decision, given)

    def _event_space(self) -> "Dialogue[None]":
        screen = views.space_page(self.game, tr("Event space"), self._latest(), tr("Tap an Event · OK: draw"))
        screen.brief = tr("OK: draw")
        decision = questions.event_space(self.game)
        given = yield from self._ask_mover(screen, decision)
        if not (yield from self.take(decision, given)):
            return
        if given == OK:
            yield from self.transact(turns.draw, self.chance.below)
        else:
            yield from self._follow(event_number(given))

    def _follow(self, event: int) -> "Dialogue[None]":
        can_follow = effects.can_follow(self.game, EVENTS[event][2])
        if self.game.drawn != NO_EVENT and (EVENTS[event][2] in event_cards.AT_ONCE or not can_follow):
            yield from self._wait_after_rewind(event_title(self.names, event))
        if can_follow:
            yield from event_cards.follow(self, event, tr("Back: start again"))
        else:
            yield from self.transact(turns.no_effect, event)

    def _location(self) -> "Dialogue[None]":
        screen = views.space_page(self.game, tr("Location space"), self._latest(), tr("Tap: pay M100 · OK: stay"))
        screen.brief = tr("OK: stay")
        decision = questions.location(self.game)
        given = yield from self._ask_mover(screen, decision)
        if (yield from self.take(decision, given)) and given != OK:
            request = tr("{0}: tap the deed that you move to.", token_name(given))
            screen = message(tr("Location"), request, tr("Back: cancel"), icons.TOKENS[given])
            yield from self.decide(screen, questions.destination(), offered=self.offered)
