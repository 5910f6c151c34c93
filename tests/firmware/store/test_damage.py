"""Damaged files, newer files, and a flash or cells that cannot be written."""

import functools
import random

import cuts
import pytest
from helpers import START, Rig, as_newer

from tapbank.banking.rules.board import PRICES
from tapbank.host_sim.storage import images
from tapbank.host_sim.storage.data import MemoryFiles, with_cards_learned
from tapbank.store.earlier import EarlierGames
from tapbank.store.journal import HISTORY_LIMIT, Journal

BUY = "tap deed 1; tap car"
EDITION = {"own_edition": f"NAMES = {('Home',) * 22}\nPRICES = {PRICES}"}


@functools.cache
def played():
    """The files of a game with an archive, and the states of its last two saves."""
    one = Rig(modules=EDITION).run(f"choose settings sound quiet; {START}; {BUY}" + "; press down; tap jet" * 44)
    before = one.view.game.state
    one.run("tap deed 1; tap boat; wait 2s")
    return images.files_in(one.unit.bench.flash.image), before, one.view.game.state


STORED = [
    "cards.a",
    "cards.b",
    "settings.a",
    "settings.b",
    "banking/head.a",
    "banking/head.b",
    "history/banking-0-0",
    "history/banking-0-setup.a",
    "history/banking-0-setup.b",
]


def flipped(data, at, mask):
    return data[:at] + bytes([data[at] ^ mask]) + data[at + 1 :]


def test_those_are_all_the_stored_files():
    assert sorted(played()[0]) == sorted(f"data/{name}" for name in STORED)


@pytest.mark.parametrize("name", STORED)
def test_a_flip_of_any_byte_is_noticed_by_the_store(name):
    from tapbank.host_sim.storage.backups import Saved

    files, before, after = played()
    contents, rng = MemoryFiles.among(files).contents, random.Random(0)
    for at in range(len(contents[name])):
        saved = Saved(MemoryFiles(contents | {name: flipped(contents[name], at, 1 << rng.randrange(8))}))
        journal = saved.journals["banking"]
        journal.batch(0), journal.batch(1)
        assert saved.damaged() == [name]
        assert journal.head.state == after or ("head" in name and journal.head.state == before)
        assert (len(saved.tags.cards()), saved.settings.value["sound"]) == (81, "quiet")


