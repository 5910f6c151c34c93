"""The thread that keeps a real unit's game on the page, and connects again whenever the unit is lost."""

import contextlib
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from tapbank.host_sim.errors import UserError
from tapbank.host_sim.games.interface import Entry
from tapbank.host_sim.language import Saying, translated
from tapbank.host_sim.view import View
from tapbank.host_sim.web import ledger
from tapbank.host_sim.web.reporter import GameReporter
from tapbank.tools.watch.cable import Cable
from tapbank.tools.watch.follower import UNREADABLE, Follower
from tapbank.tools.watch.mirror import Mirror

T = TypeVar("T")

_RECONNECT_S = 0.5
_REDRAW_S = 1.0  # of the chart, while the history is still coming
_UNPLUGGED = Saying("The unit is unplugged or restarting. The page catches up when it is back.")
_NOT_CONNECTED = Saying("The receipts are in the unit, which is not connected.")


def _printable(message: str) -> str:
    return "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in message)


class _OnPage:
    """Each connection has a new mirror. The reporter outlives them, since only it has the log of a game's turns."""

    mirror: Mirror | None = None

    def view(self) -> View | None:
        return self.mirror.view() if self.mirror else None

    def entry(self, index: int) -> Entry | None:
        return self.mirror.entry(index) if self.mirror else None

    def previews(self) -> dict[str, Any]:
        return self.mirror.previews() if self.mirror else {}


class Watcher:
    """Stands where the server has a Table. `say` gets each new message, for the terminal.

    Making it opens the port, so that a wrong one is an error of the command.
    """

    def __init__(self, port: str, say: Callable[[str], object] = lambda _message: None) -> None:
        self.publish: Callable[[str, Any], None] = lambda part, value: None
        self._named = port
        self._say = say
        self._cable: Cable | None = Cable(port)
        self.port = self._cable.name
        self._follower = Follower(time.monotonic())
        self._closed = threading.Event()
        self._jobs: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = queue.SimpleQueue()
        self._shown: dict[str, Any] = {}
        self._on_page = _OnPage()
        self._reporter = GameReporter(self._on_page)
        self._status: tuple[bool, str] | None = None
        self._news = -1
        self._redraw_at: float | None = None

    # Any thread may call these.

    def ask(self, job: Callable[[], T]) -> "Future[T]":
        if self._closed.is_set():
            raise UserError(Saying("The server is stopping."))
        answer: Future[T] = Future()
        self._jobs.put((job, answer))
        return answer

    def set_watched(self, watched: bool) -> None:
        """The game is followed with no page open too, for /game.json."""

    def close(self) -> None:
        self._closed.set()

    # The rest belongs to the watcher's thread.

    def run(self) -> None:
        try:
            self._show_status(False, "Connecting to the unit.")
            for part, value in {"game": None, "history": None, "script": None, "start": False, "trouble": ""}.items():
                self._show(part, value)
            while not self._closed.is_set():
                if self._turn():
                    self._do_jobs()
        finally:
            self._closed.set()
            while not self._jobs.empty():
                self._jobs.get()[1].cancel()
            if self._cable:
                self._cable.close()

    def _do_jobs(self) -> None:
        while not self._jobs.empty():
            job, answer = self._jobs.get()
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(job())
                except Exception as error:
                    answer.set_exception(error)

    def _turn(self) -> bool:
        """False while it is too soon to say how things stand."""
        if self._cable is None:
            self._reconnect()
            return True
        follower = self._follower
        self._closed.wait(follower.pause(time.monotonic()))
        try:
            if request := follower.request(time.monotonic()):
                self._cable.write(request)
            follower.hear(self._cable.read(), time.monotonic())
        except OSError:
            self._show_status(False, _UNPLUGGED)
            self._cable.close()
            self._cable = None
            return True
        status = follower.status(time.monotonic())
        if status and status[0] and follower.mirror:
            try:
                self._report(follower.mirror)
            except Exception:  # a game's code, on a state that no game of this version has
                follower.give_up(UNREADABLE)
                status = False, UNREADABLE
        if status:
            self._show_status(*status)
        return status is not None

    def _reconnect(self) -> None:
        if self._closed.wait(_RECONNECT_S):
            return
        try:
            self._cable = Cable(self._named)  # looked for afresh, since it may come back under another name
            self._follower = Follower(time.monotonic())
        except UserError as error:
            in_the_way = any(words in str(error) for words in ("is busy", "no permission", "boards are plugged"))
            cause = Saying("The port cannot be opened. {0}", str(error)) if in_the_way else _UNPLUGGED
            self._show_status(False, cause)

    def _report(self, mirror: Mirror) -> None:
        fresh, now = mirror is not self._on_page.mirror, time.monotonic()
        if fresh:
            self._on_page.mirror, self._redraw_at = mirror, None
            self._reporter.drop_receipts()  # anything may have been undone meanwhile
        elif self._news == self._follower.news:
            return
        self._news = self._follower.news
        if self._redraw_at is not None and (now >= self._redraw_at or not mirror.lacks()):
            self._reporter.read_history_again()
            self._redraw_at = None
        if self._redraw_at is None and mirror.lacks():
            self._redraw_at = now + _REDRAW_S
        for part, value in self._reporter.game_parts(mirror.view(), fresh):
            self._show(part, value)

    def _show_status(self, connected: bool, message: str) -> None:
        if self._status not in (None, (connected, message)):
            with contextlib.suppress(OSError):  # the page must outlive a closed terminal
                self._say(_printable(message) or "The unit is connected.")
        self._status = connected, message
        on_page = _printable(translated(message, self._shown.get("language", "en")))
        self._show("bench", {"powered": connected, "asleep": False, "faults": [], "lying": [], "pressed": []})
        self._show("unit", {"watching": True, "connected": connected, "message": on_page})

    def _show(self, part: str, value: Any) -> None:
        if part not in self._shown or self._shown[part] != value:
            self._shown[part] = value
            self.publish(part, value)

    def earlier_receipts(self, before: int) -> dict[str, Any]:
        """Those that have not come yet are waited for."""
        while mirror := self._on_page.mirror:
            if not mirror.lacks(min(before, mirror.count()) - ledger.EARLIER - 1):
                self._reporter.read_history_again()
                return self._reporter.earlier_receipts(before)
            if self._closed.is_set() or not self._shown["unit"]["connected"]:
                break
            self._turn()
        raise UserError(_NOT_CONNECTED)
