"""The simulator's own speed, and the field's duty cycle in each state, for the battery estimate."""

import time

from tapbank.host_sim import paths
from tapbank.host_sim.script import parser, runner
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import RUNTIMES, Simulator
from tapbank.tools.dev.bench.latency import Figures


def measure() -> Figures:
    script = paths.HOST_SIM.parent / "scenarios" / "whole-game.tap"
    lines = parser.parse(script.read_bytes(), script.name)
    figures: Figures = []
    for runtime in RUNTIMES:
        began = time.perf_counter()
        with Simulator(runtime=runtime) as unit:
            unit.power_on()
            runner.run(Player(unit), lines, script.name)
        figures.append((f"whole-game.tap on {runtime}", unit.ms / 1000 / (time.perf_counter() - began), "x real time"))
    with Simulator() as unit:
        unit.power_on()
        unit.wait(610_000)
        before = unit.parts.reader.field_us()
        unit.wait(60_000)
        figures.append(("field on, with the screen blank", (unit.parts.reader.field_us() - before) / 600_000, "%"))
    return figures
