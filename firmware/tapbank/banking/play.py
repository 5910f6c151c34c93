"""The banking game between transactions: home, the last receipt, and where each input leads."""

from tapbank import cards, games
from tapbank.banking import receipt_pages, rules, screens
from tapbank.banking.state import POT
from tapbank.banking.table import HOME, Table
from tapbank.events import BACK, DOWN, HOLD, OK, TIMEOUT, UP, Cancel
from tapbank.ui import icons
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.events import Dialogue
    from tapbank.store.journal import Journal
    from tapbank.ui.screen import Screen
    from tapbank.unit import Unit

_AFTER_THE_FIRST_SCREEN = ("landing", "effects", "event_cards", "menu")


def play(unit: "Unit", journal: "Journal") -> "Dialogue[None]":
    """Returns when the table has left for the lobby."""
    unit.table = table = Table(unit, journal)
    unit.ui.players = table.game.players
    if table.receipt is None or (table.receipt.note.kind == "start" and not table.receipt.rows):
        table.page = HOME
    games.unload("banking.house_rules")  # needed only for the first receipt
    games.load_when_idle("banking", _AFTER_THE_FIRST_SCREEN)
    if table.guided:
        from tapbank.banking import guided

        games.load_when_idle("banking", ("turns", "dice", "moves"))
    while not journal.head.shelved:
        try:
            if table.game.ended:
                from tapbank.banking import results

                yield from results.show(table)
            elif table.game.pending:
                yield from guided.settle(table)
            else:
                yield from _rest(table)
        except Cancel:
            table.page = HOME


def _status(table: Table) -> str:
    game = table.game
    parts = [tr("Pot {0}", money(game.pot))] if game.options & POT else []
    if game.minutes:
        parts.append(tr("{0} min left", max(0, game.minutes - table.seconds_played() // 60)))
    return " · ".join(parts)


def _screen(table: Table, player: "int | None") -> "Screen":
    game = table.game
    hint = tr("OK: {0} rolls", token_name(game.mover)) if table.guided else tr("Tap a card · Down: menu")
    if player is not None:
        screen = screens.player_page(game, player, hint)
    elif table.page == HOME or table.receipt is None:
        screen = screens.home(game, table.news or _status(table), hint)
    else:
        screen = receipt_pages.page(table.receipt, table.page)
        screen.hint = screen.hint or (hint if table.guided else tr("Tap a card · Back: all cash"))
        if table.page + 1 < receipt_pages.count(table.receipt):
            return screen
    if table.guided:
        screen.badge = icons.SMALL_TOKENS[game.mover]
    return screen


def _rest(table: Table) -> "Dialogue[None]":
    """Shows home, a receipt or a player, until something else has been done."""
    player = None
    while True:
        ms = 0
        if table.game.minutes:
            played = table.seconds_played()
            if played >= table.game.minutes * 60:
                table.unit.wake()
                table.extend_time()  # for a table that undoes the end, or cannot save it
                yield from table.transact(rules.end, "time-up")
                return
            ms = (60 - played % 60) * 1000
        event: "int | None" = yield from table.ui.rest(_screen(table, player), ms)
        table.news = ""
        if event in (UP, DOWN):
            from tapbank.banking import menu

            event = yield from menu.run(table)
        while event is not None and not cards.is_bank(event) and event != TIMEOUT:
            event = yield from _act(table, event, player is None and table.page != HOME)
        if event is None:
            return
        if event == TIMEOUT:
            table.save_clock()
        else:
            player = event


def _act(table: Table, event: int, on_receipt: bool) -> "Dialogue[int | None]":
    """Returns an input that is left to act as on home."""
    from tapbank.banking import event_cards, landing, menu

    if event == BACK:
        raise Cancel
    if event == HOLD:
        yield from menu.new_game(table)
    elif event == OK and on_receipt and table.receipt and table.page + 1 < receipt_pages.count(table.receipt):
        table.page += 1
    elif table.guided:
        from tapbank.banking import guided

        return (yield from guided.act(table, event))
    elif event == OK:
        table.page = 0
    elif cards.is_deed(event):
        return (yield from landing.deed_page(table, cards.deed_number(event)))
    else:
        yield from event_cards.follow(table, event - cards.FIRST_EVENT)
    return None
