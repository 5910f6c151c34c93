"""A computer's answer to each decision, as the input that a person would give."""

from tapbank import computers
from tapbank.banking.computers.easy import Easy
from tapbank.banking.computers.hard import Hard
from tapbank.banking.rules import actions
from tapbank.inputs import NOTHING, OK
from tapbank.money.rules.streets import deed_card, deed_number
from tapbank.money.rules.transactions import BANK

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


def highest_bids(game: "GuidedGame", deed: int, below: "Callable[[int], int]") -> "list[tuple[int, int]]":
    """Each computer that may bid, from the mover on, with how far it will go."""
    first = game.players.index(game.mover)
    return [
        (token, player_at(game, token, below).highest_bid(deed))
        for token in game.players[first:] + game.players[:first]
        if computers.level_of(game.computers, token) and not game.jail[token]
    ]


def answer_of(game: "GuidedGame", token: int, below: "Callable[[int], int]", decision: "Question") -> int:
    return answer(player_at(game, token, below), decision)
