"""An auction: each press is a bid, and the last bidder taps a card."""

from tapbank.engine.money import amounts, decisions
from tapbank.engine.money.decisions import Decision, Option
from tapbank.engine.money.transactions import BANK, Refusal
from tapbank.inputs import BACK, HOLD, OK, TIMEOUT, Cancel
from tapbank.ui import sounds
from tapbank.ui.fonts import NORMAL
from tapbank.ui.screen import Screen
from tapbank.ui.text import money, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tapbank.engine.money.banker import Banker, S
    from tapbank.engine.money.transactions import Note
    from tapbank.inputs import Dialogue
    from tapbank.ui.canvas import Canvas

_MOST_BIDS = 3000


def _draw(canvas: "Canvas", bid: int, seconds: int, length: int) -> None:
    amounts.amount(canvas, bid)
    canvas.centre(tr("Auction: {0} s left", seconds), amounts.LINE, NORMAL)
    canvas.rect(0, 48, 128, 5, 1)
    canvas.fill_rect(0, 48, 128 * seconds // length, 5, 1)


def _bidding(banker: "Banker[S]", title: str, step: int, length: int) -> "Dialogue[int]":
    ui = banker.ui
    bid = 0
    last_bid_at = ui.now()
    decision: "Decision[S]" = Decision((Option("bid", (OK,)),), Refusal("The auction is still running."))
    decision.ignored = (HOLD, TIMEOUT)
    while True:
        left = length * 1000 - ui.since(last_bid_at)
        if left <= 0:
            ui.tune = sounds.GAVEL
            ui.refusal = ""
            return bid
        seconds = (left + 999) // 1000
        if seconds <= 3 and not ui.tune:
            ui.tune = sounds.TICK
        screen = Screen(title, tr("OK: bid {0} more", money(step)), _draw, bid, seconds, length)
        banker.decision = decision
        given = yield from ui.wait(screen, (left - 1) % 1000 + 1)
        banker.decision = None
        if given == BACK:
            raise Cancel
        if (yield from banker.take(decision, given)):
            bid = min(bid + step, _MOST_BIDS * step)
            last_bid_at = ui.now()


def run(
    banker: "Banker[S]", title: str, step: int, seconds: int, sell: "Callable[[S, int, int], Note]"
) -> "Dialogue[bool]":
    """`sell(state, bid, winner)` is the rule. False if nobody bid."""
    bid = yield from _bidding(banker, title, step, seconds)
    if bid:
        screen = Screen(title, tr("Winner: tap your bank card"), amounts.draw_amount, BANK, bid, tr("Sold!"), "")
        yield from banker.decide(
            screen, decisions.of_a_player("win", banker.game.players, lambda game, winner: sell(game, bid, winner))
        )
    return bool(bid)
