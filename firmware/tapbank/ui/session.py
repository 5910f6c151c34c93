"""What dialogues talk to. A dialogue is a generator: it sets a screen, yields, and is given an input."""

from tapbank import cards
from tapbank.clock import ticks_add, ticks_diff, ticks_ms
from tapbank.inputs import BACK, CROWD, HOLD, NOTHING, OK, SHORT_HOLD, STRANGER, TIMEOUT, Cancel, TimedOut
from tapbank.ui import icons, sounds
from tapbank.ui.fonts import SMALL
from tapbank.ui.measure import width
from tapbank.ui.screen import draw_message, draw_title, message
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.inputs import Dialogue
    from tapbank.ui.box import Box, CardSet
    from tapbank.ui.canvas import Canvas
    from tapbank.ui.large.pages import Pages
    from tapbank.ui.screen import Screen

_REFUSAL_MS = 3000
_BRIEF_REFUSAL_MS = 1500  # on a moving screen


def _draw_warning(canvas: "Canvas", warning: str, hint: str) -> None:
    right = width(warning, SMALL) + 4 if hint else 128
    canvas.fill_rect(0, 55, right, 9, 1)
    canvas.place(warning, 0, right, 62, SMALL, 1)
    canvas.place(hint, right + 1, 128, 62, SMALL, 1)


