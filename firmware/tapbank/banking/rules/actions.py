"""What players do. Each rule changes the game that it is given, and returns the note of what happened.

A rule may raise Refusal or Shortfall half way, so callers give it a copy.
"""

from tapbank.banking.rules import kinds
from tapbank.banking.rules.board import JAIL, SPACES
from tapbank.banking.rules.house_rules import DOUBLE_GO
from tapbank.banking.rules.payments import pay, pay_fine
from tapbank.money.rules import common
from tapbank.money.rules.common import check_free
from tapbank.money.rules.streets import GROUPS, group_of
from tapbank.money.rules.transactions import BANK, Note, Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.rules.state import Game

BID_STEP = 20
LOCATION_FEE = 100
JAIL_FINE = 100
TOP_LEVEL = 5
MISSES_ALLOWED = 3


def shift_level(game: "Game", deed: int, by: int) -> None:
    game.set_deed(deed, game.owner(deed), max(1, min(TOP_LEVEL, game.level(deed) + by)))


def cost_of_landing(game: "Game", deed: int) -> int:
    """Returns what a player who does not own the deed pays for landing on it now."""
    owner = game.owner(deed)
    if owner == BANK:
        return game.price(deed)
    return 0 if game.jail[owner] else game.prices[deed - 1][1 if game.cheap_rents else game.level(deed)]


def _acquire(game: "Game", deed: int, player: int) -> None:
    game.set_deed(deed, player, 1)
    group = group_of(deed)
    owners = {game.owner(member) for member in GROUPS[group]}
    if BANK not in owners and not game.bonuses >> group & 1:
        game.bonuses |= 1 << group
        for member in GROUPS[group]:
            shift_level(game, member, 2 if len(owners) == 1 else 1)


def land(game: "Game", deed: int, player: int) -> Note:
    check_free(game, player)
    owner = game.owner(deed)
    cost = cost_of_landing(game, deed)
    if owner == BANK:
        pay(game, player, cost)
        _acquire(game, deed, player)
        return Note(common.BUY, player, cost, deed)
    if owner == player:
        shift_level(game, deed, 1)
        return Note(kinds.RAISE, player, 0, deed)
    if game.jail[owner]:
        return Note(kinds.NO_RENT, player, 0, deed, owner)
    if pay(game, player, cost, owner, duty=True):
        shift_level(game, deed, 1)
    game.cheap_rents = max(0, game.cheap_rents - 1)
    return Note(common.RENT, player, cost, deed, owner)


def check_bid(game: "Game", bid: int, player: int) -> None:
    check_free(game, player)
    if game.wealth(player) < bid:
        raise Refusal("{0} cannot pay that, even with deeds.", player)


def win_auction(game: "Game", deed: int, bid: int, player: int) -> Note:
    check_free(game, player)
    if pay(game, player, bid, duty=True):
        _acquire(game, deed, player)
    return Note(common.AUCTION, player, bid, deed)


def land_on_go(game: "Game", player: int) -> Note:
    return common.pass_go(game, player, 2 if DOUBLE_GO.of(game) else 1)


def use_location(game: "Game", player: int) -> Note:
    check_free(game, player)
    pay(game, player, LOCATION_FEE)
    return Note(kinds.LOCATION, player, LOCATION_FEE)


def go_to_jail(game: "Game", player: int) -> Note:
    if game.jail[player]:
        raise Refusal("{0} is already in jail.", player)
    game.jail[player] = 1
    game.move_token(player, SPACES.index(JAIL))
    return Note(kinds.JAIL, player)


def pay_to_leave(game: "Game", player: int) -> Note:
    pay_fine(game, player, JAIL_FINE, duty=False)
    game.jail[player] = 0
    return Note(kinds.PAY, player, JAIL_FINE)


def roll_doubles(game: "Game", player: int) -> Note:
    game.jail[player] = 0
    return Note(kinds.DOUBLES, player)


def miss_doubles(game: "Game", player: int) -> Note:
    if game.jail[player] < MISSES_ALLOWED:
        game.jail[player] += 1
        return Note(kinds.MISS, player)
    if pay_fine(game, player, JAIL_FINE, duty=True):
        game.jail[player] = 0
    return Note(kinds.FINE, player, JAIL_FINE)


def transfer(game: "Game", payer: int, payee: int, amount: int) -> Note:
    common.check_amount(amount)
    if payer == BANK:
        game.cash[payee] += amount
    else:
        pay(game, payer, amount, payee)
    return Note(common.TRANSFER, payer, amount, other=payee)
