import functools
import itertools

import cuts
import pytest
from helpers import START, slow

from tapbank.banking.rules.board import PRICES
from tapbank.host_sim.storage import images

EDITION = {"own_edition": f"NAMES = {('Home',) * 22}\nPRICES = {PRICES}"}
LEARNING = "tap car; tap helicopter; tap boat; tap jet; tap deed 1; tap deed 2; press back"
ROUND = "press down; tap car; tap deed 1; tap boat; press down; tap boat; tap deed 2; tap car;"
GAME = (
    f"{LEARNING}; choose settings sound quiet; {START}; {ROUND * 6} wait 1s; "
    + "choose undo; press ok;" * 7  # back into the archive
    + f"choose settings language no; choose cards learn-one jet; tap tag 11223344; {ROUND * 6} wait 1s; "
    + (
        "choose new-game; press ok; choose resume; choose new-game; press ok; "
        f"tap car; tap boat; press ok; {ROUND} wait 2s"
    )
)
AFTER_A_CUT = "wait 1s; press back; choose settings flip on; wait 500ms"
PARTS = 4


@functools.cache
def operations(runtime):
    with cuts.started(cuts.blank_image(), runtime, EDITION) as unit:
        return cuts.record(unit, GAME)


def all_cuts(runtime):
    return cuts.cut_images(cuts.blank_image(), operations(runtime))


@pytest.mark.parametrize("part", range(PARTS))
def test_every_cut_leaves_the_state_before_or_after(part, record_property):
    """The log is that of MicroPython's own littlefs. One cut in 40 is also opened by it."""
    logged = operations("micropython")
    assert sum(operation.page is None for operation in logged) > 10
    count = 0
    for count, (image, allowed) in enumerate(itertools.islice(all_cuts("micropython"), part, None, PARTS), 1):
        for runtime in ["cpython"] + ["micropython"] * (count % 40 == 0):
            with cuts.started(image, runtime) as unit:
                assert cuts.survives(unit, allowed), f"cut {count} of part {part}"
    print(f"{count} cuts survived")
    assert count > 100


@pytest.mark.slow
@pytest.mark.parametrize("part", range(2))
def test_a_second_cut_during_recovery_and_the_next_save(part):
    count = 0
    for first, _ in itertools.islice(all_cuts("cpython"), 17 * part, None, 37):
        with cuts.started(first) as unit:
            later = cuts.record(unit, AFTER_A_CUT + ("; press down; tap car" if unit.view().game else ""))
        for image, allowed in cuts.cut_images(first, later):
            count += 1
            with cuts.started(image) as unit:
                assert cuts.survives(unit, allowed)
    print(f"{count} cuts survived")
    assert count > 100


NEW = "choose new-game; press ok;"
MENDING = {
    "corrections": f"{START}; {ROUND} choose correct cash; tap car; amount 1700; choose correct deed; tap deed 2;"
    "press ok; choose correct rewind; press ok; hold back 1s; press ok; wait 1s",
    "earlier games": f"{START}; {ROUND * 6} wait 1s; {f'{NEW} {START}; press down; tap car;' * 2} {NEW}"
    f"choose earlier game-3; {ROUND} choose end-game; press ok; {f'{NEW} {START};' * 3} press down; tap car; wait 2s",
    "a family's evening": f'name car "A"; {START}; choose join; tap helicopter; choose leave; tap car; press ok;'
    "choose end-game; press ok; wait 2s; choose undo; press ok; choose end-game; press ok; choose rematch; wait 2s",
    "a computer and Hold on!": "seed 1; choose bridge hold-on; tap car; choose computer hard; press ok; roll 6 jewel;"
    "roll 6 jewel; roll 4 jewel; roll 1 explorer; press back; wait 4s; roll 1 idol; press back; wait 3s;"
    "wait 700ms; wait 700ms; wait 700ms",
    "classic Monopoly": f"choose classic; {START}; tap deed 1; tap car; tap deed 2; tap car; tap deed 2; tap car;"
    "press ok; choose pay; tap car; amount 1340; tap deed 2; choose trade; tap car; tap jet; tap deed 1; press ok;"
    "press ok; press ok; choose pay-each; tap car; amount 200; press ok; hold back 1s; press ok; wait 2s",
    "a tag moved and taken back": "choose cards learn-all; press ok; press up; tap boat; press up; press back; wait 2s",
}


