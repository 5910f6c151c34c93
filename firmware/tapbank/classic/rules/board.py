"""The 28 deeds, in the money of the published game."""

from tapbank.money.rules.streets import GROUPS, STREETS, group_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Sequence

STATIONS = range(23, 27)
UTILITIES = range(27, 29)
DEEDS = range(1, 29)
HOTEL = 5  # This stands in place of a number of houses.
PRICE, RENTS, HOUSE = 0, 1, 7  # A deed's amounts are in these columns, of which six are for its rents.
COLUMNS = 8

# Each row has a price, and the rents of a bare street, with one to four houses, and with a hotel.
STREET_AMOUNTS = (
    (60, 2, 10, 30, 90, 160, 250),
    (60, 4, 20, 60, 180, 320, 450),
    (100, 6, 30, 90, 270, 400, 550),
    (100, 6, 30, 90, 270, 400, 550),
    (120, 8, 40, 100, 300, 450, 600),
    (140, 10, 50, 150, 450, 625, 750),
    (140, 10, 50, 150, 450, 625, 750),
    (160, 12, 60, 180, 500, 700, 900),
    (180, 14, 70, 200, 550, 750, 950),
    (180, 14, 70, 200, 550, 750, 950),
    (200, 16, 80, 220, 600, 800, 1000),
    (220, 18, 90, 250, 700, 875, 1050),
    (220, 18, 90, 250, 700, 875, 1050),
    (240, 20, 100, 300, 750, 925, 1100),
    (260, 22, 110, 330, 800, 975, 1150),
    (260, 22, 110, 330, 800, 975, 1150),
    (280, 24, 120, 360, 850, 1025, 1200),
    (300, 26, 130, 390, 900, 1100, 1275),
    (300, 26, 130, 390, 900, 1100, 1275),
    (320, 28, 150, 450, 1000, 1200, 1400),
    (350, 35, 175, 500, 1100, 1300, 1500),
    (400, 50, 200, 600, 1400, 1700, 2000),
)
STATION_RENTS = (25, 50, 100, 200)  # The rent depends on how many stations the owner has.
UTILITY_RENTS = (4, 10)  # The throw is multiplied by one of these, for one utility or both.


def price(deed: int) -> int:
    return STREET_AMOUNTS[deed - 1][0] if deed in STREETS else 200 if deed in STATIONS else 150


def house_cost(deed: int) -> int:
    """The cost of a house rises with each side of the board."""
    return 50 + 50 * (group_of(deed) // 2) if deed in STREETS else 0


def standard(deed: int, column: int) -> int:
    """Returns one of a deed's amounts. The rents go by the houses, or by how many of its kind the owner has."""
    if column in (PRICE, HOUSE):
        return price(deed) if column == PRICE else house_cost(deed)
    if deed in STREETS:
        return STREET_AMOUNTS[deed - 1][column]
    return (STATION_RENTS if deed in STATIONS else UTILITY_RENTS)[column - RENTS]


def group(deed: int) -> "Sequence[int]":
    return GROUPS[group_of(deed)] if deed in STREETS else STATIONS if deed in STATIONS else UTILITIES
