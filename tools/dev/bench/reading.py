"""How often the page's bar code reader is right, on drawn frames in Chromium."""

import base64
import statistics
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from tapbank.host_sim import paths
from tapbank.tools.dev.bench import frames
from tapbank.tools.dev.bench.latency import Figures
from tapbank.tools.dev.page_picture import system_chromium

if TYPE_CHECKING:
    from playwright.sync_api import Browser

_LOAD = """async (source) => {
  const { read } = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  window.readFile = async (file) => {
    const picture = await createImageBitmap(await (await fetch(`data:;base64,${file}`)).blob());
    Object.assign(pen.canvas, { width: picture.width, height: picture.height });
    pen.drawImage(picture, 0, 0);
    picture.close();
    const frame = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    const began = performance.now();
    return [read(frame), performance.now() - began];
  };
}"""


class Reading(NamedTuple):
    seed: int
    shown: str | None
    read: str | None
    ms: float

    @property
    def is_wrong(self) -> bool:
        return self.read not in (self.shown, None)


class Reader:
    """`barcode.js`, alone in a tab."""

    def __init__(self, browser: "Browser") -> None:
        self.page = browser.new_page()
        self.page.evaluate(_LOAD, (paths.HOST_SIM / "web" / "page" / "barcode.js").read_text(encoding="utf-8"))

    def read(self, file: bytes) -> tuple[str | None, float]:
        """Returns the card in a JPEG or a PNG, and the milliseconds that `read` took."""
        card, ms = self.page.evaluate("(file) => readFile(file)", base64.b64encode(file).decode())
        return card, ms

    def readings(self, kind: str, seeds: Iterable[int], size: frames.Size | None = None) -> list[Reading]:
        drawn = ((seed, *frames.frame(kind, seed, size)) for seed in seeds)
        return [Reading(seed, card, *self.read(file)) for seed, card, file in drawn]


def measure(count: int = 2000, first_seed: int = 1000) -> Figures:
    """Half of the frames have a card that is held up, and the other kinds share the rest.

    The reader was tuned on lower seeds than these.
    """
    from playwright.sync_api import sync_playwright

    good, *bad = frames.KINDS
    with sync_playwright() as playwright:
        reader = Reader(playwright.chromium.launch(executable_path=system_chromium()))
        held = reader.readings(good, range(first_seed, first_seed + count // 2))
        seeds = range(first_seed, first_seed + count // 2 // len(bad))
        every = held + [reading for kind in bad for reading in reader.readings(kind, seeds)]
    times = [reading.ms for reading in every]
    return [
        ("frames read, of a card that is held up", 100 * sum(one.read == one.shown for one in held) / len(held), "%"),
        (f"wrong cards in {len(every):,} frames", sum(reading.is_wrong for reading in every), ""),
        ("reading a frame, median", statistics.median(times), "ms"),
        ("reading a frame, 99th percentile", statistics.quantiles(times, n=100)[-1], "ms"),
    ]
