"""The Event cards, as the wizard and the picker show them."""

from tapbank.banking.rules.cards import EVENT_CARDS, EVENTS, event_number
from tapbank.money import editions
from tapbank.money.rules.streets import DEED_CARDS
from tapbank.ui.box import CardSet
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Mapping, Sequence, Text

EFFECT_TEXT: "dict[str, Text]" = {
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
_INITIALS = ("a-g", "h-l", "o-p", "r-s", "t-w")  # These group the Events' ids. Translated titles keep to them too.


def event_title(names: "Sequence[str]", event: int) -> str:
    """Returns the edition's title for an Event, or else the standard one. `names` are from `editions.names`."""
    return (names[-1].split("\t")[event] if len(names) > len(DEED_CARDS) else "") or tr(EVENTS[event][1])


class Events(CardSet):
    id = "event"
    numbers = EVENT_CARDS

    def title(self) -> str:
        return tr("Events")

    def name(self, card: int) -> str:
        return event_title(editions.own_names(self.settings), event_number(card))

    def detail(self, card: int, settings: "Mapping[str, str]") -> str:
        return tr(EFFECT_TEXT[EVENTS[event_number(card)][2]])  # The effect helps where a box has other titles.

    def script_name(self, card: int) -> str:
        return "event " + self.menu_id(card)

    def menu_id(self, card: int) -> str:
        return EVENTS[event_number(card)][0]

    def icon(self, card: int) -> None:
        return None

    def listed(self) -> "Sequence[int]":
        return sorted(EVENT_CARDS, key=self.menu_id if self.group(EVENT_CARDS[0]) else self.name)

    def group(self, card: int) -> str:
        if len(editions.own_names(self.settings)) > len(
            DEED_CARDS
        ):  # Renamed Events would be under the wrong initials.
            return ""
        return [span for span in _INITIALS if self.menu_id(card)[0] <= span[-1]][0]
