"""Looking back: the standings, the deeds, the history, and undo."""

from tapbank import cards
from tapbank.banking import pictures, receipt_pages, rules
from tapbank.banking.state import BANK
from tapbank.banking.table import HOME
from tapbank.events import DOWN, OK, UP
from tapbank.store.journal import BATCH
from tapbank.ui import icons, sounds
from tapbank.ui.fonts import NORMAL, SMALL
from tapbank.ui.screen import ROWS, Screen, row_baseline
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from tapbank.banking.state import Game
    from tapbank.banking.table import Table
    from tapbank.events import Dialogue
    from tapbank.ui.canvas import Canvas


def draw_standings(canvas: "Canvas", players: "Sequence[int]", game: "Game") -> None:
    for row, player in enumerate(players):
        baseline = row_baseline(row)
        canvas.stamp(icons.SMALL_TOKENS[player], 0, baseline - 8)
        wealth = tr("bankrupt") if player == game.bankrupt else money(game.wealth(player))
        canvas.place(wealth, canvas.text(token_name(player), 15, baseline, NORMAL) + 3, 128, baseline, NORMAL, 2)


def _draw_deeds(canvas: "Canvas", deeds: "Sequence[int]", table: "Table") -> None:
    for row, deed in enumerate(deeds):
        baseline, owner = row_baseline(row), table.game.owner(deed)
        if owner == BANK:
            receipt_pages.draw_deed_name(canvas, table.names, deed, 0, 122, baseline)
            canvas.place("-", 122, 128, baseline, SMALL, 2)
        else:
            receipt_pages.draw_deed_name(canvas, table.names, deed, 0, 88, baseline)
            canvas.stamp(icons.SMALL_TOKENS[owner], 89, baseline - 8)
            pictures.steps(canvas, table.game.level(deed), 102, baseline)
            canvas.place(str(table.game.level(deed)), 122, 128, baseline, SMALL, 2)


def _ask(table: "Table", screen: Screen) -> "Dialogue[int]":
    while True:
        event = yield from table.ui.ask(screen)
        if event >= cards.COUNT or not table.game.ended:
            return event
        table.ui.refuse(tr("The game is over."))


def _leaf(
    table: "Table", title: str, draw: "Callable[..., None]", rows: "Sequence[int]", extra: object
) -> "Dialogue[int | None]":
    pages = (len(rows) + ROWS - 1) // ROWS
    page = 0
    while True:
        hint = tr("OK: more ({0} of {1})", page + 1, pages) if page + 1 < pages else tr("Back: leave")
        event = yield from _ask(table, Screen(title, hint, draw, rows[page * ROWS : page * ROWS + ROWS], extra))
        if event < cards.COUNT:
            return event
        page = (page + (-1 if event == UP else 1)) % pages


def standings(table: "Table") -> "Dialogue[int | None]":
    return _leaf(table, tr("Wealth"), draw_standings, rules.standings(table.game), table.game)


def deeds(table: "Table") -> "Dialogue[int | None]":
    return _leaf(table, tr("All deeds"), _draw_deeds, list(range(1, 23)), table)


def history(table: "Table") -> "Dialogue[int | None]":
    """From the newest receipt, `down` and `ok` go back in time; `ok` shows each page on the way."""
    head = table.journal.head
    first, last = head.oldest * BATCH, head.count() - 1
    index, page = last, 0
    while last >= first:
        receipt = table.receipt_at(index)
        pages = receipt_pages.count(receipt) if receipt else 1
        screen = receipt_pages.page(receipt, page) if receipt else Screen(tr("This receipt is lost"), "", _draw_nothing)
        more = tr("OK: more") if page + 1 < pages else tr("Down: older")
        screen.hint = "%d/%d · %s" % (index + 1, last + 1, more)
        event = yield from _ask(table, screen)
        if event < cards.COUNT:
            return event
        if event == OK and page + 1 < pages:
            page += 1
        else:
            index = first + (index - first + (-1 if event in (OK, DOWN) else 1)) % (last - first + 1)
            page = 0
    table.ui.refuse(tr("This receipt is lost"))
    return None


def _draw_nothing(_canvas: "Canvas") -> None:
    pass


def undo(table: "Table") -> "Dialogue[None]":
    receipt = table.receipt
    reason = rules.why_no_undo(receipt.note if receipt else None)
    if reason or receipt is None:
        table.refuse(reason)
        return
    screen = receipt_pages.page(receipt, 0)
    screen.hint = tr("OK: undo this · Back: keep it")
    yield from table.ui.confirm(screen)
    head = table.journal.undone()
    yield from table.save(head)
    undone, table.game = table.game, table.unpack(head.state)
    table.resume_clock()
    table.refresh()
    table.page = HOME
    table.ui.tune = sounds.UNDONE
    moved = [deed for deed in range(1, 23) if undone.level(deed) != table.game.level(deed)]
    table.news = tr("Undone")
    if len(moved) == 1:
        level = table.game.level(moved[0])
        table.news = (
            tr("Undone: house {0} to level {1}", moved[0], level)
            if level
            else tr("Undone: house {0} comes off", moved[0])
        )
    elif moved:
        table.news = tr("Undone: move {0} houses back", len(moved))
