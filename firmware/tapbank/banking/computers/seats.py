"""The computers' seats in guided play. Each gives the input that a person would, once its step has been shown."""

from tapbank import computers
from tapbank.banking.dialogues import landing
from tapbank.banking.views import screens
from tapbank.inputs import OK, TIMEOUT
from tapbank.loader import Feature
from tapbank.money.rules.streets import DEED_CARDS, deed_number
from tapbank.money.rules.transactions import NO_EVENT
from tapbank.money.views import titles
from tapbank.ui import icons
from tapbank.ui.measure import fitting, shortened
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.guided.dice import GuidedBanker
    from tapbank.banking.guided.questions import Question
    from tapbank.banking.guided.rules import GuidedGame
    from tapbank.banking.guided.turns import AskPeople
    from tapbank.typed import Callable, Dialogue
    from tapbank.ui.screen import Screen

_ANSWER: "Feature[Callable[[GuidedGame, Question, Callable[[int], int]], int]]" = Feature(
    "tapbank.banking.computers.moves", "answer_of", for_play=True
)
_HIGHEST_BIDS: "Feature[Callable[[GuidedGame, int, Callable[[int], int]], list[tuple[int, int]]]]" = Feature(
    "tapbank.banking.computers.moves", "highest_bids", for_play=True
)
_AFTER_UNDO_MS = 10_000  # This leaves time to open the menu, and go further back.
_TOLD_BY_THE_RECEIPT = ("give", "pair", "swap-with", "travel-to")  # These decisions get no screen.


class ComputerSeats:
    def __init__(self, banker: "GuidedBanker") -> None:
        self._banker = banker

    def pause_ms(self) -> int:
        return max(_AFTER_UNDO_MS * self._banker.taken_back, computers.STEP_MS * (3 if self._banker.ui.large else 1))

    def answer(self, decision: "Question") -> int:
        with _ANSWER as answer:
            return answer(self._banker.game, decision, self._banker.chance.below)

    def auction(self, decision: "Question") -> "Dialogue[None]":
        with _HIGHEST_BIDS as highest_bids:
            bids = highest_bids(self._banker.game, decision.about, self._banker.chance.below)
        return landing.auction(self._banker, decision, bids)

    def ask(self, screen: "Screen", decision: "Question", ms: int, ask_people: "AskPeople") -> "Dialogue[int]":
        game, token = self._banker.game, decision.player
        if token is not None and computers.level_of(game.computers, token):
            return self._show_step(screen, decision, token, ask_people)
        if decision.event != NO_EVENT and decision.kind in ("pair", "pair-with", "jail"):
            screen.hint = tr("For a computer: Down, then OK")
            decision.likely = [player for player in game.players if player != game.mover]
        return ask_people(screen, decision, ms)

    def _show_step(
        self, screen: "Screen", decision: "Question", token: int, ask_people: "AskPeople"
    ) -> "Dialogue[int]":
        """A computer's step goes on by itself after a pause, as if `ok` had been pressed."""
        banker, chosen, name = self._banker, self.answer(decision), token_name(token)
        if decision.kind in _TOLD_BY_THE_RECEIPT and not banker.taken_back:
            return chosen
        if decision.event != NO_EVENT and decision.kind != "landing":
            what = titles.deed_title(banker.names, deed_number(chosen)) if chosen in DEED_CARDS else token_name(chosen)
            by, what = tr("{0} chooses", name) * (chosen != token), what if banker.ui.large else shortened(what, 128)
            screen = screens.event_page(banker.names, decision.event, by, what, "")
        doing = tr("{0} auctions it" if decision.kind == "landing" and chosen == OK else "{0} plays", name)
        screen.hint, screen.brief = fitting(115, doing + " · " + tr("OK: go on"), doing), ""
        screen.badge = icons.SMALL_TOKENS[token]
        while (given := (yield from ask_people(screen, decision, banker.stay_ms()))) not in (OK, TIMEOUT):
            banker.ui.refuse(tr("{0} is a computer.", name))
        if given == TIMEOUT:
            banker.unit.wake()
        return chosen
