"""Children play at random, in the modes that can be combined: nothing crashes, and the game can always go on."""

import random

import pytest
from helpers import backup_of, restored

from tapbank import cards, inputs
from tapbank.app.games import BOX
from tapbank.banking.rules.cards import EVENT_CARDS
from tapbank.host_sim.games.banking import export
from tapbank.host_sim.script.runner import Failed
from tapbank.host_sim.storage.data import MemoryFiles
from tapbank.money.rules.streets import DEED_CARDS
from tapbank.store.journal import Journal

LOBBIES = [
    "choose own-dice rules starting-cash 500 auction 3 pot done; tap car; tap boat; tap jet",
    "choose rules starting-cash 500 auction 3 tap-bids transfers done; tap car; choose computer easy computer hard",
    "choose own-dice rules starting-cash 500 time-limit 15 done computer hard; tap car; tap boat",
    "choose rules starting-cash 500 auction 3 tap-bids done; tap car; tap boat",
]
ENTRIES = ["join", "leave", "hint", "undo", "jail", "transfer", "rematch", "correct", "correct rewind", "history"]


def any_input(rng):
    bank = rng.choice(cards.TOKENS[:6])
    card = rng.choice((bank, BOX.script_name(rng.choice(DEED_CARDS)), BOX.script_name(rng.choice(EVENT_CARDS))))
    return rng.choice(
        [
            "press ok",
            "press ok; press ok",
            f"press {rng.choice(('up', 'down', 'back'))}",
            f"tap {card}",
            f"tap {card}; tap {bank}",
            f"choose {rng.choice(ENTRIES)}",
            f"choose {rng.choice(ENTRIES[:2])}; {rng.choice(('tap', 'pick'))} {bank}; press ok",
            rng.choice(("hold back 1s", "wait 4100ms", "wait 4100ms", "power off; power on")),
        ]
    )


def goes_on(one, rng):
    """Whether a player who knows the way gets to another receipt."""
    one.run("press back; press back; press back")
    before = one.view.game and one.view.game.state
    for _ in range(30):
        if one.view.game is None:
            one.run("choose resume")
        elif one.view.game.state != before:
            return True
        elif one.game.ended:
            one.run("choose rematch")
        elif not (options := one.unit.options()):
            one.run("press ok" if one.game.options & 1 else "choose go; tap " + cards.TOKENS[one.game.players[0]])
        else:
            action, given = rng.choice(options)
            one.run("press ok" if given in (inputs.OK, inputs.NOTHING) else f"tap {BOX.script_name(given)}")
            one.run("wait 10s" * (action == "bid"))
    return False


@pytest.mark.parametrize(("lobby", "seed"), [(0, 3), (1, 6), (2, 1), (3, 0)])
def test_no_input_crashes_the_unit_or_leaves_it_stuck(new_unit, lobby, seed):
    rng = random.Random(f"{lobby} {seed}")
    settings = "choose settings text large;" * (seed % 4 == 3) + "choose settings language no;" * (seed % 2)
    script = [f"{settings} seed {seed}; {LOBBIES[lobby]}; press ok"]
    one = new_unit(script[0])
    for _ in range(5):
        for _ in range(6):
            script.append(any_input(rng))
            try:
                one.run(script[-1])
            except Failed as failure:  # an entry that this menu lacks
                assert "crash" not in str(failure), script
        for _ in range(3):
            assert goes_on(one, rng), (one.screen, script)
    assert not one.unit.restarts
    document = backup_of(one.run("wait 1s"))
    assert (
        backup_of(new_unit(image=restored(document)))["games"]["banking"]["state"]
        == document["games"]["banking"]["state"]
    )
    journal = Journal(MemoryFiles.in_image(one.unit.bench.flash.image), "banking")
    assert len(export.as_csv(journal, {}).splitlines()) == 1 + journal.head.count()
