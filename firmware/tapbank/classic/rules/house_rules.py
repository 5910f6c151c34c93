"""The rules that the players may change before a game, in the menu's order."""

from tapbank.money.rules.house_rules import AUCTION, MONEY, POT, TIME_LIMIT, TIMES, HouseRule
from tapbank.money.rules.state import GO_MONEY, STARTING_CASH

HOUSE_RULES = [
    SCALE := HouseRule(12, "scale", "Money scale", TIMES, 1, (1, 20, 100, 10_000)),
    HouseRule(8, "starting-cash", "Starting cash", MONEY, STARTING_CASH),
    HouseRule(9, "go-money", "GO money", MONEY, GO_MONEY),
    POT,
    AUCTION,
    TIME_LIMIT,
]
