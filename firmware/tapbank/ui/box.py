"""The cards that a unit can learn: the bank cards, and the sets that the games' manifests declare."""

from tapbank import cards
from tapbank.ui import icons
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Mapping, Sequence


class CardSet:
    """Cards of one kind. A game gives a subclass for each of its own."""

    id = ""  # The set has this id in the picker's menu.
    numbers = range(0)
    longest_list = 8  # The picker lists up to this many likely cards ahead of the sets.
    settings: "Mapping[str, str]" = {}  # These are the unit's settings, on which some names depend.

    def title(self) -> str:
        raise NotImplementedError

    def name(self, card: int) -> str:
        raise NotImplementedError

    def detail(self, card: int, settings: "Mapping[str, str]") -> str:
        """Returns the line that stands under the card's name."""
        raise NotImplementedError

    def script_name(self, card: int) -> str:
        """Returns the card's name as scripts and backups write it."""
        raise NotImplementedError

    def menu_id(self, card: int) -> str:
        return self.script_name(card).replace(" ", "-")

    def icon(self, card: int) -> "bytes | None":
        return icons.CARD

    def boxed(self) -> "Sequence[int]":
        """Returns the cards that come in the box, which the wizard asks for."""
        return self.numbers

    def wizard(self) -> "tuple[str, str, Sequence[int]] | None":
        """Returns the menu id, the label and the order for learning a whole set that is not in the box."""
        return None

    def listed(self) -> "Sequence[int]":
        """Returns the cards in the picker's order."""
        return self.numbers

    def group(self, card: int) -> str:
        """Returns the menu id of the card's group, in a set that is too long for one list."""
        return ""

    def group_title(self, group: str) -> str:
        return group.upper()


class BankCards(CardSet):
    id = "bank-card"
    numbers = range(len(cards.TOKENS))

    def title(self) -> str:
        return tr("Bank cards")

    def name(self, card: int) -> str:
        return token_name(card)

    def detail(self, card: int, settings: "Mapping[str, str]") -> str:
        return tr("Bank card")

    def script_name(self, card: int) -> str:
        return cards.TOKENS[card]

    def icon(self, card: int) -> bytes:
        return icons.TOKENS[card]

    def boxed(self) -> "Sequence[int]":
        return range(cards.BOXED_TOKENS)


BANK_CARDS = BankCards()


class Box:
    def __init__(self, of_games: "Sequence[CardSet]") -> None:
        self.sets: "list[CardSet]" = [BANK_CARDS]
        for one in of_games:
            if one not in self.sets:  # Two games may share a set.
                self.sets.append(one)
        self._places = bytearray(b"\xff" * (max(self.numbers()) + 1))  # This has the index of each card's set.
        for at, one in enumerate(self.sets):
            for card in one.numbers:
                self._places[card] = at

    def __contains__(self, card: int) -> bool:
        return 0 <= card < len(self._places) and self._places[card] < len(self.sets)

    def set_of(self, card: int) -> CardSet:
        return self.sets[self._places[card]]

    def numbers(self) -> "list[int]":
        return [card for one in self.sets for card in one.numbers]

    def boxed(self) -> "list[int]":
        return [card for one in self.sets for card in one.boxed()]

    def name(self, card: int) -> str:
        return self.set_of(card).name(card)

    def script_name(self, card: int) -> str:
        return self.set_of(card).script_name(card)

    def route(self, card: int) -> "list[str]":
        """Returns the picker's ids that lead to a card, the most direct first."""
        own = self.set_of(card)
        return [step for step in (own.menu_id(card), own.group(card), own.id) if step]
