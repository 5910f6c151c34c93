"""What deeds, Events and spaces are called."""

from tapbank.banking.box import EFFECT_TEXT
from tapbank.banking.rules import board, cards
from tapbank.ui.fonts import SMALL
from tapbank.ui.measure import shortened, width
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# What the tightest place for a deed's name leaves it, in the small font.
DEED_NAME_WIDTH = 115

COLOUR_TEXT = ("brown", "light blue", "pink", "orange", "red", "yellow", "green", "dark blue")
SPACE_TEXT = {
    board.EVENT: "Event space",
    board.LOCATION: "Location space",
    board.GO: "GO",
    board.JAIL: "Just Visiting",
    board.FREE_PARKING: "Free Parking",
    board.GO_TO_JAIL: "Go To Jail",
}


def effect_text(event: int) -> str:
    return tr(EFFECT_TEXT[cards.EVENTS[event][2]])


def deed_title(names: "Sequence[str]", deed: int) -> str:
    return "%d %s" % (deed, names[deed - 1])


def colour(deed: int) -> str:
    return tr(COLOUR_TEXT[board.group_of(deed)])


def street(names: "Sequence[str]", deed: int, room: int = 0, numbered: bool = False) -> str:
    """Its name and its colour. The name is cut short if they are wider than `room`."""
    name, ending = deed_title(names, deed) if numbered else names[deed - 1], ", " + colour(deed)
    return (shortened(name, room - width(ending, SMALL) - 1) if room else name) + ending


def space_name(names: "Sequence[str]", at: int) -> str:
    space = board.SPACES[at]
    return deed_title(names, space) if space > 0 else tr(SPACE_TEXT[space])
