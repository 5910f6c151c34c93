import pytest
from helpers import ROOT, slow

from boards import firmware_for
from tapbank.host_sim.script import runner
from tapbank.host_sim.simulator import image_knowing
from tapbank.tools.commands import script_files

SCENARIOS = sorted((ROOT / "scenarios").rglob("*.tap"))


@pytest.mark.parametrize("on_micropython", ["build", slow("sources")])
@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_a_scenario_passes_and_ends_on_micropython_as_on_cpython(path, on_micropython, new_unit):
    script = script_files.in_folder(path, path.name)
    ends = []
    for options in ({}, {"built": firmware_for()} if on_micropython == "build" else {"runtime": "micropython"}):
        one = new_unit(image=image_knowing(script.cards or "all"), **options)
        runner.run(one.player, script.lines(), path.name)
        view = one.player.watch()
        ends.append((view.game, view.lines(), one.unit.pixels()))
    assert ends[0] == ends[1]
