"""The transactions of play that every money game has. Their numbers are stored, and a game's own go between them."""

from tapbank.money.rules.transactions import (
    BANK,
    COLLECTS,
    CORRECTS,
    ENDS,
    LIST_FIRST,
    NO_MONEY,
    NO_PLAYER,
    ON_A_DEED,
    PAYS,
    SHARED_KINDS,
    Kind,
    Note,
    Refusal,
)
from tapbank.ui import sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.rules.state import State

KINDS = [
    START := Kind(0, "start", "The game starts", traits=NO_PLAYER | LIST_FIRST, no_undo="There is nothing to undo."),
    GO := Kind(1, "go", "{0} gets GO money", COLLECTS),
    BUY := Kind(3, "buy", "{0} buys a deed", PAYS, ON_A_DEED, tune=sounds.BOUGHT),
    AUCTION := Kind(4, "auction", "{0} wins the auction", PAYS, ON_A_DEED, tune=sounds.BOUGHT),
    NO_BIDS := Kind(5, "no-bids", "Nobody bid", NO_MONEY, ON_A_DEED | NO_PLAYER, detail="The deed stays unowned."),
    RENT := Kind(6, "rent", "{0} pays {1} rent", PAYS, ON_A_DEED),
    END := Kind(20, "end", "The game is ended", NO_MONEY, NO_PLAYER | ENDS, "The wealthiest player wins."),
    TIME_UP := Kind(21, "time-up", "Time is up", NO_MONEY, NO_PLAYER | ENDS, "The wealthiest player wins."),
    TRANSFER := Kind(22, "transfer", "{0} pays {1}", PAYS, NO_PLAYER),
    PARKING := Kind(23, "parking", "{0} takes the pot", COLLECTS),
    DEED_CORRECTED := Kind(28, "deed-correction", "Correction", NO_MONEY, NO_PLAYER | LIST_FIRST | CORRECTS),
] + SHARED_KINDS


def start(game: "State") -> Note:
    for player in game.players:
        game.cash[player] = game.starting_cash
    game.pot = game.fresh_pot()
    return Note(START, amount=game.starting_cash)


def check_free(game: "State", player: int) -> None:
    if game.jail[player]:
        raise Refusal("{0} is in jail.", player)


def check_amount(amount: int) -> None:
    if not amount:
        raise Refusal("Enter an amount above 0.")


def check_for_sale(game: "State", deed: int) -> None:
    if game.owner(deed) != BANK:
        raise Refusal("This deed has an owner. Tap your bank card.")


def no_bids(_game: "State", deed: int) -> Note:
    return Note(NO_BIDS, deed=deed)


def pass_go(game: "State", player: int, times: int = 1) -> Note:
    check_free(game, player)
    amount = game.go_money * times
    game.cash[player] += amount
    return Note(GO, player, amount)


def take_pot(game: "State", player: int) -> Note:
    check_free(game, player)
    amount, game.pot = game.pot, game.fresh_pot()
    game.cash[player] += amount
    return Note(PARKING, player, amount)


def end(game: "State", kind: Kind = END) -> Note:
    game.ended = True
    return Note(kind)
