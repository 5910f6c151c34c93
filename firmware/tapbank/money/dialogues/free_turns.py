"""Play in which the players keep the turn themselves, and the unit only banks."""

from tapbank.inputs import LOOK_MS, NOTHING, OK, Shortcut
from tapbank.marks import translatable
from tapbank.money.dialogues import home
from tapbank.money.dialogues.menu import B
from tapbank.money.rules import common
from tapbank.money.views import titles
from tapbank.typed import Generic, generic_base
from tapbank.ui import menus, picker
from tapbank.ui.dialogues import apart
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.dialogues.menu import GameMenu
    from tapbank.money.rules.decisions import Decision
    from tapbank.typed import Any, Dialogue, Sequence
    from tapbank.ui.screen import Screen

# Down and a bank card is the habit for GO money, so that means the same where Down opens the picker.
_GO_SHORTCUT = translatable("Tap: GO money · OK: choose")


@generic_base
class FreeTurns(Generic[B]):
    """This is a `Turns`. A game's subclass gives the three methods that are not implemented here."""

    ok_turns_pages = True

    def __init__(self, banker: "B", menu: "GameMenu[B]") -> None:
        self.banker, self.menu = banker, menu

    def act_at_home(self, given: int) -> "Dialogue[int | None]":
        raise NotImplementedError

    def player_entries(self, player: int, held: bool) -> "Sequence[str]":
        """Returns the menu entries that a player's page offers after a press of `ok`, or after a hold of it."""
        raise NotImplementedError

    def hint(self, player: "int | None") -> str:
        """Returns the game's own hint for a player's page, or with None for home. It may be empty."""
        raise NotImplementedError

    def next_step(self) -> "Dialogue[None]":
        return home.run(self.banker)

    def open_menu(self, button: int) -> "Dialogue[int | None]":
        return apart(self.menu.run())

    def act(self, given: int, player: "int | None") -> "Dialogue[int | None]":
        return apart(self._players_menu(player)) if given == OK and player is not None else self.act_at_home(given)

    def _players_menu(self, player: int) -> "Dialogue[int | None]":
        """This menu asks for no card, so a card that is tapped on it is returned, to act as on home."""
        ui = self.banker.ui
        held = bool(self.player_entries(player, True)) and (yield from self.banker.unit.ok_is_held(ui.screen))
        ids = self.player_entries(player, held)
        if not ids:
            return (yield from self.act_at_home(OK))
        menu = menus.Menu(token_name(player), titles.entries(ids, self.menu.labels))
        menu.takes_card, menu.nested = lambda _entry, _card: True, True
        while True:
            entry = yield from menu.run(ui)
            if menu.card is not None or (yield from self.menu.take_card(entry, player)):
                return menu.card

    def with_next_step(self, screen: "Screen", is_receipt: bool, player: "int | None" = None) -> "Screen":
        hint = screen.hint or self.hint(player)
        screen.hint = hint or tr("Tap a card · Back: all cash" if is_receipt else "Tap a card · Down: menu")
        return screen

    def pause_ms(self) -> int:
        return 0

    def options(self) -> "list[tuple[str, int]]":
        return self.banker.decision.allowed(self.banker.copy) if self.banker.decision else []

    def ask(self, screen: "Screen", decision: "Decision[Any]", ms: int = 0) -> "Dialogue[int]":
        return self.banker.ask(decision, picker.ask_card(self.banker.ui, screen, decision.likely, ms))


def ask_at_deed(banker: "B", card: int, screen: "Screen", decision: "Decision[Any]") -> "Dialogue[int]":
    """Asks on the page of a deed that was tapped at home. Returns NOTHING if GO money was collected instead."""
    while True:
        try:
            asking = picker.ask_card(banker.ui, screen, decision.likely, LOOK_MS, 0, card, _GO_SHORTCUT)
            return (yield from banker.ask(decision, asking))
        except Shortcut as tapped:
            player = tapped.card
        if (yield from banker.transact(common.pass_go, player)) and banker.receipt:
            banker.news = tr("GO money again? Undo it later") if banker.receipt.again else banker.receipt.lines()[0]
            return NOTHING
