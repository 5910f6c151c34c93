"""The stopwatch: from an input to the finished screen on a stock image, in emulated time."""

import random
from dataclasses import dataclass
from pathlib import Path

from tapbank.host_sim.bench.chips.tag import Tag
from tapbank.host_sim.bench.emulator import Emulator
from tapbank.host_sim.profiles import Profile
from tapbank.host_sim.script.player import TAP_MS
from tapbank.tools.dev.bench import recording
from tapbank.tools.dev.bench.recording import Step
from tapbank.tools.dev.bench.replay import PATIENCE_MS, expect

Figures = list[tuple[str, float, str]]

_PRESS_MS = 80


def switched_on(uf2: Path, image: bytes, wiring: Profile | None = None, slowdown: float = 1) -> Emulator:
    """Returns an emulator whose first screen is up."""
    pico = Emulator(uf2, image, wiring or recording.board_of(uf2)[0], slowdown=slowdown)
    if not pico.wait_until(lambda: any(pico.pixels()), PATIENCE_MS, 2):
        raise RuntimeError(f"the unit did not start: {pico.serial.decode()}")
    return pico


@dataclass(frozen=True)
class Timing:
    step: Step
    screen_ms: float
    sound_ms: float


class Stopwatch:
    """Times inputs from the moment that the tag enters the field, or the contact closes, to the screen's last byte.

    A hold has no timing, nor has an input that leaves the screen as it is.
    """

    def __init__(self, pico: Emulator, seed: int = 0) -> None:
        self.pico = pico
        self.taps: list[Timing] = []
        self.presses: list[Timing] = []
        self._rng = random.Random(seed)
        self._lifted_us: dict[bytes, float] = {}
        self._last: Step | None = None

    def pause(self, shortest: float, longest: float) -> None:
        self.pico.wait(self._rng.uniform(shortest, longest))

    def play(self, step: Step) -> None:
        """Plays a step at the pace of quick hands, which give a receipt a glance."""
        # A tag must stay away for a while, or the unit would see the same placement.
        if isinstance(step.action, bytes) and step.action in self._lifted_us:
            self.pico.wait((self._lifted_us[step.action] - self.pico.us) / 1000 + TAP_MS)
        if isinstance(step.action, bytes | str) and not (self._last and self._last.moving):
            self.pause(*(600, 900) if self._last and self._last.saves else (100, 250))
        self.take(step)

    def take(self, step: Step) -> None:
        pico, action, self._last = self.pico, step.action, step
        if isinstance(action, bytes):
            pico.parts.reader.place(tag := Tag(action))
            self.taps += self._time(step)
            self.pause(20, 60)
            pico.parts.reader.lift(tag)
            self._lifted_us[action] = pico.us
        elif isinstance(action, str):
            pico.set_button(action, True)
            pico.after((step.held_ms or _PRESS_MS) * 1000, lambda: pico.set_button(action, False))
            self.presses += [] if step.held_ms else self._time(step)
            pico.wait_until(lambda: not pico.parts.pressed, PATIENCE_MS, 4)
        else:
            pico.wait(action)
        if not step.moving:
            expect(pico, [step.screen], f"{step.line}, after {action!r}")

    def _time(self, step: Step) -> list[Timing]:
        pico = self.pico
        began = pico.us
        if pico.pixels() in (step.answer, step.screen):
            pico.wait(TAP_MS if isinstance(step.action, bytes) else _PRESS_MS)
            return []
        expect(pico, [step.answer, step.screen], f"{step.line}, at {step.action!r}")
        ended = pico.parts.panel.changed_us
        sounded = next((us for us, pitch in pico.parts.tones if us > began and pitch), ended)
        return [Timing(step, (ended - began) / 1000, (sounded - began) / 1000)]


def field_duty(pico: Emulator, ms: float = 6000) -> float:
    before = pico.parts.reader.field_us()
    pico.wait(ms)
    return (pico.parts.reader.field_us() - before) / ms / 10
