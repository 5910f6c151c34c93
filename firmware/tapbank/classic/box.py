"""The box's 28 title deeds, which may have stickers of their own."""

from tapbank.money import editions
from tapbank.money.box import COLOUR_TEXT
from tapbank.money.rules.streets import GROUP_NAMES, STREETS, group_of
from tapbank.ui.box import CardSet
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Mapping, Sequence

TITLE_CARDS = range(53, 81)  # These numbers are stored in flash.

# These are the names of the stations and the utilities.
_OTHER_NAMES = {
    "uk": "King's Cross Station\nMarylebone Station\nFenchurch St. Station\nLiverpool St. Station\n"
    "Electric Company\nWater Works",
    "us": "Reading Railroad\nPennsylvania Railroad\nB. & O. Railroad\nShort Line\nElectric Company\nWater Works",
    "no": "Oslo S\nSkøyen stasjon\nGrorud stasjon\nBryn stasjon\nOslo Lysverker\nVannverket",
}


def title_card(deed: int) -> int:
    return TITLE_CARDS[deed - 1]


def title_number(card: int) -> int:
    return card - TITLE_CARDS[0] + 1


def all_names(streets: "Sequence[str]") -> "list[str]":
    """Adds the stations and utilities of the published edition that starts with the same street, or else the UK's."""
    same = [edition for edition in _OTHER_NAMES if editions.NAMES[edition].startswith(streets[0] + "\n")]
    return list(streets[: len(STREETS)]) + _OTHER_NAMES[same[0] if same else "uk"].split("\n")


class TitleDeeds(CardSet):
    id = "title-deed"
    numbers = TITLE_CARDS
    longest_list = 27  # The deeds with no tag are listed first, unless that is all 28.

    def title(self) -> str:
        return tr("Classic title deeds")

    def name(self, card: int) -> str:
        return all_names(editions.names(self.settings))[title_number(card) - 1]

    def detail(self, card: int, settings: "Mapping[str, str]") -> str:
        return tr("Classic title deed {0}", title_number(card))

    def script_name(self, card: int) -> str:
        deed = title_number(card)
        return ("title-deed %d" if deed in STREETS else "deed %d") % deed

    def icon(self, card: int) -> None:
        return None

    def boxed(self) -> "Sequence[int]":
        return ()

    def group(self, card: int) -> str:
        deed = title_number(card)
        return GROUP_NAMES[group_of(deed)] if deed in STREETS else "stations"

    def group_title(self, group: str) -> str:
        if group == "stations":
            return tr("Stations and utilities")
        return tr("Colour: {0}", tr(COLOUR_TEXT[GROUP_NAMES.index(group)]))
