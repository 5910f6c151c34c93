import pytest
from helpers import ROOT, slow

from tapbank.host_sim.script import parser, runner
from tapbank.host_sim.simulator import fresh_image

SCENARIOS = sorted((ROOT / "scenarios").rglob("*.tap"))
SCENARIOS = [slow(path) if path.stem == "clock-in-a-landing" else path for path in SCENARIOS]  # it waits for long


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_a_scenario_passes_and_both_runtimes_end_alike(path, new_unit):
    lines = parser.parse(path.read_bytes(), path.name)
    ends = []
    for runtime in ("cpython", "micropython"):
        one = new_unit(runtime=runtime, image=fresh_image(blank=path.stem.endswith(".blank")))
        runner.run(one.player, lines, path.name)
        view = one.player.watch()
        ends.append((view.game, view.lines(), one.unit.pixels()))
    assert ends[0] == ends[1]
