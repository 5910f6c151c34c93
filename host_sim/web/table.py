"""The one thread that touches the units: it takes inputs in order, keeps to real time, and says what changed."""

import collections
import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any, TypeVar

from tapbank.host_sim.errors import UserError, write_whole
from tapbank.host_sim.language import Saying, translated
from tapbank.host_sim.script import parser
from tapbank.host_sim.script.parser import Line
from tapbank.host_sim.script.player import PRESS_MS, TAP_MS
from tapbank.host_sim.simulator import Simulator
from tapbank.host_sim.web import recording
from tapbank.host_sim.web.hands import TICK_MS, Hands, Kit
from tapbank.host_sim.web.messages import Message
from tapbank.host_sim.web.playback import Playback
from tapbank.host_sim.web.recording import Download
from tapbank.host_sim.web.reporter import Reporter

T = TypeVar("T")

MOST_WAITING = 500
_LONGEST_HOLD_MS = 60_000
_SLOW_CLICK_S = 0.12  # a click this much longer than a script's press is still written as `press`
_CATCH_UP_S = 0.25
_HURRIED_FRAME_S = 0.04
_RETRY_S = 1.0


class _Closed(BaseException):
    pass


class Table:
    """`publish(part, value)` is called on the table's thread. The clock runs only while `watched`."""

    def __init__(self, kit: Kit, image: bytes, flash: Path | None = None, seed: int | None = None) -> None:
        self.publish: Callable[[str, Any], None] = lambda part, value: None
        self._kit = kit
        self._flash = flash
        self._inbox: collections.deque[Message | Callable[[], None]] = collections.deque()
        self._unanswered: set[Future[Any]] = set()
        self._news = threading.Condition()
        self._watched = self._closed = False
        self._clock_runs = True
        self._due = self._looked_at = self._retry_at = 0.0
        self._shown: dict[str, Any] = {}
        self._own = self.hands = Hands(kit, image, self._after_tick)
        self._own_reporter = self._reporter = Reporter(self.hands.unit)
        self._playback: Playback | None = None
        self._saved = (-1, -1)
        self._trouble = ""
        self._save_flash()
        (seeding,) = parser.parse(b"seed %d" % (secrets.randbelow(10**9) if seed is None else seed), "seed")
        self.hands.do(seeding)

    # Any thread may call the next methods.

    def send(self, request: Message | Callable[[], None]) -> None:
        with self._news:
            if self._closed:
                raise UserError(Saying("The server is stopping."))
            if len(self._inbox) >= MOST_WAITING:
                raise UserError(Saying("Too many inputs at once: {0} are waiting already.", MOST_WAITING))
            self._inbox.append(request)
            self._news.notify()

    def ask(self, job: Callable[[], T]) -> "Future[T]":
        """Runs a job on the table's thread, after the inputs that came before it."""
        answer: Future[T] = Future()

        def run() -> None:
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(job())
                except BaseException as error:
                    answer.set_exception(error)

        with self._news:
            self.send(run)
            self._unanswered.add(answer)
        answer.add_done_callback(self._unanswered.discard)
        return answer

    def set_watched(self, watched: bool) -> None:
        with self._news:
            self._watched = watched
            self._news.notify()

    def spare_unit(self, script: bytes) -> Simulator:
        return self._kit.switched_on(recording.starting_image(script, self._own.recording.image))

    def close(self) -> None:
        with self._news:
            self._closed = True
            self._news.notify()

    # Only the table's thread may call the remaining methods.

    def run(self) -> None:
        try:
            self._look(everything=True)
            while not self._closed:
                self._turn()
        except _Closed:
            pass
        finally:
            with self._news:
                self._closed = True
                for answer in list(self._unanswered):
                    answer.cancel()
            self._save_flash()

    def _turn(self) -> None:
        playback = self._playback
        playing = playback is not None and playback.running
        with self._news:
            self._news.wait_for(
                lambda: self._inbox or self._closed or (self._watched and (playing or self._clock_runs))
            )
        if self._inbox:
            request = self._inbox.popleft()
            if isinstance(request, Message):
                self._obey(request)
            else:
                request()
            self._look()
        elif playback and playing:
            playback.advance()
            self._clock_runs = playback.ended  # between a script's steps, no time passes
            if playback.hurried and not playback.cuts_power_next:  # the page keeps the game as it last saw it
                self._reporter.keep_up()
            else:
                self._look()
        elif not self._closed:
            self.hands.idle(TICK_MS)

    def _obey(self, message: Message) -> None:
        if message.kind == "script":
            self._control(message.word)
        elif message.kind != "up":  # An "up" has already done its work by ending the hold.
            if self._playback:
                self._playback.control("pause")
            self._clock_runs = True
            if message.line is None:
                self.hands.hold(message.word, self._still_down)
                return
            self.hands.do(message.line)
            if message.word in ("place", "lift"):
                self.hands.idle(TAP_MS)

    def _still_down(self, ms: float) -> bool:
        """Returns whether a hold goes on. Any other input ends it, since a script does one thing at a time."""
        if ms == PRESS_MS:
            self._pause(_SLOW_CLICK_S)
        return not self._inbox and self._watched and ms < _LONGEST_HOLD_MS

    def _pause(self, seconds: float) -> None:
        with self._news:
            self._news.wait_for(lambda: self._inbox or self._closed, seconds)

    def _stop_if_closed(self) -> None:
        if self._closed:
            raise _Closed

    def _after_tick(self, ms: float) -> None:
        """While an input waits, the command before it runs at full speed, so that quick hands meet no delay."""
        self._stop_if_closed()
        now = time.monotonic()
        hurried = bool(self._inbox or (self._playback and self._playback.hurried))
        if not hurried or now - self._looked_at > _HURRIED_FRAME_S:
            self._look()
        if hurried or now - self._due > _CATCH_UP_S:
            self._due = now
        if not hurried:
            self._due += ms / 1000
            self._pause(self._due - time.monotonic())

    def _save_flash(self) -> None:
        chip = self._own.unit.bench.flash
        if self._flash and (wear := (chip.erases, chip.pages)) != self._saved:
            write_whole(self._flash, bytes(chip.image))
            self._saved = wear

    def _look(self, everything: bool = False) -> None:
        self._looked_at = time.monotonic()
        if self._looked_at >= self._retry_at:
            try:
                self._save_flash()  # The flash is saved first, so that whatever is shown is safe.
                self._trouble = ""
            except UserError as error:
                self._trouble = Saying("The game is not being saved. {0}", str(error))
                self._retry_at = self._looked_at + _RETRY_S
        self._show("trouble", translated(self._trouble, self._language))
        if tones := self._reporter.new_tones():
            self.publish("tones", tones)
        for part, value in self._reporter.parts(everything):
            self._show(part, value)
        self._show("script", self._playback and self._playback.report(self._language))
        self._show("start", self.hands.recording.needs_flash)

    @property
    def _language(self) -> str:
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

    def open_script(self, name: str, source: bytes, lines: list[Line]) -> None:
        """Starts a script on a unit of its own. The game that is on waits, untouched, until the script is closed."""
        image = recording.starting_image(source, self._own.recording.image)
        self.hands = Hands(self._kit, image, self._after_tick)
        self._playback = Playback(name, lines, self.hands)
        self._reporter = Reporter(self.hands.unit)
        self._clock_runs = False
        self._look(everything=True)

    def script(self) -> Download:
        return self.hands.script(self._stop_if_closed)

    def starting_flash(self) -> Download:
        image = self.hands.recording.image
        return Download(recording.flash_name(image), image)

    def earlier_receipts(self, before: int) -> dict[str, Any]:
        return self._reporter.earlier_receipts(before)
