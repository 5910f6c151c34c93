"""The benchmark's parts that need no image."""

from pathlib import Path

import pytest
from helpers import slow

from tapbank.tools.dev.bench import cases, comparisons


@pytest.mark.parametrize("name", [name if name == "ordinary" else slow(name) for name in cases.CASES])
def test_each_case_can_be_played_with_a_tour_of_its_menus(name):
    tape, _ = cases.record(cases.CASES[name], 20)
    assert sum(isinstance(step.action, bytes) for step in tape.steps) >= 20
    assert {"settings", "new-game"} <= {step.entry for step in tape.steps}


def test_each_comparison_has_both_boards_at_both_speeds():
    planned = comparisons.planned({"Pico": Path("one.uf2"), "Pico W": Path("two.uf2")}, "en", 20)
    stock = ["Pico", "Pico slowed", "Pico W", "Pico W slowed"]
    assert [list(columns) for columns in planned.values()] == [[*stock, "W, our UF2"]] * 5 + [stock] * 3
    assert comparisons.planned({}, "en", 20) == {}
