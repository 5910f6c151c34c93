"""This game's everyday entries in the menu. Each starts with a bank card."""

from tapbank.classic.dialogues import payments
from tapbank.classic.manifest import MANIFEST
from tapbank.classic.rules import actions
from tapbank.classic.rules.actions import FINES
from tapbank.classic.rules.house_rules import DOUBLE_GO
from tapbank.classic.views.screens import tax_text
from tapbank.loader import Feature
from tapbank.marks import translatable
from tapbank.money.dialogues.menu import GameMenu
from tapbank.money.rules.transactions import BANK
from tapbank.money.views import amounts, titles
from tapbank.ui import icons
from tapbank.ui.screen import Screen, message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.classic.dialogues.banker import ClassicBanker
    from tapbank.classic.rules.state import Game
    from tapbank.money.rules.transactions import Note
    from tapbank.typed import Callable, Dialogue, Sequence
    from tapbank.ui.menus import Entry

_TRADE: "Feature[Callable[[ClassicBanker, str, int], Dialogue[None]]]" = Feature(
    "tapbank.classic.dialogues.trade", "run"
)
_OF_AN_AMOUNT: "dict[str, Callable[[Game, int, int], Note]]" = {
    "pay": actions.transfer,
    "collect": actions.collect,
    "pay-each": actions.pay_each,
    "collect-each": actions.collect_each,
}
_OF_EVERY_GAME = ("go", "land-on-go", "parking")
TAXES = ("income-tax", "jail-fine", "super-tax")
OF_CARDS = ("pay-each", "collect-each", "repairs")
MENU_GROUPS = (
    ("taxes", translatable("Taxes and jail"), TAXES),
    ("each", translatable("More Chance cards"), OF_CARDS + ("card-rent",)),
)


class ClassicMenu(GameMenu["ClassicBanker"]):
    with_card = ("go", "land-on-go", "collect", "pay", "transfer", "trade", "parking") + TAXES + OF_CARDS
    own_groups = MENU_GROUPS
    on_demand = {"card-rent": Feature("tapbank.classic.dialogues.landing", "card_rent", for_play=True)}

    def __init__(self, banker: "ClassicBanker") -> None:
        super().__init__(banker)
        self.labels = labels = dict(MANIFEST.menu)
        labels["super-tax"] = tax_text(banker.game) or labels["super-tax"]

    def on_go(self) -> "list[str]":
        return ["land-on-go"] * DOUBLE_GO.of(self.banker.game)

    def everyday(self) -> "list[str]":
        if self.banker.game.deeds:
            ids = ["go", "collect", "pay", "undo"] + list(TAXES + OF_CARDS) + ["card-rent", "trade", "transfer"]
        else:
            ids = ["go", "transfer", "collect", "pay", "undo"] + list(TAXES + OF_CARDS[:2])  # Rent is a transfer.
        return ids + self.on_go()

    def listed(self) -> "list[Entry]":
        """Adds Free Parking's pot at the end of the menu, where one press of Up reaches it."""
        game = self.banker.game
        return super().listed() + titles.entries(["parking"] * (game.has_pot() and not game.ended), self.labels)

    def likely(self) -> "Sequence[int]":
        return self.banker.untagged or super().likely()

    def request(self, entry: str, title: str, hint: str) -> Screen:
        if entry in FINES:
            amount = FINES[entry][1] * self.banker.game.scale
            return Screen(title, hint, amounts.draw_amount, BANK, amount, tr("Who pays?"), "")
        if entry in _OF_EVERY_GAME:
            return super().request(entry, title, hint)
        question = tr("Who collects?") if entry.startswith("collect") else tr("Who pays?")
        return message(title, tr("Who trades?") if entry == "trade" else question, hint, icons.CARD)

    def take_card(self, entry: str, player: int) -> "Dialogue[bool]":
        banker, title = self.banker, titles.label(entry, self.labels)
        if entry in _OF_EVERY_GAME:
            return (yield from super().take_card(entry, player))
        if entry in FINES:
            return (yield from banker.transact(actions.pay_fine, player, entry))
        if entry == "trade":
            with _TRADE as trade:
                yield from trade(banker, title, player)
        elif entry in _OF_AN_AMOUNT:
            yield from payments.of_an_amount(banker, title, player, _OF_AN_AMOUNT[entry])
        else:
            yield from (payments.transfer if entry == "transfer" else payments.repairs)(banker, title, player)
        return True
