"""Paying with cash and deeds, and going bankrupt."""

from tapbank.money.rules.house_rules import POT
from tapbank.money.rules.transactions import BANK, Refusal, Shortfall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.rules.state import Game
    from tapbank.typed import Sequence


def check_offer(game: "Game", payer: int, offered: "Sequence[int]", deed: int) -> None:
    if game.owner(deed) != payer:
        raise Refusal("{0} does not own that deed.", payer)
    if deed in offered:
        raise Refusal("That deed has been given already.")


def pay(game: "Game", payer: int, amount: int, payee: int = BANK, duty: bool = False) -> bool:
    """Returns False if the payment bankrupted the payer, which ends the game."""
    cash = game.cash[payer]
    if cash >= amount:
        game.cash[payer] -= amount
        if payee != BANK:
            game.cash[payee] += amount
        return True
    wealth = game.wealth(payer)
    if wealth < amount and not duty:
        raise Refusal("{0} cannot pay that, even with deeds.", payer)
    deeds = game.held_by(payer) if wealth < amount else game.offered
    worth = sum([game.price(deed) for deed in deeds])
    if wealth >= amount > cash + worth:
        raise Shortfall(payer, amount - cash - worth)
    for deed in deeds:
        game.set_deed(deed, payee, game.level(deed))
    game.cash[payer] = max(0, cash + worth - amount)
    if payee != BANK:
        game.cash[payee] += cash + max(0, amount - wealth)
    if wealth < amount:
        game.ended = True
        game.bankrupt = payer
    return not game.ended


def pay_fine(game: "Game", payer: int, amount: int, duty: bool) -> bool:
    """Pays a fine or a tax, which a house rule sends to Free Parking."""
    paid = pay(game, payer, amount, BANK, duty)
    if paid and POT.of(game):
        game.pot += amount
    return paid
