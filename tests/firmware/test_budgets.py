"""The gains of tools/dev/bench/README.md, guarded by counts that do not depend on time."""

import inspect
import statistics
import sys
from pathlib import Path

import pytest
from helpers import ROOT, START, Rig

from tapbank.host_sim import profiles
from tapbank.host_sim.profiles import libraries
from tapbank.host_sim.storage import images
from tapbank.tools.dev.bench import long_game, recording
from tapbank.tools.device import build


def test_an_empty_poll_takes_few_register_accesses_and_a_quarter_of_the_field(new_unit):
    one = new_unit(START + "; wait 1s")
    reader = one.parts.reader
    accesses, field, bus = reader.accesses, reader.field_us(), one.parts.panel.bus_bytes
    one.run("wait 10s")
    assert (reader.accesses - accesses) / (10_000 / 25) <= 14
    assert (reader.field_us() - field) / 10e6 <= 0.245
    assert one.parts.panel.bus_bytes - bus <= 200


@pytest.mark.parametrize("opening", ["", "tap deed 1", "place car"])
def test_the_idle_loop_allocates_nothing(new_unit, opening):
    one = new_unit(f"{START}; {opening}; wait 4s", runtime="micropython")
    counting = """
import gc
def count():
    before = gc.mem_alloc()
    for _ in range(400):
        step()
    return gc.mem_alloc() - before
result = count()
"""
    accesses = one.parts.reader.accesses
    assert one.probe(counting) == 0
    assert one.parts.reader.accesses - accesses > 500


def test_bus_bytes_a_screen_and_erases_a_save_in_a_whole_game():
    one = Rig()
    panel, sent = one.parts.panel, []
    for line in (ROOT / "scenarios" / "whole-game.tap").read_text().splitlines():
        before = panel.bus_bytes
        one.run(line)
        if line.startswith("tap"):
            sent.append(panel.bus_bytes - before)
    assert statistics.median(sent) <= 1000
    assert one.unit.bench.flash.erases / one.view.game.entries <= 0.25


def test_a_step_in_a_menu_sends_only_what_changed(new_unit):
    one = new_unit(START + "; press down")
    before = one.parts.panel.bus_bytes
    assert one.run("press down").parts.panel.bus_bytes - before <= 60


@pytest.mark.slow
def test_a_long_game_reads_and_writes_no_more_than_a_short_one(new_unit):
    one, costs = new_unit(), []
    for size in (100, 400):
        long_game.grow(one.player, size)
        flash, reads = one.unit.bench.flash, []
        read, pages = flash.read, flash.pages
        flash.read = lambda address, size, read=read, reads=reads: reads.append(size) or read(address, size)
        recording.play(one.player, "power off; power on;" + "choose undo; press ok;" * 25 + "press down; tap car;" * 25)
        flash.read = read
        costs.append((sum(reads), flash.pages - pages))
    assert all(long <= 1.5 * short for short, long in zip(*costs, strict=True))


@pytest.mark.slow
def test_memory_stays_flat(new_unit):
    one, free = new_unit(runtime="micropython"), []
    for size in (45, 165):
        long_game.grow(one.player, size)
        free.append(one.probe(long_game.FREE_HEAP))
    assert free[0] - free[1] < 6000  # the archive's one cached file varies by this much


def test_the_archive_is_read_and_written_a_batch_at_a_time(new_unit):
    """A Pico W has no room for a whole file of ten."""
    one, sizes = new_unit(), []
    long_game.grow(one.player, 55)

    def note(frame, event, value):
        if event == "return" and isinstance(value, bytes) and "store" in Path(frame.f_code.co_filename).parts:
            sizes.append(len(value))

    sys.setprofile(note)
    try:
        long_game.grow(one.player, 75)
        one.run('choose history; press up; expect screen "starts"')
    finally:
        sys.setprofile(None)
    stored = images.files_in(one.unit.bench.flash.image)["data/history/banking-0-0"]
    assert 100 < max(sizes) < len(stored) * 0.6


