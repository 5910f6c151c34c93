"""The build on the stock images for the Pico and the Pico W, in the emulator."""

import dataclasses
import re
import statistics

import pytest
from helpers import PARTS

from tapbank import cards
from tapbank.host_sim import profiles
from tapbank.host_sim.bench.chips.tag import Tag
from tapbank.host_sim.bench.emulator import Emulator
from tapbank.host_sim.profiles import libraries
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import Simulator
from tapbank.host_sim.storage import data, images
from tapbank.tools.dev.bench import baseline, cases, computers, matrix, recording, replay, worst
from tapbank.tools.dev.bench.heap import HeapWatch
from tapbank.tools.device import build

pytestmark = pytest.mark.emulator

WHOLE_GAME = """
choose rules starting-cash 500 done
tap car; tap boat; press ok
tap deed 22; tap car
tap deed 5; tap boat
tap deed 22; tap boat; expect cash boat 80
tap deed 22; tap boat; expect winner car; expect wealth boat 0
press ok
"""


def test_a_whole_banking_game_shows_the_simulators_screens(either_uf2):
    pico = replay.Replay(either_uf2, replay.record(WHOLE_GAME)).run().pico
    saved = images.files_in(pico.file_system())
    assert any(path.startswith("data/banking/") for path in saved) and "data/crash.log" not in saved
    assert pico.restarts == 0 and not pico.radio_started


CLASSIC_GAME = """
tap deed 28; tap boat; tap deed 28; tap car; press ok
tap deed 2; tap car; press ok; expect deed 2 car 1
choose trade; tap car; tap boat; tap deed 28; press ok; press ok; press ok; expect deed 28 car 0
tap deed 22; tap boat; press ok; expect bankrupt boat; expect playing
"""


def test_classic_in_millions_shows_the_simulators_screens_on_a_pico_w(stock_w_uf2):
    before = "choose settings language no classic rules scale 10000 done;"
    before += "".join(f"tap {token};" for token in cards.TOKENS) + "press ok; tap deed 1; tap car; tap deed 2; tap car;"
    before += "choose correct deed; tap deed 22; tap jet; choose level-5"
    with Simulator() as unit:
        unit.power_on()
        recording.play(Player(unit), before + "; wait 4s")
        start = bytes(unit.bench.flash.image)
    played = replay.Replay(stock_w_uf2, replay.record(CLASSIC_GAME, start)).run()
    print(*worst.figures(played), sep="\n")
    assert min(sample.free for sample in played.heap.samples) >= worst.LEAST_FREE
    assert played.pico.deepest_stack() <= worst.DEEPEST_STACK


@pytest.mark.parametrize("panel", ["at 3D", "missing", "SSD1309", "7-pin SH1106", "on one bus", "no RST"])
def test_it_starts_with_the_parts_that_people_get(either_uf2, panel):
    profile, blocks = recording.board_of(either_uf2)
    other = {"7-pin SH1106": "pico-spi-sh1106", "on one bus": PARTS / "one-spi-bus.py", "no RST": PARTS / "no-rst.py"}
    if panel in other:
        wired = profiles.load(other[panel])
        profile = dataclasses.replace(profile, reader=wired.reader, panel=wired.panel)
    files = build.files(libraries.modules_for(profile)) | data.with_cards_learned().by_full_path()
    pico = Emulator(either_uf2, images.make(files, blocks), profile, "ssd1309" if panel == "SSD1309" else None)
    pico.parts.panel.address = 0x3D if panel == "at 3D" else 0x3C
    pico.parts.panel.absent = panel == "missing"
    if panel == "missing":
        assert pico.wait_until(lambda: b"OLED does not answer" in pico.serial or pico.radio_started, 3000)
        pico.parts.panel.absent = False
    with Simulator() as unit:
        unit.power_on()
        assert pico.wait_until(lambda: pico.pixels() == unit.pixels(), 4000), pico.serial
        Player(unit).tap(0)
        pico.parts.reader.place(Tag(data.sticker(0)))
        assert pico.wait_until(lambda: pico.pixels() == unit.pixels(), 1000) and not pico.restarts


