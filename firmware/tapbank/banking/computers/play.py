"""Guided play with computers. Each gives the input that a person would, once its step has been on the screen."""

from tapbank import computers
from tapbank.banking.guided import questions, turns
from tapbank.banking.guided.play import GuidedPlay
from tapbank.banking.views import screens
from tapbank.inputs import NOTHING, OK, TIMEOUT
from tapbank.loader import Feature
from tapbank.money.rules.streets import DEED_CARDS, deed_number
from tapbank.money.rules.transactions import NO_EVENT
from tapbank.money.views import titles
from tapbank.ui import icons
from tapbank.ui.measure import fitting, shortened
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tapbank.banking.guided.questions import Question
    from tapbank.banking.guided.turns import GuidedGame
    from tapbank.inputs import Dialogue
    from tapbank.money.rules.transactions import Note
    from tapbank.ui.screen import Screen

# A Pico W has room for their reasoning only while they think.
_ANSWER: "Feature[Callable[[GuidedGame, int, Callable[[int], int], Question], int]]" = Feature(
    "tapbank.banking.computers.moves", "answer_of", for_play=True
)
_HIGHEST_BIDS: "Feature[Callable[[GuidedGame, int, Callable[[int], int]], list[tuple[int, int]]]]" = Feature(
    "tapbank.banking.computers.moves", "highest_bids", for_play=True
)

_AFTER_UNDO_MS = 10_000  # time to open the menu, and go further back
_UNSHOWN = ("give", "pair", "swap-with", "travel-to")  # parts of a step, which its receipt tells of


class PlayWithComputers(GuidedPlay):
    def _is_computer(self, token: int) -> bool:
        return bool(computers.level_of(self.game.computers, token))

    def patience(self) -> int:
        if self.game.ended or not self._is_computer(self.game.mover):
            return super().patience()
        return max(_AFTER_UNDO_MS * self.taken_back, computers.STEP_MS * (3 if self.ui.large else 1))

    def _goes_on(self, given: int) -> int:
        """Time stands for `ok`."""
        if given == TIMEOUT:
            self.unit.wake()
            return OK
        return given

    def why_no_undo(self, note: "Note") -> str:
        if note.kind is turns.ROLL and self._is_computer(note.player):
            return tr(note.kind.no_undo)
        return super().why_no_undo(note)

    def turn_hint(self, name: str) -> str:
        return tr("OK: {0} rolls", name) if self._is_computer(self.game.mover) else super().turn_hint(name)

    def rest(self, screen: "Screen", ms: int) -> "Dialogue[int]":
        if not self._is_computer(self.game.mover):
            return (yield from super().rest(screen, ms))
        given = yield from super().rest(screen, self.patience())
        return given if self.ui.notices else self._goes_on(given)  # only here does a notice cover the step

    def act(self, given: int) -> "Dialogue[int | None]":
        if not self._is_computer(self.game.mover):
            return (yield from super().act(given))
        decision = questions.turn(self.game)
        if given in DEED_CARDS:
            yield from self.look_at(given)
        elif given == OK and self.game.jail[self.game.mover] and self._answer_of(self.game.mover, decision) == NOTHING:
            pay = decision.options[1].rule
            assert pay is not None
            yield from self.transact(pay, NOTHING)
        elif (yield from self.take(decision, given)):
            yield from self.roll()
        return None

    def _answer_of(self, token: int, decision: "Question") -> int:
        with _ANSWER as answer:
            return answer(self.game, token, self.chance.below, decision)

    def _decider(self) -> int:
        return self.debt.payer if self.debt else self.game.mover

    def _is_its_step(self, decision: "Question") -> bool:
        action = decision.options[0].action
        return self._is_computer(self._decider()) and bool(
            self.debt or (self.game.pending and action not in ("bid", "win"))
        )

    def options(self) -> "list[tuple[str, int]]":
        return [("go-on", OK)] if self.decision and self._is_its_step(self.decision) else super().options()

    def ask(self, screen: "Screen", decision: "Question", ms: int = 0) -> "Dialogue[int]":
        game, action = self.game, decision.options[0].action
        if self._is_its_step(decision):
            return self._step(screen, decision, self._decider())
        if action in ("pair", "pair-with", "jail") and game.pending:
            screen.hint = tr("For a computer: Down, then OK")
            decision.likely = [player for player in game.players if player != game.mover]
        return super().ask(screen, decision, ms)

    def _step(self, screen: "Screen", decision: "Question", token: int) -> "Dialogue[int]":
        chosen, action, name = self._answer_of(token, decision), decision.options[0].action, token_name(token)
        if action in _UNSHOWN and not self.taken_back:
            return chosen
        if self.event != NO_EVENT and action not in ("land", "give"):
            choice = titles.deed_title(self.names, deed_number(chosen)) if chosen in DEED_CARDS else token_name(chosen)
            by = tr("{0} chooses", name) if chosen != token else ""
            screen = screens.event_page(
                self.names, self.event, by, choice if self.ui.large else shortened(choice, 128), ""
            )
        doing = tr("{0} auctions it", name) if action == "land" and chosen == OK else tr("{0} plays", name)
        screen.hint, screen.brief = fitting(115, doing + " · " + tr("OK: go on"), doing), ""
        screen.badge = icons.SMALL_TOKENS[token]
        while self._goes_on((yield from super().ask(screen, decision, self.patience()))) != OK:
            self.ui.refuse(tr("{0} is a computer.", name))
        return chosen

    def highest_bids(self, deed: int) -> "list[tuple[int, int]]":
        with _HIGHEST_BIDS as highest_bids:
            return highest_bids(self.game, deed, self.chance.below)
