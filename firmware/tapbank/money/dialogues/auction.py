"""An auction: each press is a bid, and the last bidder taps a card. Or by a house rule, each card is a bid.

Where the bids are presses and no computer bids, the players may instead bid aloud, and enter the price.
"""

from tapbank import cards, computers
from tapbank.inputs import BACK, DOWN, HOLD, NOTHING, OK, TIMEOUT, UP, Cancel
from tapbank.loader import Feature
from tapbank.money.rules import common
from tapbank.money.rules.decisions import Decision, Option, of_a_player
from tapbank.money.rules.state import S
from tapbank.money.rules.transactions import BANK, Refusal
from tapbank.money.views import amounts, titles
from tapbank.typed import Generic
from tapbank.ui import picker, sounds
from tapbank.ui.fonts import NORMAL
from tapbank.ui.measure import fitting
from tapbank.ui.screen import EXPECTS_CARD, Screen
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.dialogues.amount_entry import AmountEntry
    from tapbank.money.dialogues.banker import Banker
    from tapbank.money.rules.transactions import Note
    from tapbank.typed import Callable, Dialogue, Protocol, Sequence
    from tapbank.ui.canvas import Canvas

    class Rivals(Protocol):
        """The computers in an auction."""

        alone: bool  # If no person may bid, `ok` hurries the computers.

        def willing(self, bid: int, leader: int) -> int | None: ...
        def finish(self, bid: int, leader: int) -> tuple[int, int]: ...


_ENTRY: "Feature[type[AmountEntry]]" = Feature("tapbank.money.dialogues.amount_entry", "AmountEntry")
_MOST_BIDS = 3000
_USUAL_BIDS = 40  # Most prices are no more than this many bids, so their entry starts at that digit.
_FIRST_BID_MS = 2000  # A computer waits this long, so that a mover who pressed `ok` twice can buy after all.
_BID_MS = 700


def _draw(canvas: "Canvas", bid: int, leader: int, line: str, left: int) -> None:
    if leader != BANK:
        amounts.party(canvas, leader, 0)
    amounts.amount(canvas, bid)
    canvas.centre(line, amounts.LINE, NORMAL)
    canvas.rect(0, 48, 128, 5, 1)
    canvas.fill_rect(0, 48, left, 5, 1)


