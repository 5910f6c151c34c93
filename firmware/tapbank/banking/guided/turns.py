"""The unit keeps the turn: `ok` rolls, and the landing must then be settled. Dice and computers are handed in."""

from tapbank import computers
from tapbank.banking.dialogues import landing
from tapbank.banking.guided import landings, questions, views
from tapbank.banking.guided.dice import UnitDice
from tapbank.banking.rules import actions, kinds
from tapbank.inputs import BACK, DOWN, HOLD, NOTHING, OK, SHORT_HOLD, UP, Cancel
from tapbank.loader import Feature
from tapbank.money.dialogues import entries, home
from tapbank.money.rules.streets import DEED_CARDS
from tapbank.money.rules.transactions import NO_EVENT
from tapbank.ui import icons, picker
from tapbank.ui.dialogues import apart
from tapbank.ui.measure import fitting
from tapbank.ui.screen import EXPECTS_CARD, OFFERS_UNDO, RESTING
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.guided.dice import GuidedBanker
    from tapbank.banking.guided.menu import GuidedMenu
    from tapbank.banking.guided.questions import Question
    from tapbank.typed import Callable, Dialogue, Protocol, Sequence
    from tapbank.ui.screen import Screen

    AskPeople = Callable[[Screen, Question, int], Dialogue[int]]

    class Dice(Protocol):
        def hint(self, name: str) -> str:
            """Returns the line that tells this player how to roll."""

        def throw(self) -> Dialogue[None]:
            """Gets the mover's roll after an `ok`, and records the move."""

        def answer_deed(self, given: int) -> Dialogue[None]:
            """Answers a deed that is tapped before the roll."""

    class Computers(Protocol):
        def pause_ms(self) -> int:
            """Returns how long a computer's step stays on the screen."""

        def answer(self, decision: Question) -> int:
            """Returns the input that the deciding computer would give."""

        def ask(self, screen: Screen, decision: Question, ms: int, ask_people: AskPeople) -> Dialogue[int]:
            """Answers a decision if it is a computer's, and otherwise hands it to `ask_people`."""

        def auction(self, decision: Question) -> Dialogue[None]:
            """Auctions the deed of a landing, with the computers among the bidders."""


_MENU: "Feature[type[GuidedMenu]]" = Feature("tapbank.banking.guided.menu", "GuidedMenu", for_play=True)
_OWN_ENTRIES: "entries.OnDemand" = {
    "hint": Feature("tapbank.banking.computers.hint", "run"),
    "transfer": Feature("tapbank.banking.dialogues.transfer", "run"),
}


class GuidedTurns:
    """This is a `Turns`. People throw with `dice`, and computers always with the unit's."""

    ok_turns_pages = False

    def __init__(self, banker: "GuidedBanker", dice: "Dice", seats: "Computers | None") -> None:
        self._banker, self._dice, self._seats = banker, dice, seats

    def _computer_at(self, token: "int | None") -> "Computers | None":
        return self._seats if token is not None and computers.level_of(self._banker.game.computers, token) else None

    def next_step(self) -> "Dialogue[None]":
        return landings.settle(self._banker) if self._banker.game.pending else home.run(self._banker)

    def open_menu(self, button: int) -> "Dialogue[int | None]":
        return apart(self._menu(self._banker.game.players))

    def _menu(self, likely: "Sequence[int]") -> "Dialogue[int | None]":
        with _MENU as menu:
            entry = yield from menu(self._banker).choose()
        return (yield from entries.run(self._banker, entry, likely, _OWN_ENTRIES)) if entry else None

    def act(self, given: int, player: "int | None") -> "Dialogue[int | None]":
        banker, game = self._banker, self._banker.game
        computer = self._computer_at(game.mover)
        dice = UnitDice(banker) if computer else self._dice
        if given in DEED_CARDS:
            yield from dice.answer_deed(given)
        elif (yield from banker.take(turn := questions.turn(game), given)):
            if computer and game.jail[game.mover] and computer.answer(turn) == NOTHING:
                yield from banker.transact(actions.pay_to_leave, game.mover)
            else:
                yield from dice.throw()
        return None

    def with_next_step(self, screen: "Screen", is_receipt: bool, player: "int | None" = None) -> "Screen":
        game = self._banker.game
        if not game.ended:
            name = token_name(game.mover)
            screen.hint = screen.hint or (tr("{0}'s turn · Back: go on", name) if game.pending else self._hint(name))
            screen.brief = screen.brief or (
                name if game.pending else fitting(views.BESIDE_WARNING, views.next_roll(game), name)
            )
            screen.badge = icons.SMALL_TOKENS[game.mover]
        return screen

    def _hint(self, name: str) -> str:
        game = self._banker.game
        if self._computer_at(game.mover):
            return tr("OK: {0} rolls", name)
        hint = self._dice.hint(name)
        if game.jail[game.mover]:
            return fitting(views.BESIDE_BADGE, hint + " · " + tr("Menu: pay"), tr("OK: try · Menu: pay"))
        return hint

    def pause_ms(self) -> int:
        game = self._banker.game
        return self._seats.pause_ms() if self._seats and not game.ended and self._computer_at(game.mover) else 0

    def options(self) -> "list[tuple[str, int]]":
        banker, decision = self._banker, self._banker.decision
        if decision and self._computer_at(decision.player):
            return [("go-on", OK)]
        if banker.ui.traits & RESTING and banker.game.is_between_turns():
            decision = questions.turn(banker.game)
        return decision.allowed(banker.copy) if decision else []

    def ask(self, screen: "Screen", decision: "Question", ms: int = 0) -> "Dialogue[int]":
        seats = self._seats
        return seats.ask(screen, decision, ms, self._ask_people) if seats else self._ask_people(screen, decision, ms)

    def _ask_people(self, screen: "Screen", decision: "Question", ms: int) -> "Dialogue[int]":
        banker, likely = self._banker, decision.likely
        if banker.game.pending:
            return banker.ask(decision, self._ask_in_landing(screen, likely, ms))
        return banker.ask(decision, picker.ask_card(banker.ui, screen, likely, ms))

    def _ask_in_landing(self, screen: "Screen", likely: "Sequence[int]", ms: int) -> "Dialogue[int]":
        """Returns a card, `ok` or TIMEOUT. Home is out of reach until the landing is settled, so the menu is here."""
        banker, stored = self._banker, self._banker.unit.storage.settings
        game, settings = banker.game, stored.value
        traits = OFFERS_UNDO | (0 if ms else EXPECTS_CARD)
        while True:
            given = yield from banker.ui.wait(screen, ms, traits)
            banker.news, card = "", None
            if given == BACK:
                raise Cancel
            try:
                if given in (UP, DOWN):
                    card = yield from apart(self._menu(likely))
                elif given in (HOLD, SHORT_HOLD):
                    yield from home.answer_hold(banker, given)
                else:
                    return given
            except Cancel:
                pass
            if banker.game is not game or banker.journal.head.shelved or stored.value is not settings:
                raise Cancel  # The screen is out of date.
            if card is not None:
                return card

    def landing_page(self, decision: "Question") -> "Screen":
        banker, in_event = self._banker, decision.event != NO_EVENT
        rolled = not (in_event or (banker.receipt and banker.receipt.note.kind is kinds.LOCATION))
        news = "" if in_event else landings.latest_news(banker)
        screen = views.deed_page(banker.game, banker.names, decision.about, rolled, news)
        screen.lead = banker.news or screen.lead
        return screen

    def auction(self, decision: "Question") -> "Dialogue[None]":
        return self._seats.auction(decision) if self._seats else landing.auction(self._banker, decision)
