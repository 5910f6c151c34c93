"""An auction: each press is a bid, and the last bidder taps a card. Or by a house rule, each card is a bid."""

from tapbank import cards, computers
from tapbank.inputs import BACK, DOWN, HOLD, NOTHING, OK, TIMEOUT, UP, Cancel
from tapbank.money.rules import decisions
from tapbank.money.rules.decisions import Decision, Option
from tapbank.money.rules.state import S
from tapbank.money.rules.transactions import BANK, Refusal
from tapbank.money.views import amounts
from tapbank.typed import Generic
from tapbank.ui import picker, sounds
from tapbank.ui.fonts import NORMAL
from tapbank.ui.measure import fitting
from tapbank.ui.screen import Screen
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    from tapbank.inputs import Dialogue
    from tapbank.money.dialogues.banker import Banker
    from tapbank.money.rules.transactions import Note
    from tapbank.ui.canvas import Canvas

    class Rivals(Protocol):
        """The computers in an auction."""

        alone: bool  # no person may bid, so `ok` hurries them

        def willing(self, bid: int, leader: int) -> int | None:
            """Who will top this bid."""


_MOST_BIDS = 3000
_FIRST_BID_MS = 2000  # of a computer: time for a mover who pressed `ok` twice to buy after all
_BID_MS = 700


def _draw(canvas: "Canvas", bid: int, leader: int, line: str, left: int) -> None:
    if leader != BANK:
        amounts.party(canvas, leader, 0)
    amounts.amount(canvas, bid)
    canvas.centre(line, amounts.LINE, NORMAL)
    canvas.rect(0, 48, 128, 5, 1)
    canvas.fill_rect(0, 48, left, 5, 1)


class Auction(Generic[S]):
    """`sell(state, bid, winner)` is the rule."""

    def __init__(
        self, banker: "Banker[S]", title: str, step: int, seconds: int, sell: "Callable[[S, int, int], Note]"
    ) -> None:
        self._banker = banker
        self._title = title
        self._step = step
        self._seconds = seconds
        self._sell = sell
        self.buy: "Option[S] | None" = None  # it stays open until the first bid
        self.check_bid: "Callable[[S, int, int], None] | None" = None  # with this rule, a bank card is a bid
        self.bidders: "Sequence[int]" = computers.people(banker.game.computers, banker.game.players)
        self.rivals: "Rivals | None" = None
        self.bid = 0
        self._last_bid_at = banker.ui.now()
        self.leader = BANK  # while the bids are presses, nobody knows

    def _question(self) -> "tuple[Decision[S], str]":
        """And its hint."""
        check, more = self.check_bid, money(self._step)
        if check:
            bid = self.bid + self._step
            by_card: "Option[S]" = Option("bid", self.bidders, lambda game, player: check(game, bid, player))
            return Decision((by_card,), Refusal("Tap your bank card to bid.")), tr("Tap: bid {0} more", more)
        options: "list[Option[S]]" = [Option("bid", (OK,))]
        hint = tr("OK: bid {0} more", more)
        if self.bid:
            return Decision(options, Refusal("The auction is still running.")), hint
        if self.buy:
            named = tr("{0}: tap to buy · OK: bid", token_name(self.buy.inputs[0]))
            hint = hint if self._banker.ui.no_reader else fitting(128, named, tr("Tap to buy · OK: bid"))
            options.append(self.buy)
        return Decision(options, Refusal("This is an auction. Back leaves it.")), hint

    def _screen(self, seconds: int, hint: str) -> Screen:
        line = tr("Auction: {0} s left", seconds)
        if self.leader != BANK:
            line = tr("{0} leads: {1} s left", token_name(self.leader), seconds)
        screen = Screen(self._title, hint, _draw, self.bid, self.leader, line, 128 * seconds // self._seconds)
        screen.lead = line
        return screen

    def _next_input(self, screen: Screen, ms: int) -> "Dialogue[int]":
        """A computer bids while the unit waits, and the input is then TIMEOUT."""
        ui, rivals = self._banker.ui, self.rivals
        if rivals is None:
            return (yield from ui.wait(screen, ms, bool(self.check_bid)))
        if rivals.alone:
            screen.hint = tr("OK: go on")
        rival = rivals.willing(self.bid, self.leader)
        due = (_BID_MS if self.bid or rivals.alone else _FIRST_BID_MS) - ui.since(self._last_bid_at)
        given = yield from ui.wait(screen, ms if rival is None else max(1, min(ms, due)), bool(self.check_bid))
        if given == OK and rivals.alone:
            while (rival := rivals.willing(self.bid, self.leader)) is not None:
                self._raise_bid(rival)
            self._seconds = 0
        elif given == TIMEOUT and rival is not None and due <= ms:
            self._raise_bid(rival)
            ui.tune = sounds.CARD
        elif cards.is_bank(given) and given not in self.bidders:
            ui.refuse(tr("{0} is a computer.", token_name(given)))
        else:
            return given
        return TIMEOUT

    def _raise_bid(self, leader: int) -> None:
        self.bid = min(self.bid + self._step, _MOST_BIDS * self._step)
        self.leader, self._last_bid_at = leader, self._banker.ui.now()

    def _bidding(self) -> "Dialogue[bool]":
        """True if it ended with `buy`."""
        banker, ui = self._banker, self._banker.ui
        while (left := self._seconds * 1000 - ui.since(self._last_bid_at)) > 0:
            seconds = (left + 999) // 1000
            if seconds <= 3 and not ui.tune:
                ui.tune = sounds.TICK
            decision, hint = self._question()
            decision.ignored = (HOLD, TIMEOUT)
            banker.decision = decision
            given = yield from self._next_input(self._screen(seconds, hint), (left - 1) % 1000 + 1)
            banker.decision = None
            if given == BACK:
                raise Cancel
            if self.check_bid and given in (UP, DOWN):  # the clock waits for a bidder who has no card
                picked = yield from picker.pick(ui, self.bidders)
                given, self._last_bid_at = NOTHING if picked is None else picked, ui.now()
            if (yield from banker.take(decision, given)):
                if given != OK and not self.check_bid:
                    return True
                self._raise_bid(BANK if given == OK else given)
        ui.tune, ui.refusal = sounds.GAVEL, ""
        return False

    def run(self) -> "Dialogue[bool]":
        """False if nobody bid or bought."""
        banker = self._banker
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
