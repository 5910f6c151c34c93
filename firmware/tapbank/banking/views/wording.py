"""What Events and spaces are called."""

from tapbank.banking.box import EFFECT_TEXT
from tapbank.banking.rules import board, cards
from tapbank.money.views.titles import deed_title
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Sequence, Text

SPACE_TEXT: "dict[int, Text]" = {
    board.EVENT: "Event space",
    board.LOCATION: "Location space",
    board.GO: "GO",
    board.JAIL: "Just Visiting",
    board.FREE_PARKING: "Free Parking",
    board.GO_TO_JAIL: "Go To Jail",
}


def effect_text(event: int) -> str:
    return tr(EFFECT_TEXT[cards.EVENTS[event][2]])


def space_name(names: "Sequence[str]", at: int) -> str:
    space = board.SPACES[at]
    return deed_title(names, space) if space > 0 else tr(SPACE_TEXT[space])