@pytest.mark.parametrize("name", STORED)
def test_the_unit_says_so_keeps_the_file_and_plays_on(new_unit, name, runtime):
    files, before, after = played()
    data = files[f"data/{name}"]
    kinds = [flipped(data, len(data) // 3, 0xFF)] + [flipped(data, 2, 2), b"", data[:-1]] * (runtime == "cpython")
    for bad in kinds:
        one = new_unit(image=images.make(files | {f"data/{name}": bad}), runtime=runtime)
        assert one.view.game.state in (before, after)
        if name == "history/banking-0-0":  # read only when it is needed
            one.run("choose history; press up; " + ("press up;" * 20 if bad == data[:-1] else ""))
        one.run('expect screen "damaged"; press ok; press back; wait 4s; choose go; tap car; power off; power on')
        assert not one.view.notice
        kept = {path: data for path, data in images.files_in(one.unit.bench.flash.image).items() if "damaged/" in path}
        assert list(kept.values()) == [bad]


def test_undo_stops_at_a_damaged_archive_with_the_right_balance(new_unit):
    files = played()[0]
    one = new_unit(image=images.make(files | {"data/history/banking-0-0": b"x"}))
    one.run(
        "choose undo; press ok;" * 7 + 'expect screen "damaged"; press ok; choose undo; expect screen "nothing to undo"'
    )
    one.run(
        f"expect cash jet {1500 + 200 * 38}; choose go; tap jet; power off; power on; expect cash jet {1500 + 200 * 39}"
    )


def test_with_every_file_damaged_the_unit_starts_and_says_so(new_unit):
    files = {path: flipped(data, 12, 1) for path, data in played()[0].items()}
    one = new_unit(
        'expect screen "damaged"; press ok; press ok; press ok; expect screen "Learn card 1"; wait 4s',
        image=images.make(files),
    )
    assert not one.run("power off; power on").view.notice


@pytest.mark.parametrize("name", ["banking/head.a", "settings.b", "cards.a"])
def test_newer_data_is_left_untouched(new_unit, name, runtime):
    files = dict(played()[0])
    files[f"data/{name}"] = as_newer(files[f"data/{name}"])
    one = new_unit('expect screen "newer version"; press ok', image=images.make(files), runtime=runtime)
    changes = {"b": START, "s": "choose settings flip on", "c": "choose cards learn-one car; tap car"}
    one.run(changes[name[0]] + '; expect screen "newer version"; press ok; wait 10s; expect screen "NOT SAVED"')
    assert images.files_in(one.unit.bench.flash.image) == files


def break_flash(one, cause):
    if cause == "too flat":
        one.probe("loop._warned = True")
        one.parts.cells = 2.4
    else:
        one.unit.bench.flash.error = {"full": 28, "failing": 5}[cause]


@pytest.mark.parametrize("cause", ["full", "failing", "too flat"])
def test_an_unsaved_transaction_is_never_shown_as_saved(new_unit, cause, runtime):
    one = new_unit(START, runtime=runtime)
    break_flash(one, cause)
    image = bytes(one.unit.bench.flash.image)
    one.run(
        f'{BUY}; expect screen "Not saved"; expect screen "{cause}"; tap boat; '
        "expect refused; press back; expect deed 1 unowned"
    )
    one.run(
        f'{BUY}; press ok; expect deed 1 car 1; expect screen "NOT SAVED"; '
        'tap deed 1; tap boat; expect screen "NOT SAVED"'
    )
    one.run('choose undo; press ok; expect cash boat 1500; wait 10s; expect screen "NOT SAVED"')
    assert one.unit.bench.flash.image == image
    one.parts.cells = None
    assert not one.run("fault none; wait 5s").view.unsaved
    one.run("power off; power on; expect deed 1 car 1; expect cash boat 1500")


def test_a_flash_that_is_really_full(new_unit, runtime):
    image = images.make(with_cards_learned().by_full_path(), 14)
    image = bytes(new_unit(f"{START}; {BUY}", image=image).unit.bench.flash.image)
    one = new_unit(image=images.replace(image, {"filler": bytes(5 * 4096)}), runtime=runtime)
    saved = 0
    while "Not saved" not in one.run("press down; tap jet").screen:
        saved += 1
        assert saved < 100
    one.run(f'expect screen "full"; power off; power on; expect cash jet {1500 + 200 * saved}')


def test_past_the_limit_the_oldest_receipts_go_and_the_flash_stops_growing():
    files = MemoryFiles()
    journal = Journal(files, "banking")
    journal.value = journal.started(b"", bytes(4))
    sizes = []
    for number in range(1, 12_001):
        journal.value = journal.recorded(b"note", number.to_bytes(4, "little"))
        journal.write(journal.value)
        while journal.tidy():
            pass
        while journal.needs_clearing():
            journal.is_cleared = not EarlierGames(journal).clear_one()
        sizes.append(len(files.contents))
    assert max(sizes[11_000:]) == max(sizes[:11_000]) <= 55
    journal = Journal(files, "banking")
    assert journal.entry(12_000 - HISTORY_LIMIT + 1)[2] == (12_000 - HISTORY_LIMIT + 1).to_bytes(4, "little")
    assert journal.entry(12_000 - HISTORY_LIMIT - 40) is None
    for _ in range(HISTORY_LIMIT):
        journal.value = journal.undone()
    assert (journal.head.state, journal.damaged) == ((12_000 - HISTORY_LIMIT).to_bytes(4, "little"), [])


def test_a_restore_that_was_cut_between_its_renames_leaves_the_old_data():
    files = {path.replace("data/", "data.old/"): data for path, data in played()[0].items()}
    with cuts.started(images.make(files | {"data.new/cards.a": b""})) as unit:
        assert unit.view().game.state == played()[2]


def test_the_wizard_and_a_guided_landing_say_that_they_are_not_saved(new_unit):
    new_unit('fault flash full; tap car; press ok; tap helicopter; expect screen "Not saved"', image=images.make({}))
    new_unit(
        f'choose guided; {START}; fault flash full; roll 1 2; press ok; expect at car 3; expect screen "NOT SAVED"'
    )


def test_damage_is_told_before_a_missing_reader(new_unit):
    image = images.make(played()[0] | {"data/cards.a": b""})
    new_unit(
        'expect screen "damaged"', image=image, before_power=lambda made: setattr(made.parts.reader, "absent", True)
    )
