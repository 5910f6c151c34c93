"""One case on one board, at full speed or slowed."""

import dataclasses
import statistics
from dataclasses import dataclass
from pathlib import Path

from tapbank.app import games, waiting
from tapbank.host_sim import profiles
from tapbank.host_sim.simulator import Simulator
from tapbank.tools.dev.bench import cases, replay
from tapbank.tools.dev.bench.heap import HeapWatch
from tapbank.tools.dev.bench.latency import Stopwatch, Timing, field_duty

SLOWED = 1.5  # The emulator is known to be at most this much faster than a Pico.
SEVEN_PIN = "pico-spi"
_OTHER_GAMES = [*(game.id for game in games.GAMES), *waiting.MENU_IDS, "resume", "rematch"]


@dataclass(frozen=True)
class Run:
    uf2: Path
    slowdown: float
    wiring: str = ""  # If set, this profile gives the wiring.


@dataclass(frozen=True)
class Result:
    taps: list[Timing]
    presses: list[Timing]
    field: float  # The reader's field is on for this percentage of the time.
    resumed_ms: float
    free: int  # This is the fewest bytes of heap that were free after a collection.
    largest_block: int
    stack: int
    erases_a_save: float

    def entries(self) -> list[Timing]:
        """Returns the presses that chose a menu's entry, other than another game."""
        return [press for press in self.presses if press.step.entry and press.step.entry not in _OTHER_GAMES]

    def figures(self) -> dict[str, float]:
        return {
            **tap_figures(self.taps),
            "press, median (ms)": statistics.median(press.screen_ms for press in self.presses),
            "menu entry, worst (ms)": max(press.screen_ms for press in self.entries()),
            "any press, worst (ms)": max(press.screen_ms for press in self.presses),
            "field on at home (%)": self.field,
            "power on to the game (ms)": self.resumed_ms,
            "free heap, lowest (KB)": self.free / 1024,
            "largest block, smallest (KB)": self.largest_block / 1024,
            "stack, deepest (bytes)": self.stack,
            "erases in 100 saves": self.erases_a_save * 100,
        }


def tap_figures(taps: list[Timing]) -> dict[str, float]:
    screens = [tap.screen_ms for tap in taps]
    receipts = [tap.screen_ms for tap in taps if tap.step.saves]
    return {
        "tap, median (ms)": statistics.median(screens),
        **({"tap that saves, median (ms)": statistics.median(receipts)} if receipts else {}),
        "tap, worst (ms)": max(screens),
        "sound, median (ms)": statistics.median(tap.sound_ms for tap in taps),
    }


def measure(run: Run, tape: replay.Tape, mid_game: bytes) -> Result:
    wiring = profiles.load(run.wiring) if run.wiring else None
    pico = tape.emulator(run.uf2, wiring, run.slowdown)
    heap, watch, field = HeapWatch(pico), Stopwatch(pico), 0.0
    replay.expect(pico, [tape.first_screen], "power on")
    for step in tape.steps:
        watch.play(step)
        if step.line == cases.AT_HOME:
            pico.wait(500)
            field = field_duty(pico)
    resumed = dataclasses.replace(tape, start=mid_game, draws=()).emulator(run.uf2, wiring, run.slowdown)
    with Simulator(mid_game) as unit:
        unit.power_on()
        replay.expect(resumed, [unit.pixels()], "resuming")
    return Result(
        watch.taps,
        watch.presses,
        field,
        resumed.parts.panel.changed_us / 1000,
        min(sample.free for sample in heap.samples),
        min(sample.largest for sample in heap.samples),
        pico.deepest_stack(),
        pico.erases / sum(step.saves for step in tape.steps),
    )
