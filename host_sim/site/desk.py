"""Runs the site's unit. worker.js gives it the page's messages, and calls `turn` again when that is due."""

import contextlib
import json
import time
import urllib.parse
from collections.abc import Callable
from typing import Any

from tapbank.host_sim.errors import UserError
from tapbank.host_sim.language import Saying, translated
from tapbank.host_sim.simulator import fresh_image
from tapbank.host_sim.site.slots import Slots
from tapbank.host_sim.web import box, errands, messages
from tapbank.host_sim.web.dealer import BUSY, Dealer, gather
from tapbank.host_sim.web.hands import Kit
from tapbank.host_sim.web.recording import Download

_LONGEST_TURN_S = 0.02  # The worker hears the page only between turns.
_MOST_WAITS, _WAIT_MS = 60, 200  # The unit tries to save again well within this time.
_NOT_SAVED = Saying(
    "The game is not being saved: this browser's storage is full or refused. To keep the game, use “Save a backup”."
)


class Desk(Dealer):
    """A dealer that keeps its flash in the browser. It calls `post` with the page's news, as JSON."""

    def __init__(self, kit: Kit, slots: Slots, post: Callable[[str], None]) -> None:
        self._slots, self._post = slots, post
        self._unsent: dict[str, Any] = {"box": box.contents()}
        super().__init__(kit, slots.image or fresh_image())
        self.publish = lambda part, value: gather(self._unsent, part, value)
        self._turns = self.turns()

    def _begin(self, image: bytes, seed: int | None = None) -> None:
        super()._begin(image, seed)
        self._own.unit.bench.flash.keep = self._slots.keep
        with contextlib.suppress(OSError):  # The page says so, and the unit's next save tries again.
            self._slots.keep(self.own_image)

    def _trouble(self) -> str:
        return _NOT_SAVED if self._slots.has_failed else ""

    def _send_news(self) -> None:
        if self._unsent:
            self._post(json.dumps(self._unsent))
            self._unsent.clear()

    def _pause(self, seconds: float) -> None:
        self._send_news()
        super()._pause(seconds)

    def turn(self) -> float | None:
        """Returns in how many seconds the next turn is due, or None if that is only after a message."""
        end = time.monotonic() + _LONGEST_TURN_S
        while (seconds := next(self._turns)) == 0 and time.monotonic() < end:
            pass
        self._send_news()
        return seconds

    def receive(self, text: str) -> None:
        try:
            self.send(messages.read(text))
        except UserError as error:
            self.publish("refused", translated(error, self.language))

    def request(self, address: str, upload: bytes | None, answer: Callable[[bool, str, bytes], None]) -> None:
        """Does what the server does for that address. `answer` gets whether it was done, a file's name, and a body."""

        def refuse(error: UserError) -> None:
            answer(False, "", translated(error, self.language).encode())

        def run() -> None:
            try:
                done = self._errand(address, upload)
            except UserError as error:
                refuse(error)
            else:
                answer(True, done.name, done.data)

        try:
            self.send(run)
        except UserError as error:
            refuse(error)

    def _errand(self, address: str, upload: bytes | None) -> Download:
        path, _, rest = address.partition("?")
        query = dict(urllib.parse.parse_qsl(rest))
        if upload is not None:
            errands.UPLOADS[path](self, errands.file_name(query), upload)
            return Download("", b"")
        if path == "receipts":
            return Download("", json.dumps(errands.receipts(self.earlier_receipts, query)).encode())
        if path == "backup" and self._slots.has_failed:
            self._save_in_memory()
        return errands.DOWNLOADS[path](self)

    def _save_in_memory(self) -> None:
        """Lets the unit finish its failed saves in memory alone, so that a backup has the whole game."""
        unit = self._own.unit
        unit.bench.flash.keep = lambda image: None
        is_saved = self._wait_until_saved()
        unit.bench.flash.keep = self._slots.keep
        if not is_saved:
            raise UserError(BUSY)

    def _wait_until_saved(self) -> bool:
        waits = 0
        while (view := self._own.unit.view()) and view.unsaved:
            if waits == _MOST_WAITS:
                return False
            self._own.idle(_WAIT_MS)
            waits += 1
        return True
