"""The rules that the players may change before a game, in the menu's order."""

from tapbank.money.rules.house_rules import AUCTION, MONEY, POT, TIME_LIMIT, HouseRule
from tapbank.money.rules.state import GO_MONEY, STARTING_CASH

_STARTING_SUMS = (500, 1000, 1500, 2000, 2500, 3000, 5000)

HOUSE_RULES = [
    HouseRule(8, "starting-cash", "Starting cash", MONEY, STARTING_CASH, _STARTING_SUMS),
    HouseRule(9, "go-money", "GO money", MONEY, GO_MONEY, (0, 100, 200, 300, 400, 500)),
    DOUBLE_GO := HouseRule(1, "double-go", "Double pay on GO"),
    POT,
    AUCTION,
    TIME_LIMIT,
    TRANSFERS := HouseRule(3, "transfers", "Money transfers"),
    TAP_BIDS := HouseRule(5, "tap-bids", "Bid by tapping"),
]