def test_a_glitch_while_it_draws_is_no_press_and_a_bounce_no_second_one(either_uf2):
    tape = replay.record("tap car; tap boat; press ok; tap deed 1")
    played = replay.Replay(either_uf2, dataclasses.replace(tape, steps=tape.steps[:-1])).run()
    pico = played.pico
    for us in range(0, 90_000, 700):
        pico.after(us, lambda: pico.set_button("ok", True))
        pico.after(us + 2, lambda: pico.set_button("ok", False))
    pico.parts.reader.place(Tag(data.sticker(8)))
    pico.wait(200)
    assert pico.pixels() == tape.steps[-1].screen
    for at, ms in enumerate((0, 0.3, 1, 80, 81, 83, 84, 89, 90, 92)):
        pico.after(ms * 1000, lambda at=at: pico.set_button("ok", not at % 2))
    pico.wait(250)
    assert pico.pixels() == replay.record("tap car; tap boat; press ok; tap deed 1; press ok").steps[-1].screen


def test_the_heap_is_read_as_micropython_reports_it(either_uf2):
    profile, blocks = recording.board_of(either_uf2)
    pico = Emulator(either_uf2, images.make({}, blocks), profile)
    heap = HeapWatch(pico)
    pico.wait(500)
    holes = "kept = [bytearray(3000) for _ in range(30)][::2]"
    said = pico.ask(f"import gc, micropython; {holes}; gc.collect(); micropython.mem_info()")
    pico.wait(10)
    free, blocks = map(int, re.search(r"free: (\d+).*max free sz: (\d+)", said, re.DOTALL).groups())
    assert (heap.samples[-1].free, heap.samples[-1].largest) == (free, blocks * 16)


def test_a_picos_file_system_is_refused_for_a_pico_w(stock_w_uf2):
    with pytest.raises(ValueError, match="takes a file system of"):
        Emulator(stock_w_uf2, images.make({}))


def test_the_worst_case_keeps_the_heap_budget_on_a_pico_w(stock_w_uf2):
    played = worst.play(stock_w_uf2, worst.OWN_EDITION)
    print(*worst.figures(played), sep="\n")
    assert played.heap.samples and not played.pico.radio_started
    assert 2000 < played.pico.deepest_stack() <= worst.DEEPEST_STACK and played.started_ms <= worst.SLOWEST_START_MS
    assert [low for low in played.heap.samples if low.free < worst.LEAST_FREE or low.largest < worst.LEAST_BLOCK] == []


def test_a_hard_computer_decides_in_time(stock_uf2):
    """In emulated time, which does not depend on the host."""
    assert 1 < max(ms for _, ms, _ in computers.measure(stock_uf2)) <= computers.SLOWEST_MS


def test_computers_play_in_large_text_on_a_pico_w(stock_w_uf2):
    played = worst.play(stock_w_uf2, worst.COMPUTERS)
    print(*worst.figures(played), sep="\n")
    assert min(sample.free for sample in played.heap.samples) > 8 * 1024


def test_a_long_guided_game_with_a_computer_keeps_the_heap_budget_on_a_pico_w(stock_w_uf2):
    result = matrix.measure(matrix.Run(stock_w_uf2, 1), *cases.record(cases.CASES["guided"]))
    assert len(result.taps) > cases.TAPS * 0.9
    assert result.free >= worst.LEAST_FREE and result.stack <= worst.DEEPEST_STACK


def test_the_baseline_answers_the_benchmarks_tags_on_a_seven_pin_panel(stock_uf2):
    tape, _ = cases.record(cases.CASES["ordinary"], 20)
    figures = baseline.measure(matrix.Run(stock_uf2, matrix.SLOWED, matrix.SEVEN_PIN), tape)
    assert round(figures["field on at home (%)"]) == 100 and figures["erases in 100 saves"] > 0


def test_an_idle_unit_makes_no_garbage(stock_uf2):
    played = replay.Replay(stock_uf2, replay.record("tap car; tap boat; press ok; wait 4s")).run()

    def usually_free():
        """A large call's frame is on the heap for as long as it runs, and most of the time is in one of them."""
        return statistics.mode(played.pico.wait(3) or played.heap.free_now() for _ in range(100))

    before = usually_free()
    played.pico.wait(3000)
    assert usually_free() == before > 0
