"""The build on the stock images for the Pico and the Pico W, in the emulator."""

import re

import pytest

from tapbank.host_sim.bench.emulator import Emulator
from tapbank.host_sim.storage import images
from tapbank.tools.dev.bench import recording, replay, worst
from tapbank.tools.dev.bench.heap import HeapWatch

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


@pytest.fixture(params=["stock_uf2", "stock_w_uf2"])
def either_uf2(request):
    return request.getfixturevalue(request.param)


def test_a_whole_banking_game_shows_the_simulators_screens(either_uf2):
    pico = replay.Replay(either_uf2, replay.record(WHOLE_GAME)).run().pico
    saved = images.files_in(pico.file_system())
    assert any(path.startswith("data/banking/") for path in saved) and "data/crash.log" not in saved
    assert pico.restarts == 0 and not pico.radio_started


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
    played = worst.play(stock_w_uf2)
    assert played.heap.samples and not played.pico.radio_started
    assert [low for low in played.heap.samples if low.free < worst.LEAST_FREE or low.largest < worst.LEAST_BLOCK] == []
