"""The menu of a game that is on. A game's subclass adds its everyday entries."""

from tapbank import cards, setup
from tapbank.marks import translatable
from tapbank.money.dialogues import entries
from tapbank.money.rules import common
from tapbank.money.rules.decisions import of_a_player
from tapbank.money.rules.transactions import BANK
from tapbank.money.views import amounts, titles
from tapbank.typed import Generic, generic_base
from tapbank.ui import menus
from tapbank.ui.groups import GroupedMenu
from tapbank.ui.screen import Screen
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.dialogues.banker import Banker
    from tapbank.typed import Any, Dialogue, Mapping, Sequence, Text, TypeVar
    from tapbank.ui.groups import Group

    B = TypeVar("B", bound=Banker[Any])
else:
    B = None

_TIMES_GO = {"go": 1, "land-on-go": 2}
MENU_GROUPS = (
    ("lists", translatable("Standings and lists"), ("standings", "deeds", "history")),
    ("game", translatable("Correct, join or end"), ("correct", "join", "leave", "end-game", "new-game")),
)


@generic_base
class GameMenu(Generic[B]):
    labels: "Mapping[str, Text]"  # These are for the game's own entries, as `own_groups` is.
    with_card: "Sequence[str]"  # These entries take a bank card.
    on_demand: "entries.OnDemand" = {}
    own_groups: "tuple[Group, ...]" = ()

    def __init__(self, banker: "B") -> None:
        self.banker = banker

    def everyday(self) -> "list[str]":
        """Returns the ids at the top of the menu."""
        raise NotImplementedError

    def usual_entries(self) -> "list[str]":
        deeds = ["deeds"] if self.banker.game.deeds else []
        return ["standings"] + deeds + ["history", "correct", "join", "leave", "end-game", "new-game"]

    def likely(self) -> "Sequence[int]":
        """Returns the cards that `pick` lists first."""
        return self.banker.game.players  # type: ignore[no-any-return]

    def listed(self) -> "list[menus.Entry]":
        shared = setup.entries()  # The last of these is `pick`, and the results take no card.
        if self.banker.game.ended:
            return titles.entries(("undo", "rematch", "history", "new-game", "correct"), self.labels) + shared[:-1]
        return titles.entries(self.everyday() + self.usual_entries(), self.labels) + shared

    def run(self) -> "Dialogue[int | None]":
        """Opens the menu, and carries out what is chosen. Returns a card as `entries.run` does."""
        entry = yield from self.choose()
        return (yield from entries.run(self.banker, entry, self.likely(), self.on_demand)) if entry else None

    def choose(self) -> "Dialogue[str | None]":
        """Returns the chosen entry, or None once an entry that takes a bank card has been carried out."""
        groups = () if self.banker.game.ended else self.own_groups + MENU_GROUPS
        menu = GroupedMenu(tr("Menu"), self.listed(), groups + setup.MENU_GROUPS)
        menu.card_hints = self.with_card
        menu.takes_card = lambda entry, card: entry in self.with_card and cards.is_bank(card)
        while (entry := (yield from menu.run(self.banker.ui))) in self.with_card:
            if menu.card is None:
                yield from self.prompt(entry)
                return None
            if (yield from self.take_card(entry, menu.card)):
                return None
            menu.card = None
        return entry

    def prompt(self, entry: str) -> "Dialogue[None]":
        """Asks for the bank card of an entry that takes one."""
        banker = self.banker
        screen = self.request(entry, titles.label(entry, self.labels), tr("Tap a bank card · Back: leave"))
        while True:
            player = yield from banker.decide(screen, of_a_player(entry, banker.game.players), menus.TIMEOUT_MS)
            if (yield from self.take_card(entry, player)):
                return

    def request(self, entry: str, title: str, hint: str) -> Screen:
        game = self.banker.game
        amount = game.pot if entry == "parking" else game.go_money * _TIMES_GO[entry]
        return Screen(title, hint, amounts.draw_amount, BANK, amount, tr("Who collects?"), "")

    def take_card(self, entry: str, player: int) -> "Dialogue[bool]":
        """Carries out an entry for a player, and returns False if it was refused."""
        if entry == "parking":
            return self.banker.transact(common.take_pot, player)
        return self.banker.transact(common.pass_go, player, _TIMES_GO[entry])
