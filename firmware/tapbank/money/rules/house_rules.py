"""What a house rule is, and those that every money game has."""

from tapbank.money.rules.state import AUCTION_SECONDS, POT_RULE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.rules.state import State
    from tapbank.typed import Sequence, Text

# A rule's value is on or off, or a number with one of the other units.
SWITCH = 0
MONEY = 1
SECONDS = 2
MINUTES = 3
TIMES = 4
SCALED = (8, 9)  # The money scale multiplies these rules alone: the starting cash and the GO money.


class HouseRule:
    """A line in a game's list of house rules. Its `number` is stored, and a new rule takes a free one from 13 to 127.

    `published` is its value in the published rules. A rule with a unit and no `choices` takes any amount.
    """

    def __init__(
        self, number: int, id: str, label: "Text", unit: int = SWITCH, published: int = 0, choices: "Sequence[int]" = ()
    ) -> None:
        self.number, self.id, self.label = number, id, label
        self.unit, self.published, self.choices = unit, published, choices

    def of(self, game: "State") -> int:
        return game.rule(self.number, self.published)


POT = HouseRule(POT_RULE, "pot", "Free Parking pot")
AUCTION = HouseRule(10, "auction", "Auction length", SECONDS, AUCTION_SECONDS, (3, 5, 10, 15, 20, 30))
TIME_LIMIT = HouseRule(11, "time-limit", "Time limit", MINUTES, 0, (0, 15, 30, 45, 60, 90, 120))
