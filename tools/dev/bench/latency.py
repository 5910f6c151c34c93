"""The figures of a whole game on the stock image, in emulated time."""

import random
import statistics
from collections import defaultdict
from pathlib import Path

from tapbank.host_sim.bench.chips.tag import Tag
from tapbank.host_sim.bench.emulator import Emulator
from tapbank.tools.dev.bench import recording

Figures = list[tuple[str, float, str]]

PATIENCE_MS = 5000  # for a screen: the unit may have a game to load first


def switched_on(uf2: Path, image: bytes) -> Emulator:
    """Returns once the first screen is up."""
    pico = Emulator(uf2, image, recording.board_of(uf2)[0])
    if not pico.wait_until(lambda: any(pico.pixels()), PATIENCE_MS, 2):
        raise RuntimeError(f"the unit did not start: {pico.serial.decode()}")
    return pico


class Stopwatch:
    """Times inputs from the moment that the tag enters the field, or the contact closes, to the screen's last byte."""

    def __init__(self, pico: Emulator, seed: int = 0) -> None:
        self.pico = pico
        self.ms: dict[str, list[float]] = defaultdict(list)
        self._rng = random.Random(seed)

    def pause(self, shortest: float, longest: float) -> None:
        self.pico.wait(self._rng.uniform(shortest, longest))

    def take(self, step: recording.Step) -> None:
        pico, reader = self.pico, self.pico.parts.reader
        if not isinstance(step.action, bytes | str):
            pico.wait(step.action)
            return
        began, before, i2c, flash = pico.us, pico.pixels(), pico.i2c_us, pico.flash_us
        if isinstance(step.action, bytes):
            reader.place(tag := Tag(step.action))
        else:
            pico.set_button(step.action, True)
        pico.wait(40)
        if not pico.wait_until(lambda: pico.pixels() == step.screen, 300, 4) and isinstance(step.action, str):
            pico.set_button(step.action, False)  # or it would repeat
        if not pico.wait_until(lambda: pico.pixels() == step.screen, PATIENCE_MS, 4):
            raise RuntimeError(f"{step.action!r} did not lead to the simulator's screen. {pico.serial.decode()}")
        if step.kind and before != step.screen:
            self.ms[step.kind].append((pico.parts.panel.changed_us - began) / 1000)
            self.ms[f"{step.kind}: on the I2C wire"].append((pico.i2c_us - i2c) / 1000)
            self.ms[f"{step.kind}: in the flash"].append((pico.flash_us - flash) / 1000)
        if isinstance(step.action, bytes):
            sound = next(us for us, pitch in pico.parts.tones if us > began and pitch)
            self.ms["sound"].append((sound - began) / 1000)
            self.ms["tap"].append((pico.parts.panel.changed_us - began) / 1000)
            self.pause(20, 60)
            reader.lift(tag)
        else:
            pico.set_button(step.action, False)


def field_duty(pico: Emulator, ms: float = 3000) -> float:
    before = pico.parts.reader.field_us()
    pico.wait(ms)
    return (pico.parts.reader.field_us() - before) / ms / 10


def measure(uf2: Path, language: str = "en", most_steps: int | None = None) -> Figures:
    start, steps = recording.whole_game(language)
    steps = steps[:most_steps]
    pico = switched_on(uf2, recording.with_firmware(start))
    watch = Stopwatch(pico)
    duty, resumable = None, b""
    for at, step in enumerate(steps):
        if step.action in [earlier.action for earlier in steps[max(0, at - 2) : at]] and isinstance(step.action, bytes):
            pico.wait(250)  # or it would be the same placement
        watch.pause(*(600, 900) if at and steps[at - 1].saves else (100, 250))
        watch.take(step)
        if step.saves and at > len(steps) * 0.8 and duty is None:
            pico.wait(300)
            pico.press("back")
            duty, resumable = field_duty(pico), pico.file_system()
    saves = sum(step.saves for step in steps)
    erases = pico.erases / saves
    resumed = switched_on(uf2, recording.with_firmware(resumable))
    ms, median = watch.ms, statistics.median
    assert duty is not None
    return [
        ("tap to deed page, median", median(ms["deed page"]), "ms"),
        ("tap to receipt, median", median(ms["receipt"]), "ms"),
        ("tap to finished screen, worst", max(ms["tap"]), "ms"),
        ("tap to sound, median", median(ms["sound"]), "ms"),
        ("button to finished screen, median", median(ms["button"]), "ms"),
        ("field on, at home", duty, "%"),
        ("erases a save, mean", erases, ""),
        ("power on to the resumed game", resumed.parts.panel.changed_us / 1000, "ms"),
        *((f"{name}, median", median(values), "ms") for name, values in ms.items() if ":" in name),
        ("taps", len(ms["tap"]), ""),
        ("saves", saves, ""),
    ]
