"""No game is lost by starting another, by a broken one, or by a spell without saving."""

import contextlib

import pytest
from helpers import START

from tapbank.host_sim.bench.chips.flash import BLOCK
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.storage import backups, images
from tapbank.host_sim.storage.data import MemoryFiles, with_cards_learned
from tapbank.store.journal import Journal

NEW = "choose new-game; press ok;"
GO = "press down; tap car;"
BRIDGE = "choose bridge; tap car; tap boat; press ok;"


def game(deed, receipts=0):
    return f"{START}; tap deed {deed}; tap boat; {GO * receipts} wait 1s; {NEW}"


def files_of(one):
    return MemoryFiles.in_image(one.unit.bench.flash.image)


def waiting(one):
    ids = one.run("choose earlier").view.menu
    one.run("press back")
    return len(ids)


def test_the_last_three_are_kept_whole_and_the_rest_is_removed(new_unit, runtime):
    one = new_unit(game(1, 25) + game(2) + game(3, 25) + game(4) + game(5) + "power off; power on", runtime=runtime)
    assert "waiting" in one.screen and waiting(one) == 3
    one.run("choose earlier game-3; expect deed 3 boat 1;" + "choose undo; press ok;" * 26 + "expect deed 3 unowned")
    one.run(
        f"{GO} {NEW} choose earlier game-2; expect deed 5 boat 1; {NEW} choose resume; expect deed 5 boat 1; wait 2s"
    )
    names = files_of(one).contents
    assert sum(name.startswith("earlier/") for name in names) == 6 and "history/banking-0-0" not in names


def test_a_finished_game_takes_no_place_and_does_not_come_back(new_unit):
    one = new_unit(game(1) + game(2) + f"choose earlier game-2; choose end-game; press ok; {NEW}")
    assert waiting(one) == 1
    one.run(f"{START}; choose end-game; press ok; {NEW} choose earlier game-1; expect deed 2 boat 1")
    assert "waiting" not in one.run(f"choose end-game; press ok; {NEW}").screen


def test_each_kind_of_game_has_its_own(new_unit):
    one = new_unit(game(1) + f"{BRIDGE} roll 3 jewel; {NEW} {BRIDGE} {NEW}" + game(2))
    one.run(f"choose bridge earlier game-2; expect turn boat; {NEW} choose earlier game-2; expect deed 1 boat 1")


def test_they_are_kept_through_a_spell_without_saving(new_unit):
    one = new_unit(game(1) + f"fault flash full; {START}; press ok; tap deed 2; tap boat; {NEW} {START}; {NEW}")
    one.run(f"choose earlier game-3; expect deed 1 boat 1; {NEW} fault none; wait 6s; power off; power on")
    one.run("choose earlier game-3; expect deed 2 boat 1")


def test_a_backup_holds_them_and_the_corrections(new_unit):
    one = new_unit(game(1, 25) + f"choose resume; choose correct rewind; press ok; {NEW}" + game(2) + game(3))
    restored = backups.load(backup := backups.dump(backups.Saved(files_of(one))), "backup")
    assert backups.dump(backups.Saved(restored)) == backup
    two = new_unit("choose earlier game-3; expect cash car 6300", image=images.make(restored.by_full_path()))
    two.run("choose undo; press ok;" * 25 + 'choose end-game; press ok; expect screen "Corrections: 1"')


@pytest.mark.parametrize(("sides", "then"), [("a", "expect deed 1 boat 1"), ("ab", "expect lobby")])
def test_a_damaged_one_is_reported_and_its_second_copy_serves(new_unit, sides, then):
    files = files_of(new_unit(game(1) + game(2)))
    files.contents |= {f"earlier/1-banking-0.{side}": b"junk" for side in sides}
    one = new_unit(image=images.make(files.by_full_path()))
    one.run(f"choose earlier game-2; {then}")
    assert one.probe("result = unit.storage._reported") == [f"earlier/1-banking-0.{side}" for side in sides]


