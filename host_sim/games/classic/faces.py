"""What the page and the printed deeds show of the board, which the unit never needs."""

from tapbank.classic.editions import SCALES
from tapbank.classic.rules import board
from tapbank.classic.rules.house_rules import BOX, BOXES, SCALE
from tapbank.classic.rules.state import Game
from tapbank.host_sim.games.money import faces
from tapbank.marks import translatable
from tapbank.money.rules.streets import STREETS

STATION_COLOUR = "#3c4350"
UTILITY_COLOUR = "#cfd4dc"

SPACE_TEXT = translatable(
    {
        "go": "GO",
        "chest": "Community Chest",
        "income-tax": "Income tax",
        "chance": "Chance",
        "jail": "Just Visiting",
        "parking": "Free Parking",
        "go-to-jail": "Go To Jail",
        "super-tax": "Super tax",
    }
)
# A deed's number, or a key of SPACE_TEXT
# fmt: off
SPACES: tuple[int | str, ...] = (
    "go", 1, "chest", 2, "income-tax", 23, 3, "chance", 4, 5,
    "jail", 6, 27, 7, 8, 24, 9, "chest", 10, 11,
    "parking", 12, "chance", 13, 14, 25, 15, 16, 28, 17,
    "go-to-jail", 18, 19, "chest", 20, 26, "chance", 21, "super-tax", 22,
)
# fmt: on


def colour_of(deed: int) -> str:
    return faces.colour_of(deed) if deed in STREETS else STATION_COLOUR if deed in board.STATIONS else UTILITY_COLOUR


def classic_box(box: str, scale: int | None = None) -> Game:
    """Returns a game that is set up for this box, at the box's own scale unless one is given."""
    game = Game(())
    game.set_rule(BOX.number, BOXES.index(box))
    game.set_rule(SCALE.number, scale or SCALES.get(box, 1))
    return game


def rents(game: Game, deed: int) -> list[int]:
    of_the_kind = board.STATION_RENTS if deed in board.STATIONS else board.UTILITY_RENTS
    count = board.HOUSE - board.RENTS if deed in STREETS else len(of_the_kind)
    return [game.amount(deed, board.RENTS + step) for step in range(count)]
