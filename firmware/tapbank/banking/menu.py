"""The banking game's menu, and its everyday entries."""

from tapbank import cards, setup
from tapbank.banking import pictures, rules
from tapbank.banking.state import BANK, DOUBLE_GO, POT, TRANSFERS
from tapbank.banking.table import HOME
from tapbank.ui import icons, menus
from tapbank.ui.screen import Screen, message
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.banking.table import Table
    from tapbank.events import Dialogue

MENU_TEXT = {
    "go": "Pass GO",
    "land-on-go": "Land on GO",
    "location": "Location",
    "jail": "Jail",
    "parking": "Free Parking pot",
    "transfer": "Transfer money",
    "undo": "Undo",
    "standings": "Standings",
    "deeds": "All deeds",
    "history": "History",
    "end-game": "End the game",
    "new-game": "New game",
    "pay": "Pay M100",
    "doubles": "Rolled doubles",
    "miss": "Missed doubles",
}
_WITH_CARD = ("go", "land-on-go", "location", "jail", "parking")
_LOOKS = ["standings", "deeds", "history", "end-game", "new-game"]


def _entries(table: "Table") -> "list[tuple[str, str]]":
    game = table.game
    if game.ended:
        return menus.entries(MENU_TEXT, ("undo", "history", "new-game"))
    if game.pending:
        shared = setup.entries()
        return shared[-1:] + menus.entries(MENU_TEXT, ["undo"] + _LOOKS) + shared[:-1]
    ids = ["undo", "jail"] if table.guided else ["go", "location", "jail", "undo"]
    for option, entry in ((DOUBLE_GO, "land-on-go"), (POT, "parking"), (TRANSFERS, "transfer")):
        if game.options & option and (option == TRANSFERS or not table.guided):
            ids.append(entry)
    return menus.entries(MENU_TEXT, ids + _LOOKS) + setup.entries()


def run(table: "Table", likely: "Sequence[int] | None" = None) -> "Dialogue[int | None]":
    """Returns a card that was picked, or tapped on a list, for the screen under the menu to act on."""
    menu = menus.Menu(tr("Menu"), _entries(table))
    menu.card_hints = _WITH_CARD
    menu.takes_card = lambda entry, card: entry in _WITH_CARD and cards.is_bank(card)
    while True:
        entry = yield from menu.run(table.ui)
        if entry not in _WITH_CARD:
            break
        if menu.card is None:
            yield from _prompt(table, entry)
            return None
        if (yield from _with_card(table, entry, menu.card)):
            return None
        menu.card = None
    table.page = HOME
    if entry in setup.MENU_TEXT:
        card = yield from setup.run(table.unit, entry, table.game.players if likely is None else likely)
        table.refresh()
        return card
    if entry == "new-game":
        yield from new_game(table)
    elif entry == "end-game":
        yield from table.ui.confirm(
            message(tr("End the game?"), tr("The wealthiest player wins."), tr("OK: yes · Back: no"))
        )
        yield from table.transact(rules.end)
    elif entry == "transfer":
        from tapbank.banking import transfer

        yield from transfer.run(table)
    else:
        from tapbank.banking import books

        return (yield from getattr(books, entry)(table))  # type: ignore[no-any-return]
    return None


def new_game(table: "Table") -> "Dialogue[None]":
    comfort = tr("This one can be resumed until the next starts.")
    yield from table.ui.confirm(message(tr("Start a new game?"), comfort, tr("OK: yes · Back: no")))
    yield from table.save(table.journal.shelved(True))


def _prompt(table: "Table", entry: str) -> "Dialogue[None]":
    game, title, hint = table.game, tr(MENU_TEXT[entry]), tr("Tap a bank card · Back: leave")
    if entry == "jail" and table.guided and game.jail[game.mover]:
        yield from _jail_menu(table, game.mover)
        return
    if entry == "jail":
        screen = message(title, tr("Who goes to jail, or tries to leave?"), hint, icons.BARS)
    elif entry == "location":
        screen = Screen(title, hint, pictures.draw_amount, BANK, rules.LOCATION_FEE, tr("Who pays to move?"), "")
    else:
        amount = game.pot if entry == "parking" else game.go_money * (1 if entry == "go" else 2)
        screen = Screen(title, hint, pictures.draw_amount, BANK, amount, tr("Who collects?"), "")
    while not (yield from _with_card(table, entry, (yield from table.ask_player(screen, menus.TIMEOUT_MS)))):
        pass


def _with_card(table: "Table", entry: str, player: int) -> "Dialogue[bool]":
    if entry == "jail":
        return _jail_menu(table, player) if table.game.jail[player] else table.transact(rules.go_to_jail, player)
    if entry in ("location", "parking"):
        return table.transact(rules.use_location if entry == "location" else rules.take_pot, player)
    return table.transact(rules.pass_go, player, entry == "land-on-go")


def _jail_menu(table: "Table", player: int) -> "Dialogue[bool]":
    ways = {"pay": rules.pay_to_leave, "doubles": rules.roll_doubles, "miss": rules.miss_doubles}
    menu = menus.Menu("", menus.entries(MENU_TEXT, ("pay",) if table.guided else ("pay", "doubles", "miss")))
    if table.guided:  # it opened for the mover with no card, so a jailed player's card is still welcome
        menu.takes_card = lambda _entry, card: cards.is_bank(card) and bool(table.game.jail[card])
    while True:
        menu.title = tr("{0} is in jail", token_name(player))
        way = yield from menu.run(table.ui)
        if menu.card is not None:
            player, menu.card = menu.card, None
        elif (yield from table.transact(ways[way], player)):
            return True
