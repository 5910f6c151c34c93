import pytest
from helpers import ROOT

from tapbank.host_sim.script import parser, runner

SCENARIOS = sorted((ROOT / "scenarios").glob("*.tap"))


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_a_scenario_passes_and_both_runtimes_end_alike(path, table):
    lines = parser.parse(path.read_bytes(), path.name)
    ends = []
    for runtime in ("cpython", "micropython"):
        one = table(runtime=runtime)
        runner.run(one.player, lines, path.name)
        view = one.player.watch()
        ends.append((view.game, view.lines(), one.unit.pixels()))
    assert ends[0] == ends[1]
