"""What an owner does with a deed: building, selling, and mortgages. A rule refuses before it changes anything."""

from tapbank.classic.rules import board, kinds
from tapbank.classic.rules.board import HOTEL
from tapbank.classic.rules.state import MORTGAGED
from tapbank.money.rules.streets import STREETS
from tapbank.money.rules.transactions import BANK, Note, Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.classic.rules.state import Game


def spend(game: "Game", player: int, amount: int) -> None:
    """Makes a payment that is a choice, and so is refused rather than turned into a debt."""
    if game.cash[player] < amount:
        raise Refusal("{0} does not have the cash for that.", player)
    game.cash[player] -= amount


def _heights(game: "Game", deed: int) -> "list[int]":
    return [game.houses(one) for one in game.siblings(deed)]


def check_no_buildings(game: "Game", deed: int) -> None:
    if any(_heights(game, deed)):
        raise Refusal("First sell the buildings on {1}.", BANK, next_to_sell(game, deed))


def build(game: "Game", deed: int) -> Note:
    owner, houses, cost = game.owner(deed), game.houses(deed), game.house_cost(deed)
    if deed not in STREETS:
        raise Refusal("Only a street can be built on.")
    for one in board.group(deed):
        if game.owner(one) != owner:
            raise Refusal("{0} needs the whole colour to build, and lacks {1}.", owner, one)
    for one in board.group(deed):
        if game.is_mortgaged(one):
            raise Refusal("First lift the mortgage on {1}.", BANK, one)
    if houses == HOTEL:
        raise Refusal("It has a hotel already.")
    if houses > min(_heights(game, deed)):
        raise Refusal("Build evenly: {1} comes first.", BANK, next_to_build(game, deed))
    if not game.stock()[houses + 1 == HOTEL]:
        raise Refusal("The bank has no hotels left." if houses + 1 == HOTEL else "The bank has no houses left.")
    spend(game, owner, cost)
    game.set_level(deed, houses + 1)
    return Note(kinds.BUILD, owner, cost, deed)


def sells_together(game: "Game", deed: int) -> bool:
    """Returns whether the bank lacks the houses that the deed's hotel would go back to."""
    return game.houses(deed) == HOTEL and game.stock()[0] < HOTEL - 1


def refund(game: "Game", deed: int) -> int:
    """Returns what `sell` would bring."""
    return (sum(_heights(game, deed)) if sells_together(game, deed) else 1) * game.house_cost(deed) // 2


def sell(game: "Game", deed: int) -> Note:
    owner, houses, amount = game.owner(deed), game.houses(deed), refund(game, deed)
    if houses < max(_heights(game, deed)):
        raise Refusal("Sell evenly: {1} comes first.", BANK, next_to_sell(game, deed))
    if not houses:
        raise Refusal("It has no buildings to sell.")
    if sells_together(game, deed):
        for one in game.siblings(deed):
            game.set_level(one, game.level(one) & MORTGAGED)
    else:
        game.set_level(deed, houses - 1)
    game.cash[owner] += amount
    return Note(kinds.SELL, owner, amount, deed)


def mortgage(game: "Game", deed: int) -> Note:
    if game.is_mortgaged(deed):
        raise Refusal("It is mortgaged already.")
    check_no_buildings(game, deed)
    game.set_level(deed, MORTGAGED)
    game.cash[game.owner(deed)] += game.loan(deed)
    return Note(kinds.MORTGAGE, game.owner(deed), game.loan(deed), deed)


def unmortgage(game: "Game", deed: int) -> Note:
    if not game.is_mortgaged(deed):
        raise Refusal("It is not mortgaged.")
    cost = game.cost_of_lifting(deed)
    spend(game, game.owner(deed), cost)
    game.set_level(deed, 0)
    if game.tenths_paid >> deed & 1:
        game.tenths_next = game.tenths_paid ^ 1 << deed
    return Note(kinds.UNMORTGAGE, game.owner(deed), cost, deed)


def next_to_lift(game: "Game", player: int) -> int:
    """Returns a mortgage that the player can afford to lift, or 0. One whose tenth was just paid must come first."""
    mortgaged = [deed for deed in game.held_by(player) if game.is_mortgaged(deed)]
    affordable = [deed for deed in mortgaged if game.cost_of_lifting(deed) <= game.cash[player]]
    return ([deed for deed in affordable if game.tenths_paid >> deed & 1] + affordable + [0])[0]


def next_to_build(game: "Game", deed: int) -> int:
    """Returns the dearest street of the group that keeps the building even, or 0 if all have hotels."""
    houses, negated = min([(game.houses(one), -one) for one in game.siblings(deed)])
    return -negated if houses < HOTEL else 0


def next_to_sell(game: "Game", deed: int) -> int:
    """Returns the cheapest street of the group that keeps the selling even, or 0 if all are bare."""
    houses, negated = max([(game.houses(one), -one) for one in game.siblings(deed)])
    return -negated if houses else 0
