"""With random input in each game and mode, the build has every frame and state that the sources have."""

import random

import pytest

from boards import firmware_for
from tapbank.app.games import BOX

TWO = "tap car; tap boat"
EVENINGS = {
    "ordinary": f"choose rules auction 3 pot transfers done; {TWO}",
    "guided, in Norwegian": f"choose settings language no; choose guided rules auction 3 done; {TWO}",
    "computers, in large text": "choose settings text large; tap car; choose computer easy computer hard",
    "own dice": f"choose own-dice; {TWO}",
    "classic": f"choose classic rules auction 3 done; {TWO}",
    "bridge": f"choose bridge; {TWO}",
    "bridge, with Hold on! and a computer": "choose bridge hold-on; tap car; choose computer hard",
    "the boxed bridge": f"choose bridge table; {TWO}",
}
INPUTS = 110


def without_flash_time(unit):
    """The two interpreters have different versions of littlefs, which do not write the same number of pages.

    Their clocks would drift apart by some milliseconds, and an input would then meet another frame of an animation.
    """
    unit.bench.flash.spend = lambda us: None


def frames_of(one):
    """Returns a list that gets each new picture on the unit's panel."""
    frames = [one.unit.pixels()]

    def note():
        if (pixels := one.unit.pixels()) != frames[-1]:
            frames.append(pixels)

    one.unit.after_step = note
    return frames


def any_input(one, rng):
    """A card is one that the open decision allows, if there is any, so that the game moves on."""
    allowed = [given for _, given in one.unit.options() if given in BOX]
    card = BOX.script_name(rng.choice(allowed or BOX.numbers()[:30]))
    return rng.choice([f"tap {card}"] * 4 + ["press ok"] * 4 + ["press down", "press up", "press back", "wait 1500ms"])


@pytest.mark.parametrize("evening", EVENINGS)
def test_the_build_plays_as_the_sources_do(new_unit, evening):
    rng, script = random.Random(evening * 2), [f"seed 1; {EVENINGS[evening]}; press ok"]
    source, built = (
        new_unit(script[0], built=files, before_power=without_flash_time) for files in (None, firmware_for())
    )
    shown, built_shown = frames_of(source), frames_of(built)
    states = set()
    for _ in range(INPUTS):
        script.append(any_input(source, rng))
        for one in (source, built):
            one.run(script[-1])
        assert built.view.game == source.view.game, script
        assert built_shown == shown, script
        states.add(source.view.game and source.view.game.state)
    assert len(states) > 2 and not built.unit.restarts
