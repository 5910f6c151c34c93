"""The menu of a game that is on, and its everyday entries."""

from tapbank import cards, setup
from tapbank.banking.dialogues.banker import G
from tapbank.banking.manifest import MANIFEST
from tapbank.banking.rules import actions
from tapbank.banking.rules.state import DOUBLE_GO, POT, TRANSFERS
from tapbank.engine.money import amounts, history
from tapbank.engine.money.banker import HOME
from tapbank.engine.money.decisions import of_a_player
from tapbank.engine.money.transactions import BANK
from tapbank.engine.new_game import Rematch
from tapbank.loader import Feature
from tapbank.typed import Generic, generic_base
from tapbank.ui import icons, menus
from tapbank.ui.dialogues import apart
from tapbank.ui.screen import Screen, message
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from tapbank.banking.dialogues.banker import UltimateBanker
    from tapbank.inputs import Dialogue

LOOKS = ["standings", "deeds", "history", "end-game", "new-game", "correct", "join", "leave"]
_WITH_CARD = ("go", "land-on-go", "location", "jail", "parking")
SELDOM: "dict[str, Feature[Callable[[UltimateBanker[Any]], Dialogue[int | None]]]]" = {
    "history": Feature("tapbank.engine.money.lists", "receipts"),
    "standings": Feature("tapbank.banking.dialogues.lists", "standings"),
    "deeds": Feature("tapbank.banking.dialogues.lists", "deeds"),
    "transfer": Feature("tapbank.banking.dialogues.transfer", "run"),
    "correct": Feature("tapbank.banking.dialogues.corrections", "run"),
    "join": Feature("tapbank.engine.money.seating", "join"),
    "leave": Feature("tapbank.engine.money.seating", "leave"),
}
_WAYS_OUT = {"pay": actions.pay_to_leave, "doubles": actions.roll_doubles, "miss": actions.miss_doubles}


@generic_base
class GameMenu(Generic[G]):
    seldom = SELDOM

    def __init__(self, banker: "UltimateBanker[G]") -> None:
        self.banker = banker

    def everyday(self) -> "list[str]":
        """The ids at the top."""
        options = self.banker.game.options
        ruled = ((DOUBLE_GO, "land-on-go"), (POT, "parking"), (TRANSFERS, "transfer"))
        return ["go", "location", "jail", "undo"] + [entry for option, entry in ruled if options & option]

    def entries(self) -> "list[menus.Entry]":
        if self.banker.game.ended:
            return menus.entries(MANIFEST.menu, ("undo", "rematch", "history", "new-game", "correct"))
        return menus.entries(MANIFEST.menu, self.everyday() + LOOKS) + setup.entries()

    def run(self, likely: "Sequence[int] | None" = None) -> "Dialogue[int | None]":
        """Returns a card that was picked, or tapped on a list, for the screen under the menu to act on."""
        return apart(self._run(likely))

    def _run(self, likely: "Sequence[int] | None") -> "Dialogue[int | None]":
        banker = self.banker
        game = banker.game
        menu = menus.Menu(tr("Menu"), self.entries())
        menu.card_hints = _WITH_CARD
        menu.takes_card = lambda entry, card: entry in _WITH_CARD and cards.is_bank(card)
        while True:
            entry = yield from menu.run(banker.ui)
            if entry not in _WITH_CARD:
                break
            if menu.card is None:
                yield from self.prompt(entry)
                return None
            if (yield from self._with_card(entry, menu.card)):
                return None
            menu.card = None
        banker.page = HOME
        if entry in setup.MENU_TEXT:
            card = yield from setup.run(banker.unit, entry, game.players if likely is None else likely)
            banker.refresh()
            return card
        if entry == "rematch":
            raise Rematch
        if entry == "end-game":
            question = message(tr("End the game?"), tr("The wealthiest player wins."), tr("OK: yes · Back: no"))
            yield from banker.ui.confirm(question)
            yield from banker.transact(actions.end)
        elif entry in self.seldom:
            with self.seldom[entry] as dialogue:
                return (yield from dialogue(banker))
        else:
            yield from history.undo(banker) if entry == "undo" else banker.leave()
        return None

    def prompt(self, entry: str) -> "Dialogue[None]":
        """Asks for the bank card of an entry that takes one."""
        game, title, hint = self.banker.game, tr(MANIFEST.menu[entry]), tr("Tap a bank card · Back: leave")
        if entry == "jail":
            screen = message(title, tr("Who goes to jail, or tries to leave?"), hint, icons.BARS)
        elif entry == "location":
            screen = Screen(title, hint, amounts.draw_amount, BANK, actions.LOCATION_FEE, tr("Who pays to move?"), "")
        else:
            amount = game.pot if entry == "parking" else game.go_money * (1 if entry == "go" else 2)
            screen = Screen(title, hint, amounts.draw_amount, BANK, amount, tr("Who collects?"), "")
        while True:
            player = yield from self.banker.decide(screen, of_a_player(entry, game.players), menus.TIMEOUT_MS)
            if (yield from self._with_card(entry, player)):
                return

    def _with_card(self, entry: str, player: int) -> "Dialogue[bool]":
        banker = self.banker
        if entry == "jail":
            return self.leave_jail(player) if banker.game.jail[player] else banker.transact(actions.go_to_jail, player)
        if entry in ("location", "parking"):
            return banker.transact(actions.use_location if entry == "location" else actions.take_pot, player)
        return banker.transact(actions.pass_go, player, entry == "land-on-go")

    def ways_out(self) -> menus.Menu:
        return menus.Menu("", menus.entries(MANIFEST.menu, ("pay", "doubles", "miss")))

    def leave_jail(self, player: int) -> "Dialogue[bool]":
        menu = self.ways_out()
        while True:
            menu.title = tr("{0} is in jail", token_name(player))
            way = yield from menu.run(self.banker.ui)
            if menu.card is not None:
                player, menu.card = menu.card, None
            elif (yield from self.banker.transact(_WAYS_OUT[way], player)):
                return True
