"""Forbidden Bridge's animations on the stock image, in emulated time."""

import ast
import random
import statistics
from pathlib import Path

from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import Simulator
from tapbank.tools.dev.bench import recording
from tapbank.tools.dev.bench.latency import HEAP_WATCH, Figures, switched_on

# Two explorers on the bridge, and two on the river, where the view is busiest.
_MID_GAME = (
    "choose bridge; tap car; tap boat; tap helicopter; tap jet; press ok;"
    + "roll 6 jewel; roll 5 jewel; roll 1 jewel; roll 1 jewel;" * 2
    + "roll 3 jewel; roll 4 jewel; choose new-game; press ok"
)
_PRESSES = 8
# It comes by way of the main lobby, as a family would.
_TO_THE_GAME = ("down", "down", "down", "ok", "down", "ok")
# Fixes the rolls, and notes when each screen was finished (negative after a save) and its caption.
_FRAME_WATCH = b"""
import time
from tapbank.app.main_loop import MainLoop
rolls = [(2, 1)] + [(1, 0)] * 20
class Supplied:
    def outcome(self, name, draw):
        return rolls.pop(0) if name == "roll" else (3, 4)  # falls right, and keeps the jewel
ends, captions, show, head = [], [], MainLoop._show, None
def timed(loop):
    global head
    show(loop)
    now, play = time.ticks_us(), loop.unit.play
    if play:
        if head is None:
            play.chance = Supplied()
        ends.append(now if play.journal.head is head else -now)
        captions.append(loop.ui.screen.hint)
        head = play.journal.head
MainLoop._show = timed
"""
_ANIMATIONS = {
    "stepping": ("Helicopter goes",),
    "the idol wakes": ("The idol wakes",),
    "the bridge sways": ("The bridge shakes",),
    "a fall": ("Car...", "Car falls"),
}


def _mid_game(language: str) -> bytes:
    with Simulator() as unit:
        unit.power_on()
        recording.play(Player(unit), f"choose settings language {language}; {_MID_GAME}")
        return bytes(unit.bench.flash.image)


def measure(uf2: Path, language: str = "en") -> Figures:
    pico = switched_on(uf2, recording.with_firmware(_mid_game(language), {"boot.py": HEAP_WATCH + _FRAME_WATCH}))
    for button in _TO_THE_GAME:
        before = pico.parts.panel.changed_us
        pico.press(button, 50)
        pico.wait_until(lambda: pico.parts.panel.changed_us != before, 2000)  # noqa: B023
        pico.wait(50)
    first_screen_us = pico.parts.panel.changed_us
    rng, pressed = random.Random(0), []
    # Every press but the first cuts an animation short, which is the slower case.
    for ms in (1500, 3700, *(rng.uniform(110, 170) for _ in range(_PRESSES - 2))):
        pressed.append(pico.us - first_screen_us)
        pico.set_button("ok", True)
        pico.wait(60)
        pico.set_button("ok", False)
        pico.wait(ms)
    answer = pico.ask("real.collect(); print((real.mem_free(), watch.lowest, ends, captions))")
    collected, heap, stamps, hints = ast.literal_eval(answer)
    shown = [(abs(us), hint, us < 0) for us, hint in zip(stamps, hints, strict=True)]
    # The frame before a save is the one that answers the press.
    answered = [shown[at - 1][0] - shown[0][0] for at in range(1, len(shown)) if shown[at][2]]
    delays = [(end - start) / 1000 for start, end in zip(pressed, answered, strict=True)]
    figures = []
    for name, captions in _ANIMATIONS.items() if language == "en" else ():  # which are known by their captions
        ends = [us for us, caption, _ in shown if caption.startswith(captions)]
        figures.append((f"frames a second: {name}", (len(ends) - 1) * 1e6 / (ends[-1] - ends[0]), "fps"))
    return [
        *figures,
        ("press to the dice, median", statistics.median(delays), "ms"),
        ("press to the dice, worst", max(delays), "ms"),
        ("free heap, lowest", heap / 1024, "KB"),
        ("free heap, after a collection", collected / 1024, "KB"),
    ]
