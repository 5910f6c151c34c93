"""An auction: each press is a bid, and the last bidder taps a card. Or by a house rule, each card is a bid."""

from tapbank.engine.money import amounts, decisions
from tapbank.engine.money.banker import S
from tapbank.engine.money.decisions import Decision, Option
from tapbank.engine.money.transactions import BANK, Refusal
from tapbank.inputs import BACK, DOWN, HOLD, NOTHING, OK, TIMEOUT, UP, Cancel
from tapbank.typed import Generic, generic_base
from tapbank.ui import picker, sounds
from tapbank.ui.fonts import NORMAL
from tapbank.ui.measure import fitting
from tapbank.ui.screen import Screen
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from tapbank.engine.money.banker import Banker
    from tapbank.engine.money.transactions import Note
    from tapbank.inputs import Dialogue
    from tapbank.ui.canvas import Canvas

_MOST_BIDS = 3000


def _draw(canvas: "Canvas", bid: int, leader: int, line: str, left: int) -> None:
    if leader != BANK:
        amounts.party(canvas, leader, 0)
    amounts.amount(canvas, bid)
    canvas.centre(line, amounts.LINE, NORMAL)
    canvas.rect(0, 48, 128, 5, 1)
    canvas.fill_rect(0, 48, left, 5, 1)


@generic_base
class Auction(Generic[S]):
    """`sell(state, bid, winner)` is the rule."""

    def __init__(
        self, banker: "Banker[S]", title: str, step: int, seconds: int, sell: "Callable[[S, int, int], Note]"
    ) -> None:
        self.banker = banker
        self._title = title
        self._step = step
        self.seconds = seconds
        self._sell = sell
        self.buy: "Option[S] | None" = None  # it stays open until the first bid
        self.check_bid: "Callable[[S, int, int], None] | None" = None  # with this rule, a bank card is a bid
        self.bidders: "Sequence[int]" = banker.game.players
        self.bid = 0
        self.last_bid_at = banker.ui.now()
        self.leader = BANK  # while the bids are presses, nobody knows

    def _question(self) -> "tuple[Decision[S], str]":
        """And its hint."""
        check, more = self.check_bid, money(self._step)
        if check:
            bid = self.bid + self._step
            by_card: "Option[S]" = Option("bid", self.bidders, lambda game, player: check(game, bid, player))
            return Decision((by_card,), Refusal("Tap your bank card to bid.")), tr("Tap your card: {0} more", more)
        options: "list[Option[S]]" = [Option("bid", (OK,))]
        hint = tr("OK: bid {0} more", more)
        if self.bid:
            return Decision(options, Refusal("The auction is still running.")), hint
        if self.buy:
            named = tr("{0}: tap to buy · OK: bid", token_name(self.buy.inputs[0]))
            hint = hint if self.banker.ui.no_reader else fitting(128, named, tr("Tap to buy · OK: bid"))
            options.append(self.buy)
        return Decision(options, Refusal("This is an auction. Back leaves it.")), hint

    def _screen(self, seconds: int, hint: str) -> Screen:
        line = tr("Auction: {0} s left", seconds)
        if self.leader != BANK:
            line = tr("{0} leads: {1} s left", token_name(self.leader), seconds)
        screen = Screen(self._title, hint, _draw, self.bid, self.leader, line, 128 * seconds // self.seconds)
        screen.lead = line
        return screen

    def next_input(self, screen: Screen, ms: int) -> "Dialogue[int]":
        return self.banker.ui.wait(screen, ms, bool(self.check_bid))

    def raise_bid(self, leader: int) -> None:
        self.bid = min(self.bid + self._step, _MOST_BIDS * self._step)
        self.leader, self.last_bid_at = leader, self.banker.ui.now()

    def _bidding(self) -> "Dialogue[bool]":
        """True if it ended with `buy`."""
        banker, ui = self.banker, self.banker.ui
        while (left := self.seconds * 1000 - ui.since(self.last_bid_at)) > 0:
            seconds = (left + 999) // 1000
            if seconds <= 3 and not ui.tune:
                ui.tune = sounds.TICK
            decision, hint = self._question()
            decision.ignored = (HOLD, TIMEOUT)
            banker.decision = decision
            given = yield from self.next_input(self._screen(seconds, hint), (left - 1) % 1000 + 1)
            banker.decision = None
            if given == BACK:
                raise Cancel
            if self.check_bid and given in (UP, DOWN):  # the clock waits for a bidder who has no card
                picked = yield from picker.pick(ui, self.bidders)
                given, self.last_bid_at = NOTHING if picked is None else picked, ui.now()
            if (yield from banker.take(decision, given)):
                if given != OK and not self.check_bid:
                    return True
                self.raise_bid(BANK if given == OK else given)
        ui.tune, ui.refusal = sounds.GAVEL, ""
        return False

    def run(self) -> "Dialogue[bool]":
        """False if nobody bid or bought."""
        banker = self.banker
        bought = yield from self._bidding()
        if self.leader != BANK:
            yield from banker.transact(self._sell, self.bid, self.leader)
        elif self.bid:
            hint = tr("Winner: tap your bank card")
            screen = Screen(self._title, hint, amounts.draw_amount, BANK, self.bid, tr("Sold!"), "")
            yield from banker.decide(
                screen,
                decisions.of_a_player("win", self.bidders, lambda game, card: self._sell(game, self.bid, card)),
            )
        return bought or bool(self.bid)
