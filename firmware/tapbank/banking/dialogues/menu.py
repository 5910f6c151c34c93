"""This game's everyday entries in the menu."""

from tapbank.banking.manifest import MANIFEST
from tapbank.banking.rules import actions
from tapbank.banking.rules.house_rules import DOUBLE_GO, TRANSFERS
from tapbank.loader import Feature
from tapbank.money.dialogues.menu import GameMenu
from tapbank.money.rules.house_rules import POT
from tapbank.money.rules.transactions import BANK
from tapbank.money.views import amounts
from tapbank.typed import generic_base
from tapbank.ui import icons, menus
from tapbank.ui.screen import Screen, message
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.dialogues.banker import G, UltimateBanker  # noqa: F401
    from tapbank.typed import Dialogue

WAYS_OUT_IDS = ("pay", "doubles", "miss")
_WAYS_OUT = {"pay": actions.pay_to_leave, "doubles": actions.roll_doubles, "miss": actions.miss_doubles}


@generic_base
class UltimateMenu(GameMenu["UltimateBanker[G]"]):
    labels = MANIFEST.menu
    with_card = ("go", "land-on-go", "location", "jail", "parking")
    on_demand = {"transfer": Feature("tapbank.banking.dialogues.transfer", "run")}

    def everyday(self) -> "list[str]":
        ruled = ((DOUBLE_GO, "land-on-go"), (POT, "parking"), (TRANSFERS, "transfer"))
        return ["go", "location", "jail", "undo"] + [entry for rule, entry in ruled if rule.of(self.banker.game)]

    def request(self, entry: str, title: str, hint: str) -> Screen:
        if entry == "jail":
            return message(title, tr("Who goes to jail, or tries to leave?"), hint, icons.BARS)
        if entry == "location":
            return Screen(title, hint, amounts.draw_amount, BANK, actions.LOCATION_FEE, tr("Who pays to move?"), "")
        return super().request(entry, title, hint)

    def take_card(self, entry: str, player: int) -> "Dialogue[bool]":
        banker = self.banker
        if entry == "jail":
            return self.leave_jail(player) if banker.game.jail[player] else banker.transact(actions.go_to_jail, player)
        if entry in _WAYS_OUT:
            return banker.transact(_WAYS_OUT[entry], player)
        if entry == "location":
            return banker.transact(actions.use_location, player)
        return super().take_card(entry, player)

    def ways_out(self) -> menus.Menu:
        return menus.Menu("", menus.entries(MANIFEST.menu, WAYS_OUT_IDS))

    def leave_jail(self, player: int) -> "Dialogue[bool]":
        menu = self.ways_out()
        while True:
            menu.title = tr("{0} is in jail", token_name(player))
            way = yield from menu.run(self.banker.ui)
            if menu.card is not None:
                player, menu.card = menu.card, None
            elif (yield from self.banker.transact(_WAYS_OUT[way], player)):
                return True
