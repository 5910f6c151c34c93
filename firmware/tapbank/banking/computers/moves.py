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
    from tapbank.banking.guided.questions import Question
    from tapbank.banking.guided.rules import GuidedGame
    from tapbank.typed import Callable


def player_at(game: "GuidedGame", token: int, below: "Callable[[int], int]") -> Easy:
    return (Hard if computers.level_of(game.computers, token) == computers.HARD else Easy)(game, token, below)


def answer(player: Easy, decision: "Question") -> int:
    """Returns an input, or NOTHING to pay the way out of jail."""
    game, me, about, kind = player.game, player.me, decision.about, decision.kind
    if kind == "turn":
        return NOTHING if game.jail[me] and player.pays_to_leave() else OK
    if kind == "landing":
        return me if game.owner(about) != BANK or player.buys(about) else OK
    if kind == "location":
        return me if player.travels() else OK
    if kind in ("event-space", "go-on"):
        return OK
    if kind in ("tax", "pair"):
        return me
    if kind in ("pair-with", "jail"):
        rivals = [rival for rival in game.players if rival != me and not (kind == "jail" and game.jail[rival])]
        return player.victim(rivals) if kind == "jail" else player.partner(rivals)
    if kind in ("travel-to", "move"):
        return deed_card(player.destination(actions.LOCATION_FEE * (kind != "move")))
    if kind == "give":
        return deed_card(player.gives([deed_number(card) for card in decision.likely], about))
    if kind in ("swap", "swap-with"):
        return deed_card(player.first_of_swap() if kind == "swap" else player.second_of_swap(about))
    return deed_card(player.target(kind))


def highest_bids(game: "GuidedGame", deed: int, below: "Callable[[int], int]") -> "list[tuple[int, int]]":
    """Returns each computer that may bid, from the mover on, with how far it will go."""
    first = game.players.index(game.mover)
    return [
        (token, player_at(game, token, below).highest_bid(deed))
        for token in game.players[first:] + game.players[:first]
        if computers.level_of(game.computers, token) and not game.jail[token]
    ]


def answer_of(game: "GuidedGame", decision: "Question", below: "Callable[[int], int]") -> int:
    assert decision.player is not None
    return answer(player_at(game, decision.player, below), decision)
