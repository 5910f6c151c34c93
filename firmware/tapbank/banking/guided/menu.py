"""The menu of a guided game, where the unit itself sees to GO, Locations and the dice."""

from tapbank import cards, setup
from tapbank.banking.dialogues.menu import UltimateMenu
from tapbank.banking.manifest import MANIFEST
from tapbank.money.views import titles
from tapbank.ui import menus
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.guided.rules import GuidedGame  # noqa: F401
    from tapbank.typed import Dialogue


class GuidedMenu(UltimateMenu["GuidedGame"]):
    def everyday(self) -> "list[str]":
        return ["undo", "jail", "hint"] + ["transfer"] * ("transfer" in super().everyday())

    def listed(self) -> "list[menus.Entry]":
        game = self.banker.game
        if game.ended or not game.pending:
            offer = tr("Jail: pay M100") if game.jail[game.mover] else ""
            return [(entry, (entry == "jail" and offer) or label) for entry, label in super().listed()]
        shared = setup.entries()  # The last of these is `pick`, which comes first in a landing.
        return shared[-1:] + titles.entries(["undo", "hint"] + self.usual_entries(), self.labels) + shared[:-1]

    def prompt(self, entry: str) -> "Dialogue[None]":
        game = self.banker.game
        if entry == "jail" and game.jail[game.mover]:
            yield from self.leave_jail(game.mover)
        else:
            yield from super().prompt(entry)

    def ways_out(self) -> menus.Menu:
        menu = menus.Menu("", menus.entries(MANIFEST.menu, ("pay",)))
        # It opens for the mover with no card, so a jailed player's card is still welcome.
        menu.takes_card = lambda _entry, card: cards.is_bank(card) and bool(self.banker.game.jail[card])
        return menu
