"""A whole game between computers, on the rules alone. A test shows that it is the game that a unit plays."""

from collections.abc import Callable, Sequence
from typing import Any

from tapbank import computers
from tapbank.banking.computers import moves
from tapbank.banking.guided import questions as guided
from tapbank.banking.guided import turns
from tapbank.banking.rules import actions, board, effects, questions
from tapbank.banking.rules.bidders import Bidders
from tapbank.banking.rules.cards import EVENTS
from tapbank.banking.rules.state import GUIDED
from tapbank.engine.chance import Chance
from tapbank.host_sim.games.contests import Result
from tapbank.inputs import OK
from tapbank.money.rules import common
from tapbank.money.rules.decisions import Decision, of_a_player
from tapbank.money.rules.streets import deed_number
from tapbank.money.rules.transactions import BANK, NO_EVENT, Note, Shortfall

_MOST_ROLLS = 5000  # after which wealth decides


class Contest:
    """It changes one state in place, which is safe since a rule falls short before it changes anything."""

    def __init__(self, seats: dict[int, int], chance: Chance) -> None:
        """`seats` are levels by token."""
        self.game = game = turns.GuidedGame(list(seats))
        game.options, game.computers = GUIDED, sum(map(computers.seated, seats, seats.values()))
        common.start(game)
        self.rolls = 0
        self._chance = chance

    def _answer(self, decision: "Decision[turns.GuidedGame]", token: int | None = None) -> int:
        token = self.game.mover if token is None else token
        return moves.answer(moves.player_at(self.game, token, self._chance.below), decision)

    def _transact(self, rule: Callable[..., Note | None], *values: Any) -> None:
        game, pending = self.game, self.game.pending
        game.offered = []
        while True:
            try:
                note = rule(game, *values)
                break
            except Shortfall as debt:
                asked: Decision[turns.GuidedGame] = questions.debt(game, debt.payer, game.offered, debt.owed)
                game.offered = [*game.offered, deed_number(self._answer(asked, debt.payer))]
        if note:
            turns.conclude(pending, game, note)

    def _decide(self, decision: "Decision[turns.GuidedGame]") -> int:
        option = decision.option_for(given := self._answer(decision))
        assert option is not None
        if option.rule and option.action not in ("travel", "swap"):  # those only check
            self._transact(option.rule, given)
        return given

    def _land(self, deed: int) -> None:
        if self._decide(guided.landing(self.game, deed)) != OK:
            return
        bidders, bid, leader = Bidders(self.game, moves.highest_bids(self.game, deed, self._chance.below)), 0, BANK
        while (rival := bidders.willing(bid, leader)) is not None:
            bid, leader = bid + actions.BID_STEP, rival
        self._transact(actions.win_auction, deed, bid, leader) if bid else self._transact(common.no_bids, deed)

    def _follow(self, event: int) -> None:
        game, effect = self.game, EVENTS[event][2]
        if not effects.can_follow(game, effect):
            self._transact(turns.no_effect, event)
        elif effect in ("gridlock", "cheap-rent"):
            self._transact(effects.gridlock if effect == "gridlock" else effects.cheap_rent)
        elif effect == "move":
            self._land(deed_number(self._decide(questions.of_a_deed(effect, None))))
        elif effect in ("tax", "jail"):
            self._decide(of_a_player(effect, game.players, effects.tax if effect == "tax" else effects.jail))
        elif effect == "pair-collects":
            self._decide(questions.second_of_pair(game, game.mover))
        elif effect == "swap":
            self._decide(questions.second_of_swap(game, deed_number(self._decide(questions.first_of_swap(game)))))
        else:
            self._decide(questions.levels(game, effect))

    def step(self) -> None:
        game, chance = self.game, self._chance
        space = board.SPACES[game.at[game.mover]]
        if not game.pending:
            if not game.jail[game.mover] or self._decide(guided.turn(game)) == OK:
                self.rolls += 1
                self._transact(turns.roll, (chance.die(), chance.die()))
        elif game.pending == turns.FINE:
            self._transact(turns.pay_fine_and_move)
        elif game.drawn != NO_EVENT:
            self._follow(game.drawn)
        elif space == board.EVENT:
            self._transact(turns.draw, chance.below)
        elif space != board.LOCATION:
            self._land(space)
        elif self._decide(guided.location(game)) != OK:
            self._decide(guided.destination())


def play(levels: Sequence[int], chance: Chance) -> Result:
    contest = Contest(dict(enumerate(levels)), chance)
    while not contest.game.ended and contest.rolls < _MOST_ROLLS:
        contest.step()
    return Result(contest.game.winners(), contest.rolls)