class Auction(Generic[S]):
    """Sells the deed of a landing. `sell(state, deed, bid, winner)` is the rule."""

    def __init__(
        self, banker: "Banker[S]", landing: "Decision[S]", step: int, sell: "Callable[[S, int, int, int], Note]"
    ) -> None:
        self._banker, self._landing, self._step, self._sell = banker, landing, step, sell
        self._title = titles.deed_title(banker.names, landing.about)
        self._seconds = banker.game.auction_seconds
        self.buy: "Option[S] | None" = None  # This option stays open until the first bid.
        self.check_bid: "Callable[[S, int, int], None] | None" = None  # With this rule, a bank card is a bid.
        self.bidders: "Sequence[int]" = computers.people(banker.game.computers, banker.game.players)
        self.rivals: "Rivals | None" = None
        self.waits_for_a_bid = False  # The clock then starts only at the first bid.
        self.bid = 0
        self._last_bid_at = banker.ui.now()
        self.leader = BANK  # While the bids are presses, nobody knows who leads.

    def _takes_a_price(self) -> bool:
        return not (self.check_bid or self.rivals)

    def _computer_leads(self) -> bool:
        return self.leader != BANK and self.leader not in self.bidders

    def _only_person_leads(self) -> bool:
        return bool(self.bid) and len(self.bidders) == 1 and not self._computer_leads()

    def _question(self) -> "tuple[Decision[S], str]":
        """Returns the decision that is open, and its hint."""
        check, more = self.check_bid, money(self._step)
        if check:
            bid = self.bid + self._step
            by_card: "Option[S]" = Option("bid", self.bidders, lambda game, player: check(game, bid, player))
            hint = tr("Tap: bid · Back: pass") if self._computer_leads() else tr("Tap: bid {0} more", more)
            hint = tr("Just wait") if self._only_person_leads() else hint
            return Decision("bid", (by_card,), Refusal("Tap your bank card to bid.")), hint
        options: "list[Option[S]]" = [Option("bid", (OK,))]
        hint = tr("OK: {0} more · Down: price" if self._takes_a_price() else "OK: bid {0} more", more)
        if self._computer_leads():
            hint = tr("OK: bid {0} · Back: pass", money(self.bid + self._step))
        elif self._only_person_leads():
            hint = tr("Just wait")
        if self.bid:
            return Decision("bid", options, Refusal("The auction is still running.")), hint
        if self.buy:
            named = tr("{0}: tap to buy · OK: bid", token_name(self.buy.inputs[0]))
            hint = hint if self._banker.ui.no_reader else fitting(128, named, tr("Tap to buy · OK: bid"))
            options.append(self.buy)
        return Decision("bid", options, Refusal("This is an auction. Back leaves it.")), hint

    def _screen(self, seconds: int, hint: str) -> Screen:
        line = tr("Auction: {0} s left", seconds)
        if self.leader != BANK:
            line = tr("{0} leads: {1} s left", token_name(self.leader), seconds)
        elif self.bid and self.rivals:
            line = tr("You lead: {0} s left" if self._only_person_leads() else "The last bidder leads: {0} s", seconds)
        elif self.waits_for_a_bid and not self.bid:
            line = tr("Auction: who bids first?")
        screen = Screen(self._title, hint, _draw, self.bid, self.leader, line, 128 * seconds // self._seconds)
        screen.lead, screen.way_to_amount = line, DOWN * self._takes_a_price()
        return self._announced(screen, line)

    def _announced(self, screen: Screen, line: str) -> Screen:
        screen.announcement = [tr("Auction: {0}", money(self.bid))] * bool(self.bid) + [self._title, line]
        return screen

    def _next_input(self, screen: Screen, ms: int) -> "Dialogue[int]":
        """A computer bids while the unit waits, and the input is then TIMEOUT."""
        ui, rivals, traits = self._banker.ui, self.rivals, EXPECTS_CARD if self.check_bid else 0
        if rivals is None:
            return (yield from ui.wait(screen, ms, traits))
        if rivals.alone:
            screen.hint = tr("OK: go on")
        rival = rivals.willing(self.bid, self.leader)
        due = (_BID_MS if self.bid or rivals.alone else _FIRST_BID_MS) - ui.since(self._last_bid_at)
        given = yield from ui.wait(screen, ms if rival is None else max(1, min(ms, due)), traits)
        if (given == OK and rivals.alone) or (given == BACK and self._computer_leads()):
            (self.bid, self.leader), self._seconds = rivals.finish(self.bid, self.leader), 0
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

    def _entered_price(self) -> "Dialogue[bool]":
        """Makes the price that was bid aloud the last bid. Returns False if the entry is left."""
        banker, least, price = self._banker, max(1, self.bid), self.bid
        with _ENTRY as make_entry:
            entry, place = (
                make_entry(banker.unit, banker.game, self._title, BANK),
                len(str(_USUAL_BIDS * self._step)) - 1,
            )
            try:
                while (price := (yield from entry.by_digits(tr("The highest bid"), price, place))) < least:
                    banker.ui.refuse(tr("The price must be at least {0}.", money(least)))
            except Cancel:
                self._last_bid_at = banker.ui.now()
                return False
        self.bid = price
        return True

    def _ms_left(self) -> int:
        stands = self.waits_for_a_bid and not self.bid
        return self._seconds * 1000 - (0 if stands else self._banker.ui.since(self._last_bid_at))

    def _bidding(self) -> "Dialogue[bool]":
        """Returns whether the deed was bought after all, through `buy`."""
        banker, ui = self._banker, self._banker.ui
        while (left := self._ms_left()) > 0:
            seconds, ms = (left + 999) // 1000, (left - 1) % 1000 + 1 if self.bid or not self.waits_for_a_bid else 0
            if ms and seconds <= 3 and not ui.tune:
                ui.tune = sounds.TICK
            decision, hint = self._question()
            decision.ignored, decision.event = (HOLD, TIMEOUT), self._landing.event
            given = yield from banker.ask(decision, self._next_input(self._screen(seconds, hint), ms))
            if given == BACK:
                raise Cancel
            if given == DOWN and self._takes_a_price():
                if (yield from self._entered_price()):
                    break
                continue
            if self.check_bid and given in (UP, DOWN):  # The clock waits for a bidder who has no card.
                picked = yield from picker.pick(ui, self.bidders)
                given, self._last_bid_at = NOTHING if picked is None else picked, ui.now()
            if (yield from banker.take(decision, given)):
                if given != OK and not self.check_bid:
                    return True
                self._raise_bid(BANK if given == OK else given)
        ui.tune, ui.refusal = sounds.GAVEL, ""
        return False

    def run(self) -> "Dialogue[None]":
        try:
            yield from self._hold()
        except Cancel:
            self._banker.news = tr("Auction cancelled")
            raise

    def _hold(self) -> "Dialogue[None]":
        banker, deed, event = self._banker, self._landing.about, self._landing.event
        if (yield from self._bidding()):
            return
        if self.leader != BANK:
            yield from banker.transact(self._sell, deed, self.bid, self.leader, event=event)
        elif self.bid:
            hint = tr("Winner: tap your bank card")
            screen = Screen(self._title, hint, amounts.draw_amount, BANK, self.bid, tr("Sold!"), "")
            win: "Decision[S]" = of_a_player(
                "win", self.bidders, lambda game, who: self._sell(game, deed, self.bid, who)
            )
            yield from banker.decide(self._announced(screen, hint), win.asked_of(None, event))
        else:
            yield from banker.transact(common.no_bids, deed, event=event)
