"""A payment that is a duty: raising the money, and going bankrupt."""

from tapbank.classic.rules import estate
from tapbank.classic.rules.house_rules import STRICT
from tapbank.classic.rules.state import MORTGAGED
from tapbank.money.rules.transactions import BANK, Refusal, Shortfall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.classic.rules.state import Game

GIVE_IN = 0  # In Game.offered this stands in place of a deed, and declares bankruptcy.


def building_value(game: "Game", player: int) -> int:
    """Returns what the bank would pay for all of a player's buildings."""
    return sum([game.houses(deed) * game.house_cost(deed) // 2 for deed in game.held_by(player)])


def unmortgaged(game: "Game", player: int) -> "list[int]":
    return [deed for deed in game.held_by(player) if not game.is_mortgaged(deed)]


def value_of(game: "Game", deed: int) -> int:
    """Returns what can be raised on a deed, by selling its buildings and mortgaging it."""
    return 0 if game.is_mortgaged(deed) else game.loan(deed) + game.houses(deed) * game.house_cost(deed) // 2


def can_raise(game: "Game", player: int) -> int:
    return sum([value_of(game, deed) for deed in game.held_by(player)])


def raise_money(game: "Game", payer: int, deed: int) -> None:
    if game.owner(deed) != payer:
        raise Refusal("{0} does not own {1}.", payer, deed)
    (estate.sell if estate.next_to_sell(game, deed) else estate.mortgage)(game, deed)


def _go_bankrupt(game: "Game", player: int, heir: int) -> None:
    if heir != BANK:
        game.cash[heir] += game.cash[player] + building_value(game, player)
    for deed in game.held_by(player):
        game.set_deed(deed, heir, game.level(deed) & MORTGAGED)
        if game.is_mortgaged(deed) and STRICT.of(game):
            game.tenths_next |= (game.cash[heir] >= game.interest(deed)) << deed
            game.cash[heir] = max(0, game.cash[heir] - game.interest(deed))
    game.fallen += (player,)
    game.unseat(player)


def pay(game: "Game", payer: int, amount: int, payee: int = BANK) -> bool:
    """Returns False if the payer went bankrupt. `game.offered` is used up in order, since several players may pay."""
    while game.cash[payer] < amount:
        if not game.offered:
            raise Shortfall(payer, amount - game.cash[payer])
        step, game.offered = game.offered[0], game.offered[1:]
        if step == GIVE_IN:
            _go_bankrupt(game, payer, payee)
            return False
        raise_money(game, payer, step)
    game.cash[payer] -= amount
    if payee != BANK:
        game.cash[payee] += amount
    return True
