"""The box's 28 title deeds, which may have stickers of their own."""

from tapbank.money import editions
from tapbank.money.box import COLOUR_TEXT
from tapbank.money.rules.setups import unpack_classic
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


def all_names(streets: "Sequence[str]", setup: bytes = b"") -> "list[str]":
    """Adds the stations and utilities: the setup's, those of an edition with most of these streets, or plain ones."""
    names = list(streets[: len(STREETS)])
    others = [tr("Station {0}", count) for count in (1, 2, 3, 4)] + [tr("Utility {0}", count) for count in (1, 2)]
    for edition in _OTHER_NAMES:
        if 2 * len(set(names) & set(editions.NAMES[edition].split("\n"))) > len(names):
            others = _OTHER_NAMES[edition].split("\n")
    return names + [own or other for own, other in zip(unpack_classic(setup)[0], others)]


class TitleDeeds(CardSet):
    id = "title-deed"
    numbers = TITLE_CARDS
    longest_list = 27  # The deeds with no tag are listed first, unless that is all 28.
    in_play: "Sequence[str]" = ()  # A game that is on has these names, which may not be the unit's edition's.

    def title(self) -> str:
        return tr("Classic title deeds")

    def name(self, card: int) -> str:
        names = self.in_play or all_names(editions.names(self.settings), editions.own_setup(self.settings))
        return names[title_number(card) - 1]

    def detail(self, card: int, settings: "Mapping[str, str]") -> str:
        return tr("Classic title deed {0}", title_number(card))

    def script_name(self, card: int) -> str:
        deed = title_number(card)
        return ("title-deed %d" if deed in STREETS else "deed %d") % deed

    def icon(self, card: int) -> None:
        return None

    def boxed(self) -> "Sequence[int]":
        return ()

    def wizard(self) -> "tuple[str, str, Sequence[int]]":
        """The stations and utilities come first, since no other card stands in for them."""
        cards = list(TITLE_CARDS)
        return "learn-classic", tr("Learn classic deeds"), cards[len(STREETS) :] + cards[: len(STREETS)]

    def group(self, card: int) -> str:
        deed = title_number(card)
        return GROUP_NAMES[group_of(deed)] if deed in STREETS else "stations"

    def group_title(self, group: str) -> str:
        if group == "stations":
            return tr("Stations and utilities")
        return tr("Colour: {0}", tr(COLOUR_TEXT[GROUP_NAMES.index(group)]))
