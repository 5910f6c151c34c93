"""A script played on the simulator, and then on a stock image, where each input must lead to the same screen."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tapbank.host_sim import pictures
from tapbank.host_sim.bench.chips.tag import Tag
from tapbank.host_sim.bench.emulator import Emulator
from tapbank.host_sim.profiles import Profile
from tapbank.host_sim.script import parser, runner
from tapbank.host_sim.script.player import TAP_MS
from tapbank.host_sim.simulator import Simulator
from tapbank.tools.dev.bench import recording
from tapbank.tools.dev.bench.heap import HeapWatch
from tapbank.tools.dev.bench.recording import Recorder, Step

PATIENCE_MS = 5000  # for a screen: the unit may have a game to load first
_CONTACT_MS = 40  # longer than a button bounces
_CHANCE = """
import sys
class Chance:
    draws = iter({draws!r})
    def randrange(self, limit):
        return next(self.draws)
sys.modules["random"] = sys.modules["urandom"] = Chance()
"""


class _NotedRandom(random.Random):
    def __init__(self) -> None:
        super().__init__(0)
        self.draws: list[int] = []

    def randrange(self, *limits: Any, **named: Any) -> int:
        self.draws.append(super().randrange(*limits, **named))
        return self.draws[-1]


@dataclass(frozen=True)
class Tape:
    start: bytes  # This is the simulator's flash at power on.
    modules: Mapping[str, str]
    first_screen: bytes
    steps: list[Step]
    draws: tuple[int, ...]
    end: bytes  # This is its flash after the last step.
    ballast: int = 0  # The emulated unit has this many bytes less heap.

    def emulator(self, uf2: Path, wiring: Profile | None = None, slowdown: float = 1) -> Emulator:
        """Returns an emulated unit that is about to start, with the same data and the same luck."""
        draws = bytes(self.draws) if max(self.draws, default=0) < 256 else self.draws  # Bytes take less heap.
        source = f"ballast = bytearray({self.ballast})" * bool(self.ballast) + _CHANCE.format(draws=draws) * bool(draws)
        boot = {"boot.py": source.encode()} if source else {}
        image = recording.with_firmware(self.start, boot, uf2, self.modules, wiring)
        return Emulator(uf2, image, wiring or recording.board_of(uf2)[0], slowdown=slowdown)


def record_play(
    play: Callable[[Recorder], None],
    start: bytes | None = None,
    modules: Mapping[str, str] | None = None,
    cells: float | None = None,
) -> Tape:
    """Only taps, presses and waits are kept, so dice are fixed with `seed`. `cells` is the supply in volts."""
    with Simulator(start, modules=modules) as unit:
        unit.parts.cells = cells
        unit.bench.random = chance = _NotedRandom()
        start = bytes(unit.bench.flash.image)
        unit.power_on()
        first_screen, recorder = unit.pixels(), Recorder(unit)
        play(recorder)
        end = bytes(unit.bench.flash.image)
    return Tape(start, modules or {}, first_screen, recorder.steps, tuple(chance.draws), end)


def record(script: str, start: bytes | None = None, modules: Mapping[str, str] | None = None) -> Tape:
    def play(recorder: Recorder) -> None:
        for line in parser.parse_text(script, "bench"):
            recorder.line = line.text
            runner.run(recorder, [line], "bench")

    return record_play(play, start, modules)


def expect(pico: Emulator, screens: Sequence[bytes], during: str, ms: float = 0) -> None:
    """Waits for one of the screens."""
    if not pico.wait_until(lambda: pico.pixels() in screens or pico.restarts, ms + PATIENCE_MS, 3) or pico.restarts:
        wanted, found = ("\n".join(pictures.for_terminal(shown, 80, 24)) for shown in (screens[0], pico.pixels()))
        problem = "the unit restarted" if pico.restarts else f"expected\n{wanted}\nfound\n{found}"
        raise RuntimeError(f"{during}: {problem}\n{pico.serial.decode(errors='replace')}")


class Replay:
    """Plays a tape in the emulator, and gives each input as soon as the unit is ready."""

    def __init__(self, uf2: Path, tape: Tape, wiring: Profile | None = None) -> None:
        self.pico = tape.emulator(uf2, wiring)
        self.heap = HeapWatch(self.pico)
        self.started_ms = 0.0
        self._tape = tape
        self._lifted_us: dict[bytes, float] = {}

    def run(self) -> "Replay":
        expect(self.pico, [self._tape.first_screen], "power on")
        self.started_ms = self.pico.parts.panel.changed_us / 1000
        waited = False  # the input after a wait may be meant to cut an animation short
        for number, step in enumerate(self._tape.steps, 1):
            if isinstance(step.action, bytes | str) and not waited:
                self._settle()
            waited = not isinstance(step.action, bytes | str)
            self.heap.during = f"step {number}, {step.line}"
            if isinstance(step.action, bytes):
                self._tap(step.action, step.screen)
            elif isinstance(step.action, str):
                self._press(step.action, step.screen, step.held_ms or _CONTACT_MS * 2)
            else:
                self._wait(step.action, step.screen)
        self._settle()
        return self

    def _settle(self) -> None:
        """Lets the unit finish what it does after a screen, such as collecting and loading."""
        for _ in range(2):  # it may have dozed off just before a chore
            self.pico.wait(_CONTACT_MS / 2)
            self.pico.wait_until(lambda: self.pico.asleep, PATIENCE_MS, 1)

    def _tap(self, uid: bytes, screen: bytes) -> None:
        pico, tag = self.pico, Tag(uid)
        if uid in self._lifted_us:  # too soon, and it would be the same placement
            pico.wait(self._lifted_us[uid] / 1000 + TAP_MS - pico.us / 1000)
        pico.parts.reader.place(tag)
        self._wait(TAP_MS, screen)
        pico.parts.reader.lift(tag)
        self._settle()  # a busy unit does not see that it has gone
        self._lifted_us[uid] = pico.us

    def _press(self, button: str, screen: bytes, ms: float) -> None:
        pico = self.pico
        pico.set_button(button, True)
        pico.after(ms * 1000, lambda: pico.set_button(button, False))
        self._wait(ms, screen)
        pico.wait_until(lambda: not pico.parts.pressed, PATIENCE_MS, 4)

    def _wait(self, ms: float, screen: bytes) -> None:
        """Waits for the screen, or for all that time if no change is going to show that the unit has answered."""
        if self.pico.pixels() == screen:
            self.pico.wait(ms)
        expect(self.pico, [screen], self.heap.during, ms)