class Session:
    def __init__(self, box: "Box") -> None:
        self.box = box
        self.screen: "Screen" = message("", "", "")
        # The open menu's ids, which is highlighted, and whether that entry asks for a bank card
        self.menu: "tuple[Sequence[str], int, bool] | None" = None
        self.groups: "dict[str, list[tuple[str, str]]] | None" = None  # the entries of that menu's groups, by id
        self.nested = False  # it is only a part of the menu, and `back` leads towards the whole
        # An amount that is being entered, the place that the buttons change, and any amounts that they step between
        self.amount: "tuple[int, int, Sequence[int]] | None" = None
        self.anchor = NOTHING  # while this card lies on the reader, the time limit does not run
        self.large: "Pages | None" = None
        self.offers_undo = False  # a hold of `back` may begin on this screen
        self.takes_undo = False  # a hold that began on the screen before this one may go on here
        self.advice = ""  # for an unknown tag, where the usual advice would not help
        self.deadline: "int | None" = None
        self.eager = False  # a card is expected any moment
        self.resting = False
        self.moving = False  # an animation is playing
        self.changed = False  # needs drawing with no input
        self.tune: "tuple[int, ...] | None" = None
        self.players: "Sequence[int] | None" = None  # during a game, other bank cards are refused
        self.own_cards: "Sequence[CardSet]" = ()  # and if it has any, other games' cards
        self.uid = b""
        self.refused: "bool | None" = None  # what became of the last card
        self.refusal = ""
        self.notices: "list[Screen]" = []
        self.unsaved = self.no_reader = False
        self.gauge = -1  # 0 to 4, or -1 on USB
        self._any_tag = False
        self._glancing = False
        self._passed = NOTHING
        self._back_at_rest = False
        self._answering_card = False
        self._refused_at = self._now = ticks_ms()
        self._timeout = 0

    def receive(self, given: int) -> bool:
        """Notes an input. False if that was all, and the dialogue is not to see it."""
        if given == SHORT_HOLD and not (
            self._back_at_rest and (self.offers_undo or self.takes_undo) and not self.notices
        ):
            self.tune = None
            return False
        if given == BACK:  # held on, it asks to undo, but only if it was not first used to leave something
            self._back_at_rest = self.offers_undo and not self.notices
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
        if given > CROWD or self._glancing or self.admit(given):
            return True
        if self._timeout >= 5000:  # a refusal starts a time limit afresh, but does not hold up a moving screen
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

    def admit(self, card: int) -> bool:
        """Takes a tapped or picked card, unless no dialogue could want it."""
        self._answering_card = True
        self.refused = False
        self.tune = sounds.CARD
        if card == CROWD:
            self.refuse(tr("One card at a time, please."))
        elif card == STRANGER and cards.is_random_uid(self.uid):
            self.refuse(tr("A phone or payment card changes its number. Use a sticker."))
        elif self._any_tag:
            pass
        elif card == STRANGER:
            self.refuse(self.advice or tr("Unknown card. Learn it under Settings and cards."))
        elif self.players is not None and cards.is_bank(card) and card not in self.players:
            self.refuse(tr("{0} is not in this game.", token_name(card)))
        elif not cards.is_bank(card) and self.box.set_of(card) not in self.card_sets():
            self.refuse(tr("That card is for another game."))
        return not self.refused

    def card_sets(self) -> "Sequence[CardSet]":
        """Those that it takes now, besides the bank cards."""
        return self.own_cards if self.own_cards and self.players is not None else self.box.sets[1:]

    def refuse(self, reason: str) -> None:
        """Covers the body of the next screen with the reason, for a moment or until the next input."""
        self.refusal = reason
        self._refused_at = self._now
        self.tune = sounds.REFUSED
        if self._answering_card:
            self.refused = True

    def notify(self, title: str, text: str) -> None:
        """A page that any input dismisses; only `ok` and `back` are used up by it. The latest shows first."""
        self.notices.insert(0, message(title, text, tr("OK: go on")))
        self.changed = True

    def shown_notice(self) -> "Screen | None":
        # Never in the middle of a dialogue with a clock running.
        return self.notices[0] if self.notices and (self.resting or self.deadline is None) else None

    def now(self) -> int:
        return self._now

    def since(self, then: int) -> int:
        return ticks_diff(self._now, then)

    def wait(self, screen: "Screen", ms: int = 0, eager: bool = False, any_tag: bool = False) -> "Dialogue[int]":
        """The next input, or TIMEOUT `ms` after the last one."""
        self.screen = screen
        self.eager = eager
        self._any_tag = any_tag
        passed, self._passed = self._passed, NOTHING
        if passed != NOTHING and (passed > CROWD or self.admit(passed)):
            return passed
        self._timeout = ms
        self.deadline = ticks_add(self._now, ms) if ms else None
        given = yield None
        self._any_tag = False
        return given

    def rest(self, screen: "Screen", ms: int = 0, offers_undo: bool = False) -> "Dialogue[int]":
        """`wait`, on a screen between transactions, which also shows the battery and any trouble.

        Only with `offers_undo` can the input be SHORT_HOLD.
        """
        self.resting, self.offers_undo = True, offers_undo
        given = yield from self.wait(screen, ms)
        self.resting = self.offers_undo = False
        return given

    def glance(self, screen: "Screen", ms: int, own: int = NOTHING, offers_undo: bool = False) -> "Dialogue[int]":
        """A screen that needs no answer. Any input but its `own` goes on to the screen that follows it."""
        self._glancing = True
        given = yield from self.rest(screen, ms, offers_undo)
        self._glancing = False
        if given not in (own, TIMEOUT):
            self.pass_on(given)
        return given

    def pass_on(self, given: int) -> None:
        """The next screen gets this input at once."""
        self._passed = given

    def frame(self, screen: "Screen", ms: int) -> "Dialogue[int]":
        """`wait`, for one frame of an animation."""
        self.moving = True
        given = yield from self.wait(screen, ms)
        self.moving = False
        return given

    def ask(self, screen: "Screen", ms: int = 0, eager: bool = False, any_tag: bool = False) -> "Dialogue[int]":
        """A card, `ok`, `up` or `down`. `back` and the time limit cancel."""
        given = HOLD
        while given == HOLD:
            given = yield from self.wait(screen, ms, eager, any_tag)
        if given in (BACK, TIMEOUT):
            raise Cancel if given == BACK else TimedOut
        return given

    def confirm(self, screen: "Screen") -> "Dialogue[None]":
        while True:
            given = yield from self.ask(screen)
            if given == OK:
                return
            self.refuse(tr("Press OK for yes, or Back for no."))

    def draw(self, canvas: "Canvas") -> None:
        self.changed = False
        notice = self.shown_notice()
        screen, large = notice or self.screen, self.large
        if large is None:
            self._draw(canvas, screen, notice)
            return
        if self.refusal and not notice:  # it is gone too soon to share the room
            screen = message("", self.refusal, "")
            large.listener.clear()
            screen.draw_body(large.listener)
        else:
            self._draw(large.listener, screen, notice)
        large.lay_out(screen, self.menu is not None and not notice, self.moving)

    def _draw(self, canvas: "Canvas", screen: "Screen", notice: "Screen | None") -> None:
        canvas.clear()
        if self.refusal and not notice:
            draw_title(canvas, tr("Not now") if self.resting or not screen.title else screen.title)
            draw_message(canvas, self.refusal, icons.CROSS)
        else:
            if screen.title:
                draw_title(canvas, screen.title, screen.urgent)
            screen.draw_body(canvas)
        self._draw_hint(canvas, screen, self.resting and not notice)

    def _draw_hint(self, canvas: "Canvas", screen: "Screen", resting: bool) -> None:
        hint, right = screen.hint, 128
        if self.unsaved and (resting or screen.badge):
            _draw_warning(canvas, tr("NOT SAVED") if screen.brief else tr("NOT SAVED. You can play on"), screen.brief)
            return
        if self.no_reader and self.eager and not (self.menu or self._any_tag):
            hint = tr("Down: pick · {0}", screen.brief) if screen.brief else tr("No reader · Down: pick")
        elif self.no_reader and resting and not screen.badge:
            if screen.brief:
                _draw_warning(canvas, tr("No reader"), screen.brief)
                return
            hint = tr("No reader: Pick in the menu")
        if screen.badge:
            right -= 13
            canvas.stamp(screen.badge, right + 2, 56)
        if resting and self.gauge >= 0 and width(hint, SMALL) <= right - 13:
            right -= 13
            canvas.rect(right + 2, 57, 10, 6, 1)
            canvas.vline(right + 12, 59, 2, 1)
            canvas.fill_rect(right + 3, 58, 2 * self.gauge, 4, 1)
        canvas.place(hint, 0, right, 62, SMALL, 1)
