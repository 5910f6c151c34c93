"""What a watching host costs the unit, and how soon it has a receipt. On the stock image, in emulated time."""

import statistics
from pathlib import Path

from tapbank.host_sim.bench.emulator import Emulator
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import Simulator
from tapbank.tools.dev.bench import latency, recording
from tapbank.tools.dev.bench.latency import Figures
from tapbank.tools.dev.bench.replay import PATIENCE_MS
from tapbank.tools.watch.follower import Follower

RECEIPTS = 10
_LOOK_US = 2000
_TOKENS = ("car", "boat", "jet")


class Host:
    """The real host's side of the link, on the emulator's clock. `had` is when it first had so many entries."""

    def __init__(self, pico: Emulator) -> None:
        self.follower = Follower(pico.us / 1e6)
        self.had: dict[int, float] = {}
        self._pico = pico
        self._read = len(pico.serial)
        self._look()

    def _look(self) -> None:
        pico, follower = self._pico, self.follower
        pico.after(_LOOK_US, self._look)
        follower.hear(bytes(pico.serial[self._read :]), pico.us / 1e6)
        self._read = len(pico.serial)
        if follower.mirror:
            self.had.setdefault(follower.mirror.count(), pico.us)
        if request := follower.request(pico.us / 1e6):
            pico.send(request)


def _taps(uf2: Path, receipts: int, watched: bool) -> tuple[list[float], list[float]]:
    """In ms: from each tap to its screen, and from each receipt's screen to the host."""
    with Simulator() as unit:
        unit.power_on()
        recording.play(Player(unit), "tap car; tap boat; tap jet; press ok; wait 4s; power off; power on")
        start, recorder = bytes(unit.bench.flash.image), recording.Recorder(unit)
        for at in range(receipts):
            recording.play(recorder, f"tap deed {1 + at % 5}; tap {_TOKENS[at % 3]}")
    pico = latency.switched_on(uf2, recording.with_firmware(start))
    host = Host(pico) if watched else None
    if host and not pico.wait_until(lambda: host.had, PATIENCE_MS, 2):
        raise RuntimeError(f"the unit did not answer: {pico.serial.decode()}")
    watch, shown = latency.Stopwatch(pico), []
    for step in recorder.steps:
        watch.pause(100, 150)
        watch.take(step)
        if step.saves:
            shown.append(pico.parts.panel.changed_us)
    if host:
        pico.wait_until(lambda: len(shown) + 1 in host.had, PATIENCE_MS)
    return [tap.screen_ms for tap in watch.taps], [
        (host.had[count] - us) / 1000 for count, us in enumerate(shown, 2) if host
    ]


def measure(uf2: Path, receipts: int = RECEIPTS) -> Figures:
    alone, _ = _taps(uf2, receipts, False)
    watched, delays = _taps(uf2, receipts, True)
    return [
        ("tap to screen with no host, median", statistics.median(alone), "ms"),
        ("tap to screen with a host, median", statistics.median(watched), "ms"),
        ("tap to screen with no host, mean", statistics.mean(alone), "ms"),
        ("tap to screen with a host, mean", statistics.mean(watched), "ms"),
        ("receipt on the screen to the host, median", statistics.median(delays), "ms"),
        ("receipt on the screen to the host, worst", max(delays), "ms"),
        ("taps", len(watched), ""),
    ]
