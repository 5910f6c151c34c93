"""A whole game between computers. The firmware's guided turn plays it, with no flash, screen or clock."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tapbank import computers
from tapbank.banking.computers import moves
from tapbank.banking.dialogues.banker import UltimateBanker
from tapbank.banking.guided.dice import UnitDice
from tapbank.banking.guided.rules import ROLL, GuidedGame
from tapbank.banking.guided.turns import GuidedTurns
from tapbank.banking.rules import actions
from tapbank.banking.rules.bidders import Bidders
from tapbank.banking.rules.board import PRICES
from tapbank.banking.rules.state import GUIDED
from tapbank.engine.chance import Chance
from tapbank.host_sim.games.contests import Prices, Result
from tapbank.inputs import OK
from tapbank.money import editions
from tapbank.money.rules import common
from tapbank.money.rules.transactions import BANK, Note
from tapbank.ui.dialogues import Dialogues
from tapbank.ui.screen import Screen

if TYPE_CHECKING:
    from tapbank.banking.guided.questions import Question
    from tapbank.banking.guided.turns import AskPeople
    from tapbank.typed import Dialogue

_MOST_ROLLS = 5000  # After this many, wealth decides.


class QuickSeats:
    """These computers answer at once, where a unit's show each step first."""

    def __init__(self, banker: "Contest") -> None:
        self._banker = banker

    def pause_ms(self) -> int:
        return 0

    def answer(self, decision: "Question") -> int:
        return moves.answer_of(self._banker.game, decision, self._banker.chance.below)

    def ask(self, screen: Screen, decision: "Question", ms: int, ask_people: "AskPeople") -> "Dialogue[int]":
        yield from ()
        return self.answer(decision)

    def auction(self, decision: "Question") -> "Dialogue[None]":
        banker, deed = self._banker, decision.about
        bid, leader = Bidders(banker.game, moves.highest_bids(banker.game, deed, banker.chance.below)).finish(0, BANK)
        yield from (
            banker.transact(actions.win_auction, deed, bid, leader) if bid else banker.transact(common.no_bids, deed)
        )


class Contest(UltimateBanker[GuidedGame]):
    """This banker keeps the game in memory, and makes no receipts."""

    def __init__(self, seats: dict[int, int], chance: Chance, prices: Prices = PRICES) -> None:
        """`seats` are the computers' levels, by token."""
        self.game = game = GuidedGame(list(seats), prices)
        game.options, game.computers = GUIDED, sum(map(computers.seated, seats, seats.values()))
        common.start(game)
        self.chance, self.rolls = chance, 0
        self.names, self.news, self.receipt, self.taken_back = editions.names({}), "", None, False
        self.turns = GuidedTurns(self, UnitDice(self), QuickSeats(self))

    def copy(self) -> GuidedGame:
        game, old = GuidedGame.__new__(GuidedGame), self.game
        vars(game).update(vars(old), cash=old.cash[:], deeds=old.deeds[:], jail=old.jail[:], at=old.at[:])
        return game

    def record(self, note: Note, draft: GuidedGame) -> "Dialogue[None]":
        self.game = draft
        self.rolls += note.kind is ROLL
        yield from ()

    def _one_step(self) -> "Dialogue[None]":
        yield from self.turns.next_step() if self.game.pending else self.turns.act(OK, None)
        yield None

    def step(self) -> None:
        """Plays a roll, or what the last roll left to settle."""
        Dialogues(self._one_step()).send(None)


def play(levels: Sequence[int], chance: Chance, prices: Prices | None = None) -> Result:
    contest = Contest(dict(enumerate(levels)), chance, prices or PRICES)
    while not contest.game.ended and contest.rolls < _MOST_ROLLS:
        contest.step()
    return Result(contest.game.winners(), contest.rolls, [contest.game.wealth(seat) for seat in range(len(levels))])
