"""The streets' cards, as the wizard and the picker show them."""

from tapbank.marks import translatable
from tapbank.money import editions
from tapbank.money.rules.streets import DEED_CARDS, deed_number
from tapbank.ui.box import CardSet
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Mapping

COLOUR_TEXT = translatable(("brown", "light blue", "pink", "orange", "red", "yellow", "green", "dark blue"))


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


DEEDS = Deeds()
