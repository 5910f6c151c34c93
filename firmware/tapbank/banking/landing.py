"""A landing on a deed: its page, and the auction."""

from tapbank import cards
from tapbank.banking import pictures, rules, screens, words
from tapbank.banking.state import BANK, NO_EVENT
from tapbank.events import BACK, DOWN, OK, UP, Cancel
from tapbank.ui import sounds
from tapbank.ui.fonts import NORMAL
from tapbank.ui.screen import Screen
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.table import Table
    from tapbank.events import Dialogue
    from tapbank.ui.canvas import Canvas

_LOOK_MS = 10_000


def deed_page(table: "Table", deed: int) -> "Dialogue[int | None]":
    """Returns an Event's card, if one was tapped in place of a bank card."""
    in_event = table.event != NO_EVENT
    while True:
        game = table.game
        for_sale = game.owner(deed) == BANK
        hint = tr("Tap to buy · OK: auction") if for_sale else tr("Tap your bank card")
        screen = screens.deed_page(game, table.names, deed, hint)
        event = yield from table.ask_card(screen, game.players, 0 if in_event else _LOOK_MS)
        if cards.is_deed(event):
            deed = cards.deed_number(event)
        elif cards.is_event(event) and in_event:
            table.ui.refuse(tr("Finish this Event first. Back cancels it."))
        elif cards.is_event(event):
            return event
        elif (yield from answer(table, deed, event)):
            return None


def answer(table: "Table", deed: int, event: int) -> "Dialogue[bool]":
    """Acts on a bank card or `ok` at a deed's page. False if the page is to stay."""
    if event != OK:
        if table.guided and event != table.game.mover:
            table.refuse("not-the-mover", table.game.mover)
            return False
        return (yield from table.transact(rules.land, deed, event))
    if table.game.owner(deed) != BANK:
        table.ui.refuse(tr("This deed has an owner. Tap your bank card."))
        return False
    title = words.deed_title(table.names, deed)
    bid = yield from _bidding(table, title)
    if bid:
        screen = Screen(title, tr("Winner: tap your bank card"), pictures.draw_amount, BANK, bid, tr("Sold!"), "")
        yield from table.transact_with_player(screen, rules.win_auction, deed, bid)
    else:
        yield from table.transact(rules.no_bids, deed)
    return True


def _draw_auction(canvas: "Canvas", bid: int, seconds: int, length: int) -> None:
    pictures.amount(canvas, bid)
    canvas.centre(tr("Auction: {0} s left", seconds), pictures.LINE, NORMAL)
    canvas.rect(0, 48, 128, 5, 1)
    canvas.fill_rect(0, 48, 128 * seconds // length, 5, 1)


def _bidding(table: "Table", title: str) -> "Dialogue[int]":
    ui, length = table.ui, table.game.auction_seconds
    bid = 0
    last_bid_at = ui.now()
    while True:
        left = length * 1000 - ui.since(last_bid_at)
        if left <= 0:
            ui.tune = sounds.GAVEL
            ui.refusal = ""
            return bid
        seconds = (left + 999) // 1000
        if seconds <= 3 and not ui.tune:
            ui.tune = sounds.TICK
        screen = Screen(title, tr("OK: bid M20 more"), _draw_auction, bid, seconds, length)
        event = yield from ui.wait(screen, (left - 1) % 1000 + 1)
        if event == BACK:
            raise Cancel
        if event == OK:
            bid = min(bid + rules.BID_STEP, rules.BID_LIMIT)
            last_bid_at = ui.now()
        elif event < cards.COUNT or event in (UP, DOWN):
            ui.refuse(tr("The auction is still running."))
