"""Children press and tap at random through whole evenings: lobbies, any game, its results and its rematch."""

import random

import pytest
from helpers import backup_of, restored, slow

from tapbank import cards
from tapbank.host_sim.script.runner import Failed

FAMILIES = [
    "",
    'choose settings language no; name car "Wilhelmm"; name boat "Mammamia"; name jet "Åse-Mari"',
    'choose settings language no settings text large; name car "Wilhelmm"',
]
SET_UPS = [
    "choose rules starting-cash 500 pot done",
    "choose guided rules starting-cash 500 auction 3 done computer hard computer easy",
    "choose own-dice rules tap-bids done computer hard",
    "choose classic rules scale 10000 pot done",
    "choose classic money-only",
    "choose bridge hold-on computer easy",
]
ENTRIES = "resume earlier resume-classic resume-bridge clear wins undo rematch new-game end-game join leave correct"


def any_input(rng, in_lobby):
    bank, deed = rng.choice(cards.TOKENS[:5]), rng.randint(1, 22)
    anywhere = [
        *("press ok", "press ok; press ok; press ok", f"press {rng.choice(('up', 'down', 'back'))}", f"tap {bank}"),
        *(f"choose {rng.choice(ENTRIES.split())}; press ok", "hold back 1s; press ok", "power off; power on"),
    ]
    if in_lobby:
        return rng.choice([*anywhere, *[f"{rng.choice(SET_UPS)}; tap car; tap {bank}; press ok"] * 3])
    in_a_game = [f"tap deed {deed}; tap {bank}", f"press ok; tap {bank}", f"tap deed {deed}; press ok; wait 4s"]
    endings = ["choose end-game; press ok", "choose rematch", "choose new-game; press ok"]
    return rng.choice([*anywhere, *in_a_game * 2, rng.choice(endings), rng.choice(endings), "wait 11s"])


@pytest.mark.parametrize("seed", [0, *map(slow, range(1, 30))])
def test_nothing_crashes_and_every_backup_restores(new_unit, seed):
    rng, script = random.Random(seed), [FAMILIES[seed % len(FAMILIES)]]
    one = new_unit(script[0])
    for step in range(120):
        script.append(any_input(rng, one.view.game is None))
        try:
            one.run(script[-1])
        except Failed as failure:  # This menu may lack the entry.
            assert "crash" not in str(failure), script
        if step % 30 == 29:
            document = backup_of(one)
            assert backup_of(new_unit(image=restored(document)))["cards"] == document["cards"]
    assert not one.unit.restarts, script
