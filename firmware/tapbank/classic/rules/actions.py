"""What players do. Each rule changes the game that it is given, and returns the note of what happened.

A rule may raise Refusal or Shortfall half way, so callers give it a copy.
"""

from tapbank.classic.rules import estate, kinds
from tapbank.classic.rules.board import RENTS, STATIONS, UTILITIES
from tapbank.classic.rules.debts import pay
from tapbank.money.rules import common
from tapbank.money.rules.transactions import BANK, Note, Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.classic.rules.state import Game
    from tapbank.money.rules.transactions import Kind
    from tapbank.typed import Sequence

BID_STEP = 10
THROWS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)
FINES = {"income-tax": (kinds.INCOME_TAX, 200), "super-tax": (kinds.SUPER_TAX, 100), "jail-fine": (kinds.JAIL_FINE, 50)}


def rent(game: "Game", deed: int, throw: int = 1, by_card: bool = False) -> int:
    """Returns the rent of a deed that has an owner. `by_card` is for a station or utility that a Chance card led to."""
    if game.is_mortgaged(deed):
        return 0
    others = len(game.siblings(deed)) - 1
    if deed in STATIONS:
        return game.amount(deed, RENTS + others) * (1 + by_card)
    if deed in UTILITIES:
        return game.amount(deed, RENTS + (others or by_card)) * throw
    houses = game.houses(deed)
    return game.amount(deed, RENTS + houses) * (2 if not houses and game.has_whole_group(deed) else 1)


def buy(game: "Game", deed: int, player: int) -> Note:
    estate.spend(game, player, game.price(deed))
    game.set_deed(deed, player, 0)
    return Note(common.BUY, player, game.price(deed), deed)


def win_auction(game: "Game", deed: int, bid: int, player: int) -> Note:
    if pay(game, player, bid):
        game.set_deed(deed, player, 0)
    return Note(common.AUCTION, player, bid, deed)


def needs_throw(game: "Game", deed: int) -> bool:
    return deed in UTILITIES and not game.is_mortgaged(deed)


def pay_rent(game: "Game", deed: int, player: int, throw: int = 0, by_card: bool = False) -> Note:
    if needs_throw(game, deed) and throw not in THROWS:
        raise Refusal("A throw is from 2 to 12.")
    owner, amount = game.owner(deed), rent(game, deed, throw, by_card)
    pay(game, player, amount, owner)
    return Note(common.RENT if amount else kinds.NO_RENT, player, amount, deed, owner)


def _pay_the_bank(game: "Game", kind: "Kind", player: int, amount: int) -> Note:
    if pay(game, player, amount) and game.feeds_pot(kind):
        game.pot += amount
    return Note(kind, player, amount)


def pay_fine(game: "Game", player: int, fine: str) -> Note:
    return _pay_the_bank(game, FINES[fine][0], player, FINES[fine][1] * game.scale)


def transfer(game: "Game", payer: int, amount: int, payee: int = BANK) -> Note:
    common.check_amount(amount)
    if payee == BANK:
        return _pay_the_bank(game, kinds.PAY, payer, amount)
    pay(game, payer, amount, payee)
    return Note(common.TRANSFER, payer, amount, other=payee)


def collect(game: "Game", player: int, amount: int) -> Note:
    common.check_amount(amount)
    game.cash[player] += amount
    return Note(kinds.COLLECT, player, amount)


def others(game: "Game", player: int) -> "list[int]":
    return [other for other in game.players if other != player]


def pay_each(game: "Game", player: int, amount: int) -> Note:
    """Several payees are paid through the bank, which so makes up for a bankrupt payer."""
    common.check_amount(amount)
    payees = others(game, player)
    through = payees[0] if len(payees) == 1 else BANK
    pay(game, player, amount * len(payees), through)
    for payee in payees if through == BANK else ():
        game.cash[payee] += amount
    return Note(kinds.PAY_EACH, player, amount, other=through)


def collect_each(game: "Game", player: int, amount: int) -> Note:
    common.check_amount(amount)
    for payer in others(game, player):
        pay(game, payer, amount, player)
    return Note(kinds.COLLECT_EACH, player, amount)


def repair(game: "Game", player: int, a_house: int, a_hotel: int) -> Note:
    houses, hotels = game.buildings(game.held_by(player))
    return _pay_the_bank(game, kinds.REPAIRS, player, houses * a_house + hotels * a_hotel)


def check_tradable(game: "Game", traders: "Sequence[int]", deed: int) -> None:
    if game.owner(deed) not in traders:
        raise Refusal("Neither of the two owns {1}.", BANK, deed)
    estate.check_no_buildings(game, deed)


def trade_fee(game: "Game", received: "Sequence[int]") -> int:
    return sum([game.interest(deed) for deed in received if game.is_mortgaged(deed)])


def trade(game: "Game", payer: int, payee: int, deeds: "Sequence[int]", amount: int) -> Note:
    """Each deed goes to the one of the two who does not own it."""
    if not (deeds or amount):
        raise Refusal("Nothing would change hands.")
    for deed in deeds:
        check_tradable(game, (payer, payee), deed)
    game.cash[payer] -= amount
    game.cash[payee] += amount
    for deed in deeds:
        receiver = payee if game.owner(deed) == payer else payer
        game.cash[receiver] -= trade_fee(game, (deed,))
        game.set_deed(deed, receiver, game.level(deed))
        game.tenths_next |= game.is_mortgaged(deed) << deed
    for player in (payer, payee):
        if game.cash[player] < 0:
            raise Refusal("{0} cannot afford this trade.", player)
    return Note(kinds.TRADE_WITH_CASH if amount else kinds.TRADE, payer, amount, other=payee)
