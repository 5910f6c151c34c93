"""What the platform knows of Ultimate Banking."""

from tapbank.banking import editions
from tapbank.banking.rules.cards import DEED_CARDS, EVENT_CARDS, EVENTS, deed_number, event_number
from tapbank.engine.interface import Manifest
from tapbank.loader import Feature
from tapbank.ui.box import CardSet
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

_INITIALS = ("a-g", "h-l", "o-p", "r-s", "t-w")


class Deeds(CardSet):
    id = "deed"
    numbers = DEED_CARDS

    def title(self) -> str:
        return tr("Deeds")

    def name(self, card: int) -> str:
        return tr("Deed {0}", deed_number(card))

    def detail(self, card: int, settings: "Mapping[str, str]") -> str:
        return editions.names(settings)[deed_number(card) - 1]

    def script_name(self, card: int) -> str:
        return "deed %d" % deed_number(card)

    def group(self, card: int) -> str:
        first = (deed_number(card) - 1) // 4 * 4 + 1
        return "%d-%d" % (first, min(first + 3, len(DEED_CARDS)))


class Events(CardSet):
    id = "event"
    numbers = EVENT_CARDS

    def title(self) -> str:
        return tr("Events")

    def name(self, card: int) -> str:
        return EVENTS[event_number(card)][1]

    def detail(self, card: int, settings: "Mapping[str, str]") -> str:
        return tr("Event card")

    def script_name(self, card: int) -> str:
        return "event " + self.menu_id(card)

    def menu_id(self, card: int) -> str:
        return EVENTS[event_number(card)][0]

    def icon(self, card: int) -> None:
        return None

    def listed(self) -> "Sequence[int]":
        return sorted(EVENT_CARDS, key=self.menu_id)

    def group(self, card: int) -> str:
        return [span for span in _INITIALS if self.menu_id(card)[0] <= span[-1]][0]


MANIFEST = Manifest(
    id="banking",
    title="Ultimate Banking",
    most_players=8,
    program=Feature("tapbank.banking.program", "Banking"),
    cards=(Deeds(), Events()),
    settings=(editions.EDITION,),
    preview=lambda settings: {"names": editions.names(settings), "prices": editions.own_prices(settings)},
    texts=("money", "banking"),
    box_texts=("banking box",),
    menu={
        # The lobby
        "guided": "Guided play",
        "ordinary": "Ordinary play",
        "rules": "House rules",
        # Its house rules
        "starting-cash": "Starting cash",
        "go-money": "GO money",
        "double-go": "Double pay on GO",
        "pot": "Free Parking pot",
        "auction": "Auction length",
        "time-limit": "Time limit",
        "transfers": "Money transfers",
        "done": "Done",
        # A game
        "go": "Pass GO",
        "land-on-go": "Land on GO",
        "location": "Location",
        "jail": "Jail",
        "parking": "Free Parking pot",
        "transfer": "Transfer money",
        "undo": "Undo",
        "standings": "Standings",
        "deeds": "All deeds",
        "history": "History",
        "end-game": "End the game",
        "new-game": "New game",
        # The ways out of jail
        "pay": "Pay M100",
        "doubles": "Rolled doubles",
        "miss": "Missed doubles",
    },
)
