"""The board, which the unit never needs, and the colours of the stations and the utilities."""

from tapbank.classic.rules.board import STATIONS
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
    return faces.colour_of(deed) if deed in STREETS else STATION_COLOUR if deed in STATIONS else UTILITY_COLOUR
