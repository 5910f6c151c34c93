"""Forbidden Bridge's animations on the stock image, in emulated time."""

import itertools
import statistics
from pathlib import Path

from tapbank.host_sim.bench.emulator import Emulator
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import Simulator
from tapbank.tools.dev.bench import recording, replay
from tapbank.tools.dev.bench.latency import Figures

# Two explorers on the bridge, and two on the river, where the view is busiest.
_MID_GAME = (
    "choose bridge; tap car; tap boat; tap helicopter; tap jet; press ok;"
    + "roll 6 jewel; roll 5 jewel; roll 1 jewel; roll 1 jewel;" * 2
    + "roll 3 jewel; roll 4 jewel; wait 9s"
)
# The draws of a turn: a 3 and the idol, and then a fall to the left for each explorer whose fate is asked
_DRAWS = (2, 0, *(99, 0, 399) * 2, *(0, 399) * 2)
_FEWEST_FRAMES = 6  # of a part that is worth timing
_NOTE_FRAMES = """
from tapbank.ui.screen import MOVING
loop.shown, show = [], loop._show
def noted():
    show()
    if loop.ui.traits & MOVING:
        loop.shown.append((loop.canvas.frame.hex(), loop.ui.screen.hint))
loop._show = noted
"""

Frame = tuple[bytes, str]  # with its caption


def _turn(language: str) -> tuple[replay.Tape, list[Frame]]:
    """A unit in mid-game, and each frame of its next turn."""
    with Simulator() as unit:
        unit.power_on()
        recording.play(Player(unit), f"choose settings language {language}; {_MID_GAME}")
        start = bytes(unit.bench.flash.image)
    with Simulator(start) as unit:
        draws = iter(_DRAWS)
        unit.bench.random.randrange = lambda *_: next(draws)  # type: ignore[method-assign]
        unit.power_on()
        tape = replay.Tape(start, {}, unit.pixels(), [], _DRAWS, start)
        unit.probe("run", _NOTE_FRAMES)
        Player(unit).press("ok")
        Player(unit).watch()
        return tape, [(bytes.fromhex(frame), caption) for frame, caption in unit.probe("run", "result = loop.shown")]


def _times(pico: Emulator, frames: list[Frame]) -> dict[int, float]:
    """By frame, in seconds. One that is like the last cannot be seen to come."""
    times = {}
    for at, (frame, _) in enumerate(frames):
        if frame != pico.pixels():
            if not pico.wait_until(lambda frame=frame: pico.pixels() == frame, replay.PATIENCE_MS, 1):  # type: ignore[misc]
                raise RuntimeError(f"frame {at} did not come. {pico.serial.decode()}")
            times[at] = pico.parts.panel.changed_us / 1e6
    return times


def measure(uf2: Path, language: str = "en") -> Figures:
    tape, frames = _turn(language)
    pico = replay.Replay(uf2, tape).run().pico
    pressed = pico.us / 1e6
    pico.set_button("ok", True)
    pico.after(80_000, lambda: pico.set_button("ok", False))
    times = _times(pico, frames)
    rates = {}
    for caption, group in itertools.groupby(times, lambda at: frames[at][1]):
        if len(part := list(group)) >= _FEWEST_FRAMES:
            rates[caption or "the dice"] = (part[-1] - part[0]) / (times[part[-1]] - times[part[0]])
    return [
        *((f"frames a second: {caption}", rate, "fps") for caption, rate in rates.items()),
        ("frames a second, median of those", statistics.median(rates.values()), "fps"),
        ("press to the dice", (min(times.values()) - pressed) * 1000, "ms"),
    ]
