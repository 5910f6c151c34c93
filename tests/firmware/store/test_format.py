"""Format 2: the way there from format 1, and the room that it leaves."""

import itertools
import random

import cuts
import pytest
from helpers import START, format_1_files

from tapbank import cards
from tapbank.host_sim.storage import images
from tapbank.host_sim.storage.data import MemoryFiles
from tapbank.inputs import STRANGER
from tapbank.store import entries, frames
from tapbank.store.journal import Journal
from tapbank.store.settings import Settings
from tapbank.store.tags import UID_LENGTHS, Tags, pack_tags

OLD = images.make(format_1_files(), cuts.BLOCKS)


def formats(image):
    files = MemoryFiles.in_image(image).contents
    return {data[2] for name, data in files.items() if not name.startswith("history/")}


def test_an_idle_unit_moves_format_1_to_format_2_and_remembers_the_same(runtime):
    with cuts.started(OLD, runtime) as unit:
        before = unit.probe("run", cuts.REMEMBERED)
        unit.wait(2000)
        image = bytes(unit.bench.flash.image)
    assert (formats(OLD), formats(image)) == ({1}, {frames.FORMAT})
    with cuts.started(image, runtime) as unit:
        unit.wait(2000)
        assert cuts.survives(unit, [before])
        assert unit.bench.flash.image == image


@pytest.mark.parametrize("script", ["wait 2s", "press down; tap car; choose settings flip on; wait 2s"])
def test_the_migration_survives_a_cut_at_any_flash_operation_and_then_finishes(script):
    with cuts.started(OLD, "micropython") as unit:
        operations = cuts.record(unit, script)
    count = 0
    for count, (image, allowed) in enumerate(cuts.cut_images(OLD, operations), 1):
        with cuts.started(image, "micropython" if count % 20 == 0 else "cpython") as unit:
            assert cuts.survives(unit, allowed), count
            unit.wait(1000)
            assert cuts.survives(unit, allowed) and formats(unit.bench.flash.image) == {frames.FORMAT}, count
    print(f"{count} cuts survived")
    assert count > 24


def test_a_unit_that_cannot_write_plays_from_format_1_and_leaves_it_whole(new_unit):
    one = new_unit(image=OLD, before_power=lambda unit: setattr(unit.bench.flash, "error", 28))
    one.run("wait 5s; expect cash car 2080")
    assert (one.unit.bench.flash.image, one.view.notice, one.view.unsaved) == (OLD, False, False)
    assert formats(one.run("fault none; wait 6s").unit.bench.flash.image) == {frames.FORMAT}


def test_any_card_number_and_any_text_is_kept():
    files = MemoryFiles()
    tags = {
        card.to_bytes(length, "big"): card
        for card, length in zip((0, 64, 300, cards.LIMIT - 1), (4, 7, 10, 7), strict=True)
    }
    Tags(files).write(pack_tags(tags))
    Settings(files).write({"name": "Å=se"})
    assert (Tags(files).cards(), Settings(files).value) == (tags, {"name": "Å=se"})


def test_a_tag_is_found_only_by_its_whole_uid():
    chance, tags = random.Random(1), Tags(MemoryFiles())
    for _ in range(200):
        uids = [bytes(chance.choices((1, 2, 5), k=chance.choice(UID_LENGTHS))) for _ in range(60)]
        learned = {uid: chance.choice((0, 1, 64, 65, 320)) for uid in uids[:30]}
        tags.value = pack_tags(learned)
        assert [tags.card_of(uid) for uid in uids] == [learned.get(uid, STRANGER) for uid in uids]


def test_a_card_of_a_game_that_this_version_lacks_is_unknown_and_stays_learned(new_unit):
    files = MemoryFiles.in_image(new_unit().unit.bench.flash.image)
    tags = Tags(files)
    tags.write(tags.learned(b"\1\2\3\4", 300))
    one = new_unit(f'{START}; tap tag 01020304; expect screen "Unknown card"', image=images.make(files.by_full_path()))
    one.run("choose cards learn-one car; tap tag 05060708; wait 2s")
    assert Tags(MemoryFiles.in_image(one.unit.bench.flash.image)).cards()[b"\1\2\3\4"] == 300


def test_a_state_may_grow_and_shrink_and_every_step_is_undone_exactly():
    files, rng = MemoryFiles(), random.Random(0)
    states = [bytes(rng.choices((0, 1, 255), k=rng.choice((0, 1, 40, 41, 250)))) for _ in range(130)]
    journal = Journal(files, "any")
    journal.value = journal.started(b"", states[0])
    for state in states[1:]:
        journal.value = journal.recorded(b"\xff\1", state)
        journal.tidy()
    journal.write(journal.value)
    journal = Journal(files, "any")
    assert [entry[1:] for _, entry in journal.entries()][1:] == list(itertools.pairwise(states))
    for state in reversed(states[:-1]):
        journal.value = journal.undone()
        assert journal.head.state == state


@pytest.mark.parametrize(("fields", "seconds"), [(bytes(10), 0), (bytes(10) + b"\7\0\0\0", 7), (bytes(200), None)])
def test_a_head_reads_missing_fields_as_zero_and_leaves_unknown_ones_untouched(fields, seconds):
    body = bytes([len(fields)]) + fields + b"".join(entries.pack_entries(b"state", []))
    journal = Journal(MemoryFiles({"any/head.a": frames.pack(1, body)}), "any")
    assert (journal.value and journal.value.seconds, journal.newer) == (seconds, seconds is None)


@pytest.mark.parametrize("size", [1, 7, 256, 10_000])
def test_frames_and_entries_are_read_from_pieces_of_any_size(size):
    chance = random.Random(size)
    states = [chance.randbytes(30) for _ in range(6)]
    made = [entries.make_entry(b"TB" * at, *pair) for at, pair in enumerate(itertools.pairwise(states))]
    whole = [frames.pack(number, b"".join(entries.pack_entries(states[-1], made))) for number in range(3)]
    for hit in (None, *chance.sample(range(len(whole[0]) * 3), 20)):
        data = bytearray(b"".join(whole))
        if hit is not None:
            data[hit] ^= 0x40
        found = dict(frames.each(bytes(data[at : at + size]) for at in range(0, len(data), size)))
        assert list(found) == [number for number in range(3) if hit is None or hit // len(whole[0]) != number]
        assert all(entries.unpack_entries(body) == (states[-1], made) for body in found.values())
