"""Takes the page's inputs in order, keeps the unit to real time, and says what changed. It needs no thread."""

import collections
import secrets
import time
from collections.abc import Callable, Iterator
from typing import Any

from tapbank.host_sim.errors import UserError
from tapbank.host_sim.language import Saying, spoken, translated
from tapbank.host_sim.script import parser
from tapbank.host_sim.script.parser import Line
from tapbank.host_sim.script.player import TAP_MS, Unmet
from tapbank.host_sim.simulator import Simulator
from tapbank.host_sim.view import View
from tapbank.host_sim.web import recording
from tapbank.host_sim.web.hands import TICK_MS, Hands, Kit
from tapbank.host_sim.web.messages import Message
from tapbank.host_sim.web.playback import Playback
from tapbank.host_sim.web.recording import Download
from tapbank.host_sim.web.reporter import Reporter
from tapbank.setup import names
from tapbank.ui import lang
from tapbank.ui.screen import OFFERS_UNDO
from tapbank.ui.text import tr

MOST_WAITING = 500
PASSING = ("tones", "refused")  # These parts tell of a moment, so a page that opens later does not get them.
_MOST_TONES = 64
_DEEPEST_MENU = 3
_LONGEST_HOLD_MS = 60_000
_SLOW_CLICK_S = 0.12  # A click that is this much longer than a script's press is still written as `press`.
_CATCH_UP_S = 0.25
_HURRIED_FRAME_S = 0.04
BUSY = Saying("The unit is in the middle of something. Finish that first, or press Back.")


def gather(unsent: dict[str, Any], part: str, value: Any) -> None:
    """Adds a part to those that wait to be sent. A newer value replaces an older one, except that tones add up."""
    unsent[part] = (unsent.get(part, []) + value)[-_MOST_TONES:] if part == "tones" else value


