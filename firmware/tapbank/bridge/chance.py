"""All the chance in Forbidden Bridge."""

import random

from tapbank.bridge import ours

ACTIONS = ("idol", "jewel", "explorer")
IDOL, JEWEL, EXPLORER = 0, 1, 2
STAYS, TIPS, FALLS_LEFT, FALLS_RIGHT = 0, 1, 2, 3
TO_LEFT, TO_RIGHT, TO_CANOE, TO_WATER, KEPT = 0, 1, 2, 3, 4
JEWEL_DRAWS = 100 * ours.TIPS_A_DROP


def roll() -> "tuple[int, int]":
    """The number die and the action die (F5)."""
    return 1 + random.randrange(6), random.randrange(3)


def fate(_token: int, odds: "tuple[int, ...]") -> "tuple[int, int]":
    """What a shake does to an explorer (F16, F17), and to any jewel in the backpack. Scripts fix it by token."""
    outcome = _share(odds, random.randrange(100))
    if outcome == FALLS_LEFT:
        outcome += random.randrange(2)
    return outcome, landing(outcome, random.randrange(JEWEL_DRAWS))


def landing(outcome: int, draw: int) -> int:
    """Where the jewel goes (F18), for a draw below JEWEL_DRAWS."""
    if outcome == STAYS or (outcome == TIPS and draw >= 100):
        return KEPT
    return _share(ours.LANDINGS, draw % 100)


def one_of(seats: "list[int]") -> int:
    return seats[random.randrange(len(seats))]


def _share(odds: "tuple[int, ...]", draw: int) -> int:
    at = 0
    while draw >= odds[at]:
        draw -= odds[at]
        at += 1
    return at
