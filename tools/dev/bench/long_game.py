"""Whether a game of 1,000 transactions costs more than one of 100."""

import functools
import statistics
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import Simulator
from tapbank.tools.dev.bench import recording
from tapbank.tools.dev.bench.latency import Figures, Stopwatch, switched_on

SIZES = (100, 1000)
_ENDED_AT = (100, 1000, 10_000)
_ROUND = "press down; tap car; tap deed 1; tap boat; press down; tap boat; tap deed 22; tap car"
_SAVE, _UNDO = "press down; tap jet", "choose undo; press ok"
_REPEATS = 30  # more than a batch, so that housekeeping and an undo across the archive are among them
FREE_HEAP = "import gc; gc.collect(); result = gc.mem_free()"


def grow(player: Player, size: int) -> None:
    if player.view().game is None:
        recording.play(player, "tap car; tap boat; tap jet; tap helicopter; press ok")
    while player.game().entries < size:
        recording.play(player, _ROUND)
    player.wait(1000)


@functools.cache
def _grown_on_micropython() -> dict[int, tuple[bytes, int]]:
    """The flash and the free heap at each size, in one run."""
    found = {}
    with Simulator(runtime="micropython") as unit:
        unit.power_on()
        for size in SIZES:
            grow(Player(unit), size)
            found[size] = bytes(unit.bench.flash.image), unit.probe("run", FREE_HEAP)
    return found


def _compared(costs: dict[str, list[float]], unit: str) -> Figures:
    figures: Figures = []
    for name, (short, long) in costs.items():
        figures += [(f"{name} at {size}", cost, unit) for size, cost in zip(SIZES, (short, long), strict=True)]
        figures.append((f"{name}, ratio", long / short, ""))
    return figures


_TIMED = """
journal = unit.play.journal
head = journal.recorded(b"\\x01\\x3f\\0\\0\\0\\0", journal.head.state) if {saving} else journal.undone()
journal.write(head)
journal.value = head
"""


def on_micropython() -> Figures:
    """By the host's clock, on the unix port."""
    costs: dict[str, list[float]] = {"save": [], "undo": [], "start-up": []}
    for image, _ in _grown_on_micropython().values():
        times: dict[str, list[float]] = {name: [] for name in costs}
        with Simulator(image, "micropython") as unit:
            for name in ["start-up"] * 9 + ["undo", "save"] * _REPEATS + ["undo"] * _REPEATS:
                if name == "start-up":
                    unit.power_off()
                began = time.perf_counter()
                unit.power_on() if name == "start-up" else unit.probe("run", _TIMED.format(saving=name == "save"))
                times[name].append((time.perf_counter() - began) * 1000)
        for name in costs:
            costs[name].append(statistics.median(times[name]))
    heaps = [(f"free heap at {size}", free / 1024, "KB") for size, (_, free) in _grown_on_micropython().items()]
    return _compared(costs, "ms") + heaps


def _grown(sizes: Sequence[int]) -> Iterator[tuple[int, bytes]]:
    """Plays one game on CPython, and yields each size with the flash at that size."""
    with Simulator() as unit:
        unit.power_on()
        for size in sizes:
            grow(Player(unit), size)
            yield size, bytes(unit.bench.flash.image)


def on_emulator(uf2: Path) -> Figures:
    """From the input to the finished screen."""
    costs: dict[str, list[float]] = {"save": [], "undo": [], "start-up": []}
    heaps: Figures = []
    for size, image in _grown(SIZES):
        with Simulator(image) as unit:
            unit.power_on()
            recording.play(recorder := recording.Recorder(unit), ";".join([_SAVE] * 5 + [_UNDO] * 5))
        watch = Stopwatch(switched_on(uf2, recording.with_firmware(image)))
        costs["start-up"].append(watch.pico.parts.panel.changed_us / 1000)
        for step in recorder.steps:
            watch.pause(*(300, 330) if isinstance(step.action, bytes) else (60, 80))
            watch.take(step)
        for name, timings in (("save", watch.taps), ("undo", watch.presses)):
            costs[name].append(statistics.median(one.screen_ms for one in timings if one.step.saves))
        free = int(watch.pico.ask(f"{FREE_HEAP}; print(result)"))
        heaps.append((f"free heap at {size}", free / 1024, "KB"))
    return _compared(costs, "ms") + heaps


def _ending(uf2: Path, size: int, image: bytes) -> Figures:
    with Simulator(image) as unit:
        unit.power_on()
        recording.play(recorder := recording.Recorder(unit), "choose end-game; press ok")
        (player := Player(unit)).press("ok")
        player.watch()
        statistics_page = unit.pixels()
    pico = (watch := Stopwatch(switched_on(uf2, recording.with_firmware(image)))).pico
    for step in recorder.steps:
        watch.play(step)
    pico.wait(1000)
    began = pico.us
    pico.set_button("ok", True)
    pico.after(80_000, lambda: pico.set_button("ok", False))
    if not pico.wait_until(lambda: pico.pixels() == statistics_page, 100_000, 20):
        raise RuntimeError("the statistics did not come")
    return [
        (f"the winner's screen at {size:,}", watch.presses[-1].screen_ms, "ms"),
        (f"the statistics at {size:,}", (pico.parts.panel.changed_us - began) / 1e6, "s"),
    ]


def endings(uf2: Path) -> Figures:
    """Times the press that ends a game until the winner's screen, and the next press until the statistics."""
    return [figure for size, image in _grown(_ENDED_AT) for figure in _ending(uf2, size, image)]
