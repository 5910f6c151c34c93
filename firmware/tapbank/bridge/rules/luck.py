"""The dice and the odds. The published rules leave the odds to the toy, so these are ours, in percent."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.chance import Chance

# These are the odds that a shake makes an explorer stay, tip or fall.
RAILED = (70, 25, 5)
BARE = (50, 35, 15)
UNSTEADY = (30, 35, 35)  # The explorer is at the edge, or is lying down.

TIPS_PER_DROP = 4  # one tip in this many drops the jewel
LANDINGS = (35, 35, 5, 25)  # A dropped jewel lands on the left bank, the right bank, a canoe or the water.

ACTIONS = ("idol", "jewel", "explorer")
IDOL, JEWEL, EXPLORER = 0, 1, 2
STAYS, TIPS, FALLS_LEFT, FALLS_RIGHT = 0, 1, 2, 3
TO_LEFT, TO_RIGHT, TO_CANOE, TO_WATER, KEPT = 0, 1, 2, 3, 4
JEWEL_DRAWS = 100 * TIPS_PER_DROP


def roll(chance: "Chance") -> "tuple[int, int]":
    return chance.outcome("roll", lambda: (chance.die(), chance.below(3)))


def fate(chance: "Chance", token: int, odds: "tuple[int, ...]") -> "tuple[int, int]":
    """Returns what a shake does to an explorer, and to any jewel in the backpack."""
    return chance.outcome("fate %d" % token, lambda: _draw_fate(chance, odds))


def _draw_fate(chance: "Chance", odds: "tuple[int, ...]") -> "tuple[int, int]":
    outcome = _share(odds, chance.below(100))
    if outcome == FALLS_LEFT:
        outcome += chance.below(2)
    return outcome, landing(outcome, chance.below(JEWEL_DRAWS))


def landing(outcome: int, draw: int) -> int:
    """Returns where the jewel goes, for a draw below JEWEL_DRAWS."""
    if outcome == STAYS or (outcome == TIPS and draw >= 100):
        return KEPT
    return _share(LANDINGS, draw % 100)


def _share(odds: "tuple[int, ...]", draw: int) -> int:
    at = 0
    while draw >= odds[at]:
        draw -= odds[at]
        at += 1
    return at