class Dealer:
    """Its owner fills the inbox with `send`, and goes through `turns`. The clock runs only while `watched`."""

    def __init__(self, kit: Kit, image: bytes, seed: int | None = None) -> None:
        self.publish: Callable[[str, Any], None] = lambda part, value: None
        self.watched = False
        self._kit = kit
        self._inbox: collections.deque[Message | Callable[[], None]] = collections.deque()
        self._clock_runs = True
        self._due = self._looked_at = 0.0
        self._shown: dict[str, Any] = {}
        self._playback: Playback | None = None
        self._wear = (0, 0)
        self._begin(image, seed)

    def _begin(self, image: bytes, seed: int | None = None) -> None:
        self._own = self.hands = Hands(self._kit, image, self._after_tick)
        self._own_reporter = self._reporter = Reporter(self.hands.unit)
        self.hands.do(_line(f"seed {secrets.randbelow(10**9) if seed is None else seed}"))

    def send(self, request: Message | Callable[[], None]) -> None:
        if len(self._inbox) >= MOST_WAITING:
            raise UserError(Saying("Too many inputs at once: {0} are waiting already.", MOST_WAITING))
        self._inbox.append(request)

    def turns(self) -> Iterator[float | None]:
        """Yields how many seconds to wait before the next turn, or None for as long as it takes. `send` ends a wait."""
        self._look(everything=True)
        while True:
            playback = self._playback if self._playback and self._playback.running else None
            if self._inbox:
                request = self._inbox.popleft()
                if isinstance(request, Message):
                    # Just before a press would become a hold, a slow finger gets a little longer to let go.
                    for is_nearly_a_hold in self._obey(request):
                        yield self._ahead() + _SLOW_CLICK_S * bool(is_nearly_a_hold)
                else:
                    request()
                self._look()
                yield 0
            elif not self.has_work():
                yield None
            elif playback:
                playback.advance()
                self._clock_runs = playback.ended  # Between a script's steps, no time passes.
                # A unit that is off cannot be read, so even a hurried script is shown just before it cuts the power.
                if not playback.hurried or playback.cuts_power_next:
                    self._look()
                yield 0
            else:
                self.hands.idle(TICK_MS)
                yield self._ahead()

    def has_work(self) -> bool:
        """Returns whether time is to pass even without an input."""
        return self.watched and (self._clock_runs or bool(self._playback and self._playback.running))

    def _ahead(self) -> float:
        """Returns how many seconds the unit's clock is ahead of the real one."""
        return max(0.0, self._due - time.monotonic())

    def _obey(self, message: Message) -> Iterator[bool | None]:
        if message.kind == "script":
            self._control(message.word)
        elif message.kind != "up":  # A button's release ended the hold just by coming into the inbox.
            if self._playback:
                self._playback.control("pause")
            self._clock_runs = True
            if message.kind == "down":
                yield from self.hands.holding(message.word, self._still_down)
            elif message.kind == "language":
                self._choose_language(message.word)
            elif message.line is None:
                self._choose([message.word])
            elif message.word == "tap":
                yield from self.hands.tapping(message.line)
            else:
                self.hands.do(message.line)
                yield from self.hands.idling(TAP_MS if message.word in ("place", "lift") else 0)

    def _choose_language(self, code: str) -> None:
        """A new unit's first screen has no menu. There, each press of Down gives the next language."""
        view, codes = self.hands.unit.view(), lang.codes()
        with spoken(self.language):
            is_first_screen = view and tr("Down: språk / language") in view.lines()
        if not is_first_screen:
            self._choose(["settings", "language", code])
            return
        for _ in range((codes.index(code) - codes.index(self.language)) % len(codes)):
            self.hands.do(_line("press down"))

    def _choose(self, entries: list[str]) -> None:
        """Works the menu for a button on the page, unless that would cancel a payment or an auction."""
        for _ in range(_DEEPEST_MENU):
            if not _is_only_looking(view := self.hands.unit.view()) or (view and set(entries) & set(view.choices())):
                break
            self.hands.do(_line("press back"))
        view = self.hands.unit.view()
        is_open = view and [at for at, entry in enumerate(entries) if entry in view.choices()]
        try:
            if not view or not (is_open or (not view.moving and (view.resting or view.traits & OFFERS_UNDO))):
                raise Unmet("a unit at rest", "a question")
            self.hands.do(_line("choose " + " ".join(entries[is_open[-1] if is_open else 0 :])))
        except Unmet:
            self.publish("refused", translated(BUSY if view else Saying("The unit is off."), self.language))
        self._due = time.monotonic()

    def _still_down(self, ms: float) -> bool:
        """Returns whether a hold goes on. Any other input ends it, since a script does one thing at a time."""
        return not self._inbox and self.watched and ms < _LONGEST_HOLD_MS

    def _pause(self, seconds: float) -> None:
        """Waits in the middle of a script's line, which cannot yield."""
        time.sleep(seconds)

    def _meanwhile(self) -> None:
        """This is called often during long work, so that a subclass can break it off."""

    def _after_tick(self, ms: float) -> None:
        """While an input waits, the command before it runs at full speed, so that quick hands meet no delay."""
        self._meanwhile()
        now, flash, playback = time.monotonic(), self.hands.unit.bench.flash, self._playback
        hurried = bool(self._inbox or (playback and playback.hurried))
        wear, self._wear = self._wear, (flash.erases, flash.pages)
        if not hurried or now - self._looked_at > _HURRIED_FRAME_S:
            self._look()
        elif wear != self._wear:
            self._reporter.keep_up()
        if hurried or now - self._due > _CATCH_UP_S:
            self._due = now
        if not hurried:
            self._due += ms / 1000
            if playback and playback.running:
                self._pause(self._ahead())

    def _trouble(self) -> str:
        """Returns why the game is not being kept, if it is not. This is asked before anything is shown."""
        return ""

    def _look(self, everything: bool = False) -> None:
        self._looked_at = time.monotonic()
        self._show("trouble", translated(self._trouble(), self.language))
        if tones := self._reporter.new_tones():
            self.publish("tones", tones)
        for part, value in self._reporter.parts(everything):
            self._show(part, value)
        self._show("script", self._playback and self._playback.report(self.language))
        self._show("start", self.hands.recording.needs_flash)

    @property
    def language(self) -> str:
        return str(self._shown.get("language", "en"))

    def _show(self, part: str, value: Any) -> None:
        if part not in self._shown or self._shown[part] != value:
            self._shown[part] = value
            self.publish(part, value)

    def _control(self, action: str) -> None:
        if action == "close":
            self._playback, self.hands, self._reporter, self._clock_runs = None, self._own, self._own_reporter, True
            self._look(everything=True)
        elif self._playback:
            self._playback.control(action)

    def spare_unit(self, script: bytes) -> Simulator:
        return self._kit.switched_on(recording.starting_image(script, self._own.recording.image))

    def open_script(self, name: str, source: bytes, lines: list[Line]) -> None:
        """Starts a script on a unit of its own. The game that is on waits, untouched, until the script is closed."""
        image = recording.starting_image(source, self._own.recording.image)
        self.hands = Hands(self._kit, image, self._after_tick)
        self._playback = Playback(name, lines, self.hands)
        self._reporter = Reporter(self.hands.unit)
        self._clock_runs = False
        self._look(everything=True)

    def script(self) -> Download:
        return self.hands.script(self._meanwhile)

    @property
    def own_image(self) -> bytes:
        """Returns the flash of the game that is on, also while a script plays."""
        return bytes(self._own.unit.bench.flash.image)

    def start_again(self, image: bytes) -> None:
        """Replaces the unit with one that has this flash."""
        self._begin(image)
        self._control("close")

    def earlier_receipts(self, before: int) -> dict[str, Any]:
        return self._reporter.earlier_receipts(before)


def _is_only_looking(view: View | None) -> bool:
    """Returns whether a list or a menu is open that Back leaves with nothing lost. In a name, Back rubs out."""
    return bool(view and not (view.traits or view.amount or view.announcement or names.MORE in view.menu))


def _line(text: str) -> Line:
    (line,) = parser.parse_text(text, "the page")
    return line
