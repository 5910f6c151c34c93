"""The heap and the start-up on the evenings that ask most of them, on a stock image."""

from pathlib import Path

from tapbank.host_sim.bench.emulator import STACK_SIZE
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import Simulator
from tapbank.tools.dev.bench import recording, replay, worst_script
from tapbank.tools.dev.bench.latency import Figures

# What the tests ask of a Pico W, whose heap is the smallest
LEAST_FREE = 24 * 1024
LEAST_BLOCK = 8 * 1024
SLOWEST_START_MS = 1500
DEEPEST_STACK = STACK_SIZE - 1024  # the rest is for a button's interrupt


def _own_edition() -> replay.Tape:
    return replay.record(worst_script.SCRIPT, worst_script.prepared(), worst_script.MODULES)


def _computers() -> replay.Tape:
    with Simulator() as unit:
        unit.power_on()
        seats = "computer hard computer easy " * 3
        recording.play(Player(unit), f"choose settings text large own-dice {seats}; tap car; tap boat; press ok")
        start = bytes(unit.bench.flash.image)
    return replay.record("press ok;" * 8 + "choose hint; press ok", start)


OWN_EDITION = "memory with eight players, an own edition and house rules"
COMPUTERS = "memory with six computers, own dice and large text"
EVENINGS = {OWN_EDITION: _own_edition, COMPUTERS: _computers}


def play(uf2: Path, evening: str) -> replay.Replay:
    return replay.Replay(uf2, EVENINGS[evening]()).run()


def figures(played: replay.Replay) -> Figures:
    samples = played.heap.samples
    fullest = min(samples, key=lambda sample: sample.free)
    most_split = min(samples, key=lambda sample: sample.largest)
    return [
        ("free heap after a collection, lowest", fullest.free / 1024, f"KB at {fullest.during}"),
        ("largest free block after one, smallest", most_split.largest / 1024, f"KB at {most_split.during}"),
        ("stack, deepest", played.pico.deepest_stack(), f"bytes of {STACK_SIZE}"),
        ("power on to the resumed game", played.started_ms, "ms"),
        ("collections", len(samples), ""),
    ]


def measure(uf2: Path, evening: str) -> Figures:
    return figures(play(uf2, evening))
