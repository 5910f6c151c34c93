"""A computer's answer to each decision, as the input that a person would give."""

from tapbank import computers
from tapbank.banking.computers.easy import Easy
from tapbank.banking.computers.hard import Hard
from tapbank.banking.rules import actions
from tapbank.engine.money.rules.streets import deed_card, deed_number
from tapbank.engine.money.rules.transactions import BANK
from tapbank.inputs import NOTHING, OK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tapbank.banking.guided.questions import Question
    from tapbank.banking.guided.turns import GuidedGame


def player_at(game: "GuidedGame", token: int, below: "Callable[[int], int]") -> Easy:
    return (Hard if computers.level_of(game.computers, token) == computers.HARD else Easy)(game, token, below)


def answer(player: Easy, decision: "Question") -> int:
    """NOTHING is to pay the way out of jail."""
    game, me, about, action = player.game, player.me, decision.about, decision.options[0].action
    if action == "roll":
        return NOTHING if game.jail[me] and player.pays_to_leave() else OK
    if action == "land":
        return me if game.owner(about) != BANK or player.buys(about) else OK
    if action == "stay":
        return me if player.travels() else OK
    if action in ("draw", "go-on"):
        return OK
    if action in ("tax", "pair"):
        return me
    if action in ("pair-with", "jail"):
        rivals = [rival for rival in game.players if rival != me and not (action == "jail" and game.jail[rival])]
        return player.victim(rivals) if action == "jail" else player.partner(rivals)
    if action in ("travel-to", "move"):
        return deed_card(player.destination(actions.LOCATION_FEE * (action != "move")))
    if action == "give":
        return deed_card(player.gives([deed_number(card) for card in decision.likely], about))
    if action in ("swap", "swap-with"):
        return deed_card(player.first_of_swap() if action == "swap" else player.second_of_swap(about))
    return deed_card(player.target(action))


class Bidders:
    """The computers in one auction. They take turns to bid, each as far as it had decided."""

    def __init__(self, game: "GuidedGame", deed: int, below: "Callable[[int], int]") -> None:
        first = game.players.index(game.mover)
        self.alone = all(game.jail[person] for person in computers.people(game.computers, game.players))
        self._highest = [
            (token, player_at(game, token, below).highest_bid(deed))
            for token in game.players[first:] + game.players[:first]
            if computers.level_of(game.computers, token) and not game.jail[token]
        ]

    def willing(self, bid: int, leader: int) -> "int | None":
        tokens = [token for token, _ in self._highest]
        after = tokens.index(leader) + 1 if leader in tokens else 0
        for token, highest in self._highest[after:] + self._highest[:after]:
            if token != leader and highest >= bid + actions.BID_STEP:
                return token
        return None
