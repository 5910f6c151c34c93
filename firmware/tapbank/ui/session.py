"""What dialogues talk to. A dialogue is a generator: it shows a screen, yields, and is given an input."""

from tapbank import cards
from tapbank.clock import ticks_add, ticks_diff, ticks_ms
from tapbank.inputs import BACK, CROWD, HOLD, NOTHING, OK, SHORT_HOLD, STRANGER, TIMEOUT, Cancel, TimedOut
from tapbank.ui import sounds
from tapbank.ui.screen import ANY_CARD, ANY_TAG, GLANCE, OFFERS_UNDO, RESTING, message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Container, Dialogue, Protocol, Sequence
    from tapbank.ui.box import Box, CardSet
    from tapbank.ui.large.pages import Pages
    from tapbank.ui.screen import Screen

    class Seats(Protocol):
        """The part of a `Play` that tells which bank cards it takes."""

        def players(self) -> Sequence[int]: ...
        def absence(self, token: int) -> str: ...


_REFUSAL_MS = 3000
_BRIEF_REFUSAL_MS = 1500  # A moving screen is covered for only this long.


class Session:
    def __init__(self, box: "Box") -> None:
        self.box = box
        self.large: "Pages | None" = None
        self.no_reader = False
        self.play: "Seats | None" = None  # During a game, other bank cards are refused.
        self.own_cards: "Sequence[CardSet]" = ()  # If that game has cards of its own, other games' are refused too.
        # Each `wait` replaces these five.
        self.screen: "Screen" = message("", "", "")
        self.traits = self._timeout = 0
        self.anchor = NOTHING
        self.deadline: "int | None" = None
        # These tell of the latest input, and of the answer to it.
        self.uid = b""
        self.tune: "tuple[int, ...] | None" = None
        self.refused: "bool | None" = None
        self.refusal = ""
        self._passed = NOTHING
        self._back_at_rest = self._answering_card = False
        self._refused_at = self._now = ticks_ms()
        self.notices: "list[Screen]" = []
        self.changed = False  # The screen needs drawing, though there has been no input.

    def receive(self, given: int) -> bool:
        """Notes an input, and returns whether the dialogue is to see it."""
        traits = self.traits
        if given == SHORT_HOLD and (self.notices or not (self._back_at_rest and traits & OFFERS_UNDO)):
            self.tune = None
            return False
        if given == BACK:  # Held on, it asks to undo, but only if it was not first used to leave something.
            self._back_at_rest = bool(traits & OFFERS_UNDO) and not self.notices
        self._now = ticks_ms()
        self._answering_card = given <= CROWD
        if given == TIMEOUT:
            self.tune = None
            if self.refusal and ticks_diff(self._now, self._refused_at) >= _BRIEF_REFUSAL_MS:
                self.refusal = ""
            return True
        self.refusal = ""
        self.tune = sounds.CLICK
        if self.large:
            self.large.start()
        if self.shown_notice():
            if given in (OK, BACK):
                self.notices.pop(0)
                return False
            self.notices = []
        if given > CROWD or traits & GLANCE or self.admit(given, traits):
            return True
        if self._timeout >= 5000:  # A refusal starts a time limit afresh, but does not hold up a moving screen.
            self.restart_timer(self._now)
        return False

    def restart_timer(self, now: int) -> None:
        if self._timeout:
            self.deadline = ticks_add(now, self._timeout)

    def let_time_pass(self) -> None:
        if self.refusal and ticks_diff(ticks_ms(), self._refused_at) >= _REFUSAL_MS:
            self.refusal = ""
            self.changed = True
            if self.large:
                self.large.start()
        elif self.large and self.large.turn():
            self.changed = True

    def admit(self, card: int, traits: int) -> bool:
        """Takes a tapped or picked card, or refuses it if no screen with these traits could want it."""
        self._answering_card = True
        self.refused = False
        self.tune = sounds.CARD
        if card == CROWD:
            self.refuse(tr("One card at a time, please."))
        elif card == STRANGER and cards.is_random_uid(self.uid):
            self.refuse(tr("A phone or payment card changes its number. Use a sticker."))
        elif traits & ANY_TAG:
            pass
        elif card == STRANGER:
            self.refuse(self.screen.advice or tr("Unknown card. Learn it under Settings and cards."))
        elif not cards.is_bank(card):
            if self.box.set_of(card) not in self.card_sets(traits):
                self.refuse(tr("That card is for another game."))
        elif self.play and not traits & ANY_CARD and card not in self.play.players():
            self.refuse(self.play.absence(card))
        return not self.refused

    def card_sets(self, traits: int) -> "Sequence[CardSet]":
        """Returns the sets of cards, besides the bank cards, that a screen with these traits takes."""
        return self.own_cards if self.own_cards and self.play and not traits & ANY_CARD else self.box.sets[1:]

    def refuse(self, reason: str) -> None:
        """Covers the body of the next screen with the reason, for a moment or until the next input."""
        self.refusal = reason
        self._refused_at = self._now
        self.tune = sounds.REFUSED
        if self._answering_card:
            self.refused = True

    def notify(self, title: str, text: str) -> None:
        """Shows a notice, the latest first. Any input dismisses it, and only `ok` and `back` are used up by that."""
        self.notices.insert(0, message(title, text, tr("OK: go on")))
        self.changed = True

    def shown_notice(self) -> "Screen | None":
        # A notice never interrupts a dialogue whose clock is running.
        return self.notices[0] if self.notices and (self.traits & RESTING or self.deadline is None) else None

    def now(self) -> int:
        return self._now

    def since(self, then: int) -> int:
        return ticks_diff(self._now, then)

    def wait(self, screen: "Screen", ms: int = 0, traits: int = 0, anchor: int = NOTHING) -> "Dialogue[int]":
        """Returns the next input, or TIMEOUT after `ms`. That time does not run while the card `anchor` lies there."""
        self.screen, self.traits, self.anchor = screen, traits, anchor
        passed, self._passed = self._passed, NOTHING
        if passed != NOTHING and (passed > CROWD or self.admit(passed, traits)):
            return passed
        self._timeout = ms
        self.deadline = ticks_add(self._now, ms) if ms else None
        return (yield None)

    def glance(self, screen: "Screen", ms: int, own: "Container[int]", traits: int = 0) -> "Dialogue[int]":
        """Shows a screen that needs no answer. Any input but its `own` goes on to the screen that follows it."""
        given = yield from self.wait(screen, ms, traits | RESTING | GLANCE)
        if given != TIMEOUT and given not in own:
            self.pass_on(given)
        return given

    def pass_on(self, given: int) -> None:
        """Gives this input to the next screen at once."""
        self._passed = given

    def ask(self, screen: "Screen", ms: int = 0, traits: int = 0, anchor: int = NOTHING) -> "Dialogue[int]":
        """Waits for a card, `ok`, `up` or `down`. `back` and the time limit cancel."""
        given = HOLD
        while given == HOLD:
            given = yield from self.wait(screen, ms, traits, anchor)
        if given in (BACK, TIMEOUT):
            raise Cancel if given == BACK else TimedOut
        return given

    def confirm(self, screen: "Screen") -> "Dialogue[None]":
        while (yield from self.ask(screen)) != OK:
            self.refuse(tr("Press OK for yes, or Back for no."))
