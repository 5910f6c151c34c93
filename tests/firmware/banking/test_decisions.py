"""Each decision of guided play lists its options, and a player needs nothing else."""

import random

import pytest
from helpers import slow

from tapbank import inputs
from tapbank.app.games import BOX

GUIDED = "choose guided rules starting-cash 500 auction 3 done; tap car; tap boat; press ok"


def listed(one):
    buttons = {inputs.OK: "ok", inputs.NOTHING: "menu"}
    return [f"{action}: {buttons.get(given) or BOX.script_name(given)}" for action, given in one.unit.options()]


@pytest.mark.parametrize(
    ("script", "options"),
    [
        ("", ["roll: ok"]),
        ("roll 1 3; tap event pick-your-own; tap boat", ["roll: ok", "pay: menu"]),
        ("roll 1 2", ["land: car", "auction: ok"]),
        ("roll 1 2; tap car; roll 1 2", ["land: boat"]),
        ("roll 1 2; press ok", ["bid: ok", "land: car"]),
        ("roll 1 2; press ok; press ok", ["bid: ok"]),
        ("roll 1 2; press ok; press ok; wait 4s", ["win: car", "win: boat"]),
        ("roll 3 4", ["stay: ok", "travel: car"]),
        ("roll 1 2; tap car; roll 1 3; tap event crime-down", ["group-up: deed 1", "group-up: deed 2"]),
        (
            "roll 1 1; tap event boom-town; tap deed 22; tap car; roll 1 1; tap car; roll 1 2;"
            "tap event boom-town; tap deed 21; tap car",
            ["give: deed 1", "give: deed 22"],
        ),
        ("choose end-game; press ok", []),
    ],
)
def test_the_options_are_those_that_the_rules_allow(new_unit, script, options):
    assert listed(new_unit(f"{GUIDED}; {script}")) == options


@pytest.mark.parametrize("seed", [slow(0), 1, 2, slow(3)])
@pytest.mark.slow
def test_choosing_at_random_from_the_options_finishes_a_game_with_no_refusal(new_unit, seed):
    one, rng = new_unit(f"seed {seed}; {GUIDED}", runtime="cpython" if seed else "micropython"), random.Random(seed)
    for _ in range(1500):
        if one.game.ended:
            break
        action, given = rng.choice(one.unit.options())
        if action == "bid":
            one.run("press ok;" * rng.randrange(9) + "wait 3100ms")
        elif given == inputs.NOTHING:
            one.run(f"choose jail {action}")
        else:
            one.run("press ok" if given == inputs.OK else f"tap {BOX.script_name(given)}")
        assert not one.view.refusing, (action, one.screen)
    assert one.game.ended
