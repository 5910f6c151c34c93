"""Forbidden Bridge's animations on the stock image, in emulated time."""

import ast
import random
import statistics
from pathlib import Path

from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import Simulator
from tapbank.tools.bench import recording
from tapbank.tools.bench.latency import HEAP_WATCH, Figures, switched_on

# Two explorers on the bridge, and two on the river, where the view is busiest.
_MID_GAME = (
    "choose bridge; tap car; tap boat; tap helicopter; tap jet; press ok;"
    + "roll 6 jewel; roll 5 jewel; roll 1 jewel; roll 1 jewel;" * 2
    + "roll 3 jewel; roll 4 jewel"
)
_PRESSES = 8
# Fixes the rolls, and notes when each screen was finished, its caption, and whether a save came before it.
_FRAME_WATCH = b"""
import random, time
from tapbank.bridge import chance
from tapbank.unit import Unit
random.seed(1)
rolls = [(2, 1)] + [(1, 0)] * 20
chance.roll = lambda: rolls.pop(0)
chance.fate = lambda token, odds: (chance.FALLS_RIGHT, chance.KEPT)
shown, show, head = [], Unit._show, None
def timed(unit):
    global head
    show(unit)
    shown.append((time.ticks_us(), unit.ui.screen.hint, unit.table.journal.head is not head))
    head = unit.table.journal.head
Unit._show = timed
"""
_ANIMATIONS = {
    "stepping": ("Helicopter goes",),
    "the idol wakes": ("The idol wakes",),
    "the bridge sways": ("The bridge shakes",),
    "a fall": ("Car...", "Car falls"),
}


def _mid_game() -> bytes:
    with Simulator() as unit:
        unit.power_on()
        recording.play(Player(unit), _MID_GAME)
        return bytes(unit.bench.flash.image)


def measure(uf2: Path) -> Figures:
    pico = switched_on(uf2, recording.with_firmware(_mid_game(), {"boot.py": HEAP_WATCH + _FRAME_WATCH}))
    pico.wait(200)
    first_screen_us = pico.parts.panel.changed_us
    rng, pressed = random.Random(0), []
    # Every press but the first cuts an animation short, which is the slower case.
    for ms in (1500, 3700, *(rng.uniform(110, 170) for _ in range(_PRESSES - 2))):
        pressed.append(pico.us - first_screen_us)
        pico.set_button("ok", True)
        pico.wait(60)
        pico.set_button("ok", False)
        pico.wait(ms)
    shown, heap = ast.literal_eval(pico.ask("print((shown, watch.lowest))"))
    answered = [us - shown[0][0] for us, _, saved in shown[1:] if saved]
    delays = [(end - start) / 1000 for start, end in zip(pressed, answered, strict=True)]
    figures = []
    for name, captions in _ANIMATIONS.items():
        ends = [us for us, caption, _ in shown if caption.startswith(captions)]
        figures.append((f"frames a second: {name}", (len(ends) - 1) * 1e6 / (ends[-1] - ends[0]), "fps"))
    return [
        *figures,
        ("press to the saved roll's first frame, median", statistics.median(delays), "ms"),
        ("press to the saved roll's first frame, worst", max(delays), "ms"),
        ("free heap, lowest", heap / 1024, "KB"),
    ]