def test_only_what_is_used_is_loaded(new_unit):
    loaded = " ".join(
        new_unit(START + "; tap deed 1; tap car; power off; power on; wait 1s").probe(
            "import sys; result = list(sys.modules)"
        )
    )
    assert "banking.dialogues.landing" in loaded
    assert [
        part for part in ("bridge.play", "program", "lobby", "guided", "self_test", "results") if part in loaded
    ] == []


def test_a_feature_is_freed_with_all_that_it_brought(new_unit, runtime):
    one = new_unit(runtime=runtime)
    modules = "import sys; result = sorted(name for name in sys.modules if name.startswith('tapbank'))"
    before = one.run("expect lobby").probe(modules)
    one.run("choose self-test; press back; choose settings language no; choose cards identify; press back")
    one.run(f"choose guided; {START}; choose end-game; press ok; press ok; choose new-game; press ok")
    assert one.run("choose bridge; press back").probe(modules) == before


def test_the_build_is_main_and_precompiled_modules():
    files = build.files(libraries.modules_for(profiles.load()))
    assert [name for name in files if not name.endswith(".mpy")] == ["main.py"]
    assert all(data[:2] == b"M\6" for name, data in files.items() if name != "main.py")


def stack_at(frame):
    """On the stock images a generator takes 200 bytes of the 8 KB stack, and a function about 250."""
    calls = []
    while frame and "firmware" in Path(frame.f_code.co_filename).parts:
        calls.append(frame.f_code)
        frame = frame.f_back
    in_c = 1500 * bool(calls and calls[0].co_name in ("write", "keep"))  # littlefs, or an import
    size = in_c + sum(200 if code.co_flags & inspect.CO_GENERATOR else 250 for code in calls)
    return size, [code.co_name for code in calls]


def test_the_deepest_dialogues_leave_room_on_the_stack(new_unit):
    one = new_unit(
        "choose own-dice rules starting-cash 500 tap-bids auction 3 done; tap car; tap boat; tap jet; press ok"
    )
    one.run("roll 1 2; tap car; choose correct cash; tap car; amount 0; roll 4 5; roll 4 5; roll 3 5")
    seen, leaves = [], ("get", "keep", "run_text", "read", "write")
    sys.setprofile(lambda frame, *_: frame.f_code.co_name in leaves and seen.append(stack_at(frame)))
    try:
        one.run("pick event boom-town; tap deed 5; press ok; pick car; wait 4s; expect owes car 20")
        one.run("choose correct deed; pick deed 9; pick boat; choose level-2; press back")
        one.run("tap event boom-town; tap deed 5; press ok; tap car; wait 4s; pick deed 2; expect deed 5 car 1")
        one.run("tap deed 8; pick boat; choose join; pick cat; choose cards learn-one; pick dog; tap tag 11223344")
        one.run("press back; choose settings sound quiet; choose end-game; press ok; press ok; choose rematch")
    finally:
        sys.setprofile(None)
    size, calls = max(seen)
    assert 3000 < size <= 5600, calls  # main.py, the interpreter and a button's interrupt take the rest


def test_counting_the_statistics_shows_its_progress_and_back_leaves_it(new_unit):
    one, shown = new_unit(), []
    long_game.grow(one.player, 230)
    winner = one.run("choose end-game; press ok").view.lines()

    def watch(then=lambda: None):
        if (view := one.unit.view()).moving and view.lines()[1] not in shown:
            shown.append(view.lines()[1])
            then()

    def press_back():
        one.unit.set_button("back", True)

    one.unit.after_step = lambda: watch(press_back)
    assert one.run("press ok").view.lines() == winner and len(shown) < 3
    one.unit.set_button("back", False)
    one.unit.after_step = watch
    assert one.run("wait 1s; press ok; wait 1s").view.lines() != winner
    assert shown == ["Counting: 8%", "Counting: 41%", "Counting: 75%"]
