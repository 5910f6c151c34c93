"""What deeds are called, and the entries that the money games' menus share."""

from tapbank.money.box import COLOUR_TEXT
from tapbank.money.rules.streets import STREETS, group_of
from tapbank.ui.fonts import SMALL
from tapbank.ui.measure import shortened, width
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Iterable, Mapping, Sequence, Text

# What the tightest place for a deed's name leaves it, in the small font.
DEED_NAME_WIDTH = 115

MENU_TEXT: "dict[str, Text]" = {
    "rules": "House rules",
    # A game
    "go": "Pass GO",
    "parking": "Free Parking pot",
    "transfer": "Transfer money",
    "undo": "Undo",
    "standings": "Standings",
    "deeds": "All deeds",
    "history": "History",
    "end-game": "End the game",
    "new-game": "New game",
    "join": "Join the game",
    "leave": "Leave the game",
    "rematch": "Rematch",
    "correct": "Correct a mistake",
    # Its corrections
    "cash": "Set a player's cash",
    "deed": "Set a deed",
    "rewind": "Rewind one step",
}


def label(entry: str, own: "Mapping[str, Text]") -> str:
    """Returns an entry's label. `own` is the menu in a game's manifest."""
    return tr(own[entry] if entry in own else MENU_TEXT[entry])


def entries(ids: "Iterable[str]", own: "Mapping[str, Text]") -> "list[tuple[str, str]]":
    return [(entry, label(entry, own)) for entry in ids]


def deed_title(names: "Sequence[str]", deed: int) -> str:
    return "%d %s" % (deed, names[deed - 1])


def colour(deed: int) -> str:
    return tr(COLOUR_TEXT[group_of(deed)])


def street(names: "Sequence[str]", deed: int, room: int = 0, numbered: bool = False) -> str:
    """Returns a deed's name and any colour. The name is cut short if they are wider than `room`."""
    name = deed_title(names, deed) if numbered else names[deed - 1]
    ending = ", " + colour(deed) if deed in STREETS else ""
    return (shortened(name, room - width(ending, SMALL) - 1) if room else name) + ending
