"""What deeds, Events and spaces are called."""

from tapbank.banking.rules import board, cards
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# What the tightest place for a deed's name leaves it, in the small font.
DEED_NAME_WIDTH = 114

EFFECT_TEXT = {
    "move": "Move to any deed",
    "group-up": "One colour group goes up",
    "group-down": "One colour group goes down",
    "side-up": "One side of the board goes up",
    "side-down": "One side goes down",
    "to-level-1": "One deed drops to level 1",
    "to-level-5": "One deed jumps to level 5",
    "up-neighbours-down": "One up, its neighbours down",
    "swap": "Two deeds swap owners",
    "pair-collects": "Two players get M200 each",
    "tax": "Pay M50 for each deed",
    "jail": "One player goes to jail",
    "cheap-rent": "The next two rents are level 1",
    "gridlock": "Move to Free Parking",
}
SPACE_TEXT = {
    board.EVENT: "Event space",
    board.LOCATION: "Location space",
    board.GO: "GO",
    board.JAIL: "Just Visiting",
    board.FREE_PARKING: "Free Parking",
    board.GO_TO_JAIL: "Go To Jail",
}


def event_title(event: int) -> str:
    return cards.EVENTS[event][1]


def effect_text(event: int) -> str:
    return tr(EFFECT_TEXT[cards.EVENTS[event][2]])


def deed_title(names: "Sequence[str]", deed: int) -> str:
    return "%d %s" % (deed, names[deed - 1])


def space_name(names: "Sequence[str]", at: int) -> str:
    space = board.SPACES[at]
    return deed_title(names, space) if space > 0 else tr(SPACE_TEXT[space])