@pytest.mark.parametrize("what", [slow(what) if what == "earlier games" else what for what in MENDING])
@pytest.mark.slow
def test_every_cut_while_a_slip_is_put_right(what):
    with cuts.started(images.make({}, 2 * cuts.BLOCKS), modules=EDITION) as unit:
        cuts.record(unit, f"{LEARNING}; wait 2s")
        start = bytes(unit.bench.flash.image)
        logged = cuts.record(unit, MENDING[what])
    count = 0
    for count, (image, allowed) in enumerate(cuts.cut_images(start, logged), 1):
        with cuts.started(image) as unit:
            assert cuts.survives(unit, allowed), count
            if count % 5 == 0:  # and the housekeeping that follows takes nothing away
                unit.wait(300)
                assert cuts.survives(unit, allowed), count
    print(f"{count} cuts survived")
    assert count > 5


def test_cuts_while_a_damaged_file_is_mended():
    with cuts.started(cuts.blank_image()) as unit:
        cuts.record(unit, f"{LEARNING}; {START}; {ROUND}")
        damaged = images.replace(bytes(unit.bench.flash.image), {"data/banking/head.a": b"junk", "data/cards.b": b""})
    with cuts.started(damaged) as unit:
        mending = cuts.record(unit, "press ok; press ok; wait 2s")
        assert not unit.view().notice
    assert len(mending) > 5
    for image, allowed in cuts.cut_images(damaged, mending):
        with cuts.started(image) as unit:
            assert unit.probe("run", cuts.REMEMBERED) in allowed
        assert b"junk" in images.files_in(image).values()


NAIVE_STORES = {
    "removes, then writes": """
from tapbank.store import files
def write(self, name, data, safely=files.Files.write):
    for side in "ab":
        self.remove(name[:-1] + side)
    for side in "ab":
        safely(self, name[:-1] + side, data)
files.Files.write = write
""",
    "shows the receipt, then saves": """
def save(pair, value):
    unit.storage.save_if_possible(pair, value)
    return ()
unit.storage.save = save
""",
}


@pytest.mark.parametrize("naive", NAIVE_STORES)
def test_the_test_catches_a_naive_store(naive):
    with cuts.started(cuts.blank_image()) as unit:
        cuts.record(unit, f"{LEARNING}; {START}; wait 2s")
        start = bytes(unit.bench.flash.image)
        unit.probe("run", NAIVE_STORES[naive])
        logged = cuts.record(unit, ROUND + "wait 1s")
    lost = 0
    for image, allowed in cuts.cut_images(start, logged):
        with cuts.started(image) as unit:
            lost += not cuts.survives(unit, allowed)
    assert lost


def test_a_cut_drops_an_open_dialogue_and_the_last_receipt_shows_and_blocks_nothing(new_unit, runtime):
    one = new_unit(
        START + "; tap deed 1; tap car; tap deed 3; press ok; press ok; power off; power on", runtime=runtime
    )
    one.run('expect screen "Car buys"; tap boat; expect deed 3 unowned; tap deed 1; tap boat; expect cash boat 1430')


@pytest.mark.slow
def test_undo_restores_everything_step_by_step_across_power_cuts(new_unit, runtime):
    one = new_unit(START + "; tap event on-the-run", runtime=runtime)
    moves = ["tap deed 1; tap car", "tap deed 2; tap boat", "tap deed 1; tap jet", "choose jail; tap car"]
    states = []
    for move in moves + ["press down; tap jet", "tap deed 2; tap boat"] * 20:
        states.append(one.view.game.state)
        one.run(move)
    for at, state in enumerate(reversed(states)):
        one.run(("power off; power on;" if at % 11 == 3 else "") + "choose undo; press ok")
        assert one.view.game.state == state
    assert (one.game.cheap_rents, one.game.bonuses) == (2, 0)
