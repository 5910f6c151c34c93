"""The printed board. Deeds are numbered from 1, spaces from 0 (GO)."""

DEEDS = range(1, 23)

# Each row has a price, and then the rents of levels 1 to 5.
PRICES = (
    (60, 70, 130, 220, 370, 750),
    (60, 70, 130, 220, 370, 750),
    (100, 80, 140, 240, 410, 800),
    (100, 80, 140, 240, 410, 800),
    (120, 100, 160, 260, 440, 860),
    (140, 110, 180, 290, 460, 900),
    (140, 110, 180, 290, 460, 900),
    (160, 130, 200, 310, 490, 980),
    (180, 140, 210, 330, 520, 1000),
    (180, 140, 210, 330, 520, 1000),
    (200, 160, 230, 350, 550, 1100),
    (220, 170, 250, 380, 580, 1160),
    (220, 170, 250, 380, 580, 1160),
    (240, 190, 270, 400, 610, 1200),
    (260, 200, 280, 420, 640, 1300),
    (260, 200, 280, 420, 640, 1300),
    (280, 220, 300, 440, 670, 1340),
    (300, 230, 320, 460, 700, 1400),
    (300, 230, 320, 460, 700, 1400),
    (320, 250, 340, 480, 730, 1440),
    (350, 270, 360, 510, 740, 1500),
    (400, 300, 400, 560, 810, 1600),
)

SIDES = (range(1, 6), range(6, 12), range(12, 18), range(18, 23))

EVENT = -1
LOCATION = -2
GO = -3
JAIL = -4
FREE_PARKING = -5
GO_TO_JAIL = -6

# fmt: off
SPACES = (
    GO, 1, EVENT, 2, EVENT, 3, 4, LOCATION, 5,
    JAIL, 6, EVENT, 7, 8, 9, 10, LOCATION, 11,
    FREE_PARKING, 12, EVENT, 13, 14, 15, 16, LOCATION, 17,
    GO_TO_JAIL, 18, EVENT, 19, 20, EVENT, 21, LOCATION, 22,
)
# fmt: on


def side_of(deed: int) -> range:
    return next(side for side in SIDES if deed in side)


def neighbours_of(deed: int) -> "tuple[int, int]":
    return (deed - 2) % len(DEEDS) + 1, deed % len(DEEDS) + 1
