"""The dealer of `tapbank web`. It has a thread of its own, which alone touches the units, and may keep a flash file."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any, TypeVar

from tapbank.host_sim.errors import UserError, write_whole
from tapbank.host_sim.language import Saying
from tapbank.host_sim.web.dealer import Dealer
from tapbank.host_sim.web.hands import Kit
from tapbank.host_sim.web.messages import Message

T = TypeVar("T")

_RETRY_S = 1.0


class _Closed(BaseException):
    pass


class Table(Dealer):
    """`publish(part, value)` is called on the table's thread."""

    def __init__(self, kit: Kit, image: bytes, flash: Path | None = None, seed: int | None = None) -> None:
        self._flash = flash
        self._unanswered: set[Future[Any]] = set()
        self._news = threading.Condition()
        self._closed = False
        self._saved: object = None
        self._not_saved, self._retry_at = "", 0.0
        super().__init__(kit, image, seed)
        self._save_flash()

    # Any thread may call the next methods.

    def send(self, request: Message | Callable[[], None]) -> None:
        with self._news:
            if self._closed:
                raise UserError(Saying("The server is stopping."))
            super().send(request)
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
            self.watched = watched
            self._news.notify()

    def close(self) -> None:
        with self._news:
            self._closed = True
            self._news.notify()

    # Only the table's thread may call the remaining methods.

    def run(self) -> None:
        try:
            for seconds in self.turns():
                self._pause(seconds)
                self._meanwhile()
        except _Closed:
            pass
        finally:
            with self._news:
                self._closed = True
                for answer in list(self._unanswered):
                    answer.cancel()
            self._save_flash()

    def _pause(self, seconds: float | None) -> None:
        with self._news:
            self._news.wait_for(lambda: self._inbox or self._closed or (seconds is None and self.has_work()), seconds)

    def _meanwhile(self) -> None:
        if self._closed:
            raise _Closed

    def _save_flash(self) -> None:
        chip = self._own.unit.bench.flash
        if self._flash and (wear := (chip, chip.erases, chip.pages)) != self._saved:
            write_whole(self._flash, bytes(chip.image))
            self._saved = wear

    def _trouble(self) -> str:
        """Saves the flash, so that whatever is shown next is safe."""
        if time.monotonic() >= self._retry_at:
            try:
                self._save_flash()
                self._not_saved = ""
            except UserError as error:
                self._not_saved = Saying("The game is not being saved. {0}", str(error))
                self._retry_at = time.monotonic() + _RETRY_S
        return self._not_saved
