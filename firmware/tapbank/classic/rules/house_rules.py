"""The rules that the players may change before a game, in the menu's order."""

from tapbank.money.rules.house_rules import AUCTION, MONEY, POT, TIME_LIMIT, TIMES, HouseRule
from tapbank.money.rules.state import GO_MONEY, STARTING_CASH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.rules.state import State

HOUSE_RULES = [
    SCALE := HouseRule(12, "scale", "Money scale", TIMES, 1, (1, 20, 100, 10_000)),
    HouseRule(8, "starting-cash", "Starting cash", MONEY, STARTING_CASH),
    HouseRule(9, "go-money", "GO money", MONEY, GO_MONEY),
    POT,
    AUCTION,
    TIME_LIMIT,
    DOUBLE_GO := HouseRule(1, "double-go", "Double pay on GO"),
    POT_FEES := HouseRule(3, "pot-fees", "Fees go to the pot"),
    POT_START := HouseRule(13, "pot-start", "The pot starts at", MONEY),
    STRICT := HouseRule(4, "strict", "Strict bankruptcy"),
]
# The box has an entry of its own in the lobby. Its value is a place in BOXES, where "" follows the unit's edition.
BOX = HouseRule(14, "box", "Box")
BOXES = ("", "uk", "us", "no", "own")


def box_of(game: "State") -> str:
    return BOXES[BOX.of(game)]
