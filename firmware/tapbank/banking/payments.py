"""B15 to B18: paying with cash and deeds, and going bankrupt."""

from tapbank.banking.state import BANK, POT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.state import Game


class Refusal(Exception):
    """The rules do not allow it. `reason` is a key of `refusals.REASON_TEXT`."""

    def __init__(self, reason: str, player: int = BANK) -> None:
        self.reason = reason
        self.player = player


class Shortfall(Exception):
    """The payer must offer another deed, and the rule be run again."""

    def __init__(self, payer: int, owed: int) -> None:
        self.payer = payer
        self.owed = owed


def check_offer(game: "Game", payer: int, deed: int) -> None:
    if game.owner(deed) != payer:
        raise Refusal("not-theirs", payer)
    if deed in game.offered:
        raise Refusal("offered")


def pay(game: "Game", payer: int, amount: int, payee: int = BANK, duty: bool = False) -> bool:
    """False if it bankrupted the payer, which ends the game."""
    cash = game.cash[payer]
    if cash >= amount:
        game.cash[payer] -= amount
        if payee != BANK:
            game.cash[payee] += amount
        return True
    wealth = game.wealth(payer)
    if wealth < amount and not duty:
        raise Refusal("too-poor", payer)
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
    """A fine or a tax, which a house rule sends to Free Parking."""
    paid = pay(game, payer, amount, BANK, duty)
    if paid and game.options & POT:
        game.pot += amount
    return paid
