"""An auction: each press is a bid, and the last bidder taps a card."""

from tapbank.engine.money import amounts, decisions
from tapbank.engine.money.decisions import Decision, Option
from tapbank.engine.money.transactions import BANK, Refusal
from tapbank.inputs import BACK, HOLD, OK, TIMEOUT, Cancel
from tapbank.ui import sounds
from tapbank.ui.fonts import NORMAL
from tapbank.ui.measure import fitting
from tapbank.ui.screen import Screen
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tapbank.engine.money.banker import Banker, S
    from tapbank.engine.money.transactions import Note
    from tapbank.inputs import Dialogue
    from tapbank.ui.canvas import Canvas

_MOST_BIDS = 3000
_BOUGHT = -1


def _draw(canvas: "Canvas", bid: int, seconds: int, length: int) -> None:
    amounts.amount(canvas, bid)
    canvas.centre(tr("Auction: {0} s left", seconds), amounts.LINE, NORMAL)
    canvas.rect(0, 48, 128, 5, 1)
    canvas.fill_rect(0, 48, 128 * seconds // length, 5, 1)


def _bidding(banker: "Banker[S]", title: str, step: int, length: int, buy: "Option[S] | None") -> "Dialogue[int]":
    ui = banker.ui
    bid = 0
    last_bid_at = ui.now()
    raise_bid: "Option[S]" = Option("bid", (OK,))
    while True:
        left = length * 1000 - ui.since(last_bid_at)
        if left <= 0:
            ui.tune = sounds.GAVEL
            ui.refusal = ""
            return bid
        seconds = (left + 999) // 1000
        if seconds <= 3 and not ui.tune:
            ui.tune = sounds.TICK
        hint, options = tr("OK: bid {0} more", money(step)), [raise_bid]
        if buy and not bid:
            named = tr("{0}: tap to buy · OK: bid", token_name(buy.inputs[0]))
            hint = hint if ui.no_reader else fitting(128, named, tr("Tap to buy · OK: bid"))
            options.append(buy)
        reason = Refusal("The auction is still running.") if bid else Refusal("This is an auction. Back leaves it.")
        decision = Decision(options, reason)
        decision.ignored = (HOLD, TIMEOUT)
        screen = Screen(title, hint, _draw, bid, seconds, length)
        screen.lead = tr("Auction: {0} s left", seconds)
        banker.decision = decision
        given = yield from ui.wait(screen, (left - 1) % 1000 + 1)
        banker.decision = None
        if given == BACK:
            raise Cancel
        if (yield from banker.take(decision, given)):
            if given != OK:
                return _BOUGHT
            bid = min(bid + step, _MOST_BIDS * step)
            last_bid_at = ui.now()


def run(
    banker: "Banker[S]",
    title: str,
    step: int,
    seconds: int,
    sell: "Callable[[S, int, int], Note]",
    buy: "Option[S] | None" = None,
) -> "Dialogue[bool]":
    """`sell(state, bid, winner)` is the rule. `buy` stays open until the first bid. False if nobody bid or bought."""
    bid = yield from _bidding(banker, title, step, seconds, buy)
    if bid > 0:
        screen = Screen(title, tr("Winner: tap your bank card"), amounts.draw_amount, BANK, bid, tr("Sold!"), "")
        yield from banker.decide(
            screen, decisions.of_a_player("win", banker.game.players, lambda game, winner: sell(game, bid, winner))
        )
    return bool(bid)
