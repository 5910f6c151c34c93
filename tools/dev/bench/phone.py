"""The site in Chromium: its download, its start, and the time from a card in view to the card's screen."""

import base64
import contextlib
import functools
import gzip
import http.server
import io
import os
import signal
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from tapbank.host_sim.site import build, folder
from tapbank.host_sim.web.hands import Kit
from tapbank.tools.dev.bench import frames
from tapbank.tools.dev.bench.latency import Figures
from tapbank.tools.dev.page_picture import system_chromium

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

_VISITS = 5
_SLOWED = 4
_RUNS_FOR_S = 0.002
_DEEDS = {f"deed {deed}": f"{deed} " for deed in range(1, 13)}  # A deed's screen starts with its number.
# The camera is a canvas that gives 30 frames a second, so the moment when a card comes into view is known.
_CAMERA = """
const pen = Object.assign(document.createElement("canvas"), { width: 640, height: 480 }).getContext("2d");
let shown = null;
setInterval(() => shown && pen.drawImage(shown, 0, 0), 1000 / 30);
navigator.mediaDevices.getUserMedia = async () => pen.canvas.captureStream(30);
window.holdUp = async ([file, title]) => {
  shown = await createImageBitmap(new Blob([Uint8Array.from(atob(file), (letter) => letter.charCodeAt())]));
  const began = performance.now();
  do await new Promise(requestAnimationFrame); while (!document.querySelector("#screen").textContent.startsWith(title));
  return performance.now() - began;
};
"""


class _Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextlib.contextmanager
def hosted(root: Path) -> Iterator[str]:
    """Serves a folder as any plain web host would, on loopback, and gives the link."""
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(_Quiet, directory=str(root))) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/"
        finally:
            host.shutdown()


def jpeg(card: str | None) -> bytes:
    frames.held_up(card).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


@contextlib.contextmanager
def _slowed(browser: "Browser") -> Iterator[None]:
    """Stops the pages' processes for three quarters of the time. Chromium's own throttling would spare the worker."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    ended = threading.Event()

    def hold_back() -> None:
        while not ended.is_set():
            for order, seconds in ((signal.SIGSTOP, (_SLOWED - 1) * _RUNS_FOR_S), (signal.SIGCONT, _RUNS_FOR_S)):
                for process in (one for one in found if one["type"] == "renderer"):
                    with contextlib.suppress(ProcessLookupError):
                        os.kill(process["id"], order)
                time.sleep(seconds)

    (thread := threading.Thread(target=hold_back)).start()
    try:
        yield
    finally:
        ended.set()
        thread.join()


def _seconds_to_open(page: "Page", link: str) -> float:
    page.goto("about:blank")
    began = time.perf_counter()
    page.goto(link)
    page.locator("#screen:not(:empty)").wait_for(state="attached")
    return time.perf_counter() - began


def _card_to_screen(page: "Page") -> list[float]:
    for control in ("[data-card=car]", "[data-card=boat]", "[data-button=ok]", "#to-camera"):
        page.click(control)
    times = []
    for card, title in _DEEDS.items():
        page.wait_for_timeout(1000)
        times.append(page.evaluate("(card) => holdUp(card)", [base64.b64encode(jpeg(card)).decode(), title]))
    return times


def measure() -> Figures:
    from playwright.sync_api import sync_playwright

    files = build.files(Kit())
    with tempfile.TemporaryDirectory() as root, hosted(Path(root)) as link, sync_playwright() as playwright:
        folder.write(Path(root), files)
        browser = playwright.chromium.launch(executable_path=system_chromium())
        page = browser.new_page(viewport={"width": 390, "height": 844})
        first, *later = (_seconds_to_open(page, link) for _ in range(1 + _VISITS))
        page.evaluate(f"() => {{ {_CAMERA} }}")
        with _slowed(browser):
            times = _card_to_screen(page)
    return [
        ("download, each file gzipped", sum(len(gzip.compress(data, 6)) for data in files.values()) / 1e6, "MB"),
        ("a first visit from loopback, to the first screen", first, "s"),
        ("a second visit, to the first screen", statistics.median(later), "s"),
        (f"card to screen, slowed {_SLOWED} times, median", statistics.median(times), "ms"),
        (f"card to screen, slowed {_SLOWED} times, worst", max(times), "ms"),
    ]