def test_one_whose_removal_was_cut_short_is_not_reported_as_damaged(new_unit):
    files = files_of(new_unit(game(1) + game(2)))
    del files.contents["earlier/1-banking-0.a"]
    one = new_unit(image=images.make(files.by_full_path()))
    assert not one.run("choose earlier game-2; expect deed 1 boat 1; wait 1s").view.notice


def filled(image):
    """With a file of the user's that leaves no block free."""
    for blocks in range(len(image) // BLOCK, 0, -1):
        with contextlib.suppress(UserError):
            return images.replace(bytes(image), {"theirs": bytes(blocks * (BLOCK - 16))})
    return image


def small_flash():
    return images.make(with_cards_learned().by_full_path(), 32)


def test_when_the_flash_runs_short_the_oldest_goes_with_a_notice(new_unit):
    one = new_unit(game(1, 45) + game(2, 45) + f"{START}; wait 1s", image=small_flash())
    one, told = new_unit(image=filled(one.unit.bench.flash.image)), False
    while not told and one.view.game.entries < 70:
        told = "earlier game was removed" in one.run(GO + "wait 300ms").screen
    assert told and not one.view.unsaved
    one.run(f"press ok; {NEW} choose earlier game-2; expect deed 2 boat 1; {NEW}")
    assert waiting(one) == 2


def test_with_no_room_to_keep_the_last_game_the_new_one_is_still_saved(new_unit):
    one = new_unit(START, image=filled(new_unit(game(1), image=small_flash()).unit.bench.flash.image))
    one.run('expect screen "earlier game was removed"; power off; power on; expect cash jet 1500')


def test_a_banking_save_that_crashes_the_start_does_not_stop_the_bridge(new_unit):
    files = files_of(new_unit(START))
    journal = Journal(files, "banking")
    journal.head.state = b"\xff" + journal.head.state[1:]
    journal.write(journal.head)
    one = new_unit(f"press ok; {BRIDGE} roll 3 jewel; power off; power on", image=images.make(files.by_full_path()))
    assert one.run("expect turn boat").unit.restarts == 2
    # As release 1.0 left it, with both games open
    files.contents |= {name: data for name, data in files_of(one).contents.items() if name.startswith("bridge/")}
    one = new_unit("expect turn boat; power off; power on; expect turn boat", image=images.make(files.by_full_path()))
    assert one.unit.restarts == 2


@pytest.mark.parametrize("waits_in", ["tap event pong", "choose history", "place deed 1"])
def test_the_clock_is_saved_wherever_the_unit_waits(new_unit, waits_in):
    one = new_unit(f"choose rules time-limit 15 done; {START}; {waits_in}; wait 125s; power off; power on")
    assert one.probe("result = unit.play.banker.seconds_played()") == 120


@pytest.mark.parametrize(("free_heap", "first_told"), [(100_000, 188), (10_000, 78)])
@pytest.mark.slow
def test_a_long_spell_unsaved_keeps_what_was_saved_and_tells_of_the_gap(new_unit, free_heap, first_told):
    one = new_unit(f"{START}; {GO * 50} wait 1s; fault flash full; {GO} press ok")
    one.unit.bench.free_heap = free_heap
    told = [one.run(GO).view.notice and one.screen for _ in range(215)]
    assert [at for at, text in enumerate(told) if text] == [first_told] and "missing" in told[first_told]
    one.run("fault none; wait 6s; power off; power on; expect cash car 54700")
    saved = backups.Saved(files_of(one))
    entries = [entry for _, entry in saved.journals["banking"].entries()]
    assert [entry[0][0] for entry in entries[:90]] == [0] + [1] * 89 and sum(e[0][0] == 252 for e in entries) == 1
    assert all(earlier[2] == later[1] for earlier, later in zip(entries, entries[1:], strict=False))
    backups.load(backups.dump(saved), "backup")
