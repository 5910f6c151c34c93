"""A crash or a hang costs one restart and no data."""

import pytest
from helpers import START

from tapbank.host_sim.script.runner import Failed
from tapbank.host_sim.storage import images
from tapbank.store import crash_log
from tapbank.tools.dev.bench import recording
from tapbank.tools.device import build

BOUGHT = START + "; tap deed 1; tap car"


def log_of(one):
    return images.files_in(one.unit.bench.flash.image).get("data/crash.log", b"").decode()


def test_an_exception_costs_one_restart(new_unit, runtime):
    one = new_unit(BOUGHT + "; tap deed 1", runtime=runtime)
    one.probe("from tapbank.banking.rules import actions\nactions.shift_level = None")
    one.player.tap(2)
    assert one.unit.restarts == 1
    assert "TypeError" in log_of(one)
    one.run('expect cash boat 1500; expect screen "Car buys"; tap deed 1; tap boat; expect cash boat 1430')


def test_running_out_of_memory_costs_one_restart_and_is_logged(new_unit):
    one = new_unit(BOUGHT, runtime="micropython")
    one.probe("def fill():\n    loop.kept = None\n    while True: loop.kept = [loop.kept]\nloop.step = fill")
    one.unit.wait(100)
    assert (one.unit.restarts, "MemoryError" in log_of(one)) == (1, True)
    one.run("expect deed 1 car 1")


def test_a_script_reports_a_crash_in_the_middle_of_a_command(new_unit):
    one = new_unit(BOUGHT)
    one.probe("from tapbank.setup import picker\npicker.pick = None")
    with pytest.raises(Failed, match="(?s)expected no crash.*TypeError"):
        one.run("choose pick deed")


def test_a_hang_costs_one_restart(new_unit, runtime):
    one = new_unit(BOUGHT, runtime=runtime)
    one.probe("import time\ndef hang():\n    while True: time.sleep_ms(10); time.ticks_ms()\nloop.step = hang")
    one.unit.wait(9000)
    assert one.unit.restarts == 1
    assert "hung" in log_of(one)
    one.run("expect deed 1 car 1; power off; power on")
    assert log_of(one).count("hung") == 1


def test_the_log_is_bounded_and_crashes_far_apart_do_not_add_up(new_unit):
    one = new_unit(BOUGHT)
    for _ in range(30):
        one.probe("loop.step = None")
        one.unit.wait(6000)
    assert one.unit.restarts == 30
    assert len(log_of(one)) == crash_log.LIMIT
    one.run("expect playing")


def test_a_crash_at_every_start_ends_at_the_repl_with_the_watchdog_stopped(new_unit, runtime):
    one = new_unit(modules={"own_edition": "1 / 0"}, runtime=runtime)
    one.unit.wait(30_000)
    one.unit.bench.sleep_us(1)
    assert one.unit.restarts == 4
    assert one.unit.view() is None
    assert "cannot start" in one.unit.bench.console[-1]
    assert "ZeroDivisionError" in log_of(one)


def test_a_game_that_crashes_the_start_is_set_aside_and_kept(new_unit):
    from tapbank.host_sim.storage.data import MemoryFiles
    from tapbank.store.journal import Journal

    files = MemoryFiles.in_image(new_unit(BOUGHT).unit.bench.flash.image)
    journal = Journal(files, "banking")
    journal.head.state = b"\xff" + journal.head.state[1:]
    journal.write(journal.head)
    one = new_unit('expect screen "would not open"; press ok; ' + START, image=images.make(files.by_full_path()))
    assert one.unit.restarts == 2


@pytest.mark.emulator
def test_on_the_stock_image_a_crash_at_every_start_ends_at_the_repl(either_uf2):
    from tapbank.host_sim.bench.emulator import Emulator

    main_loop = build.built_name("app_main_loop").replace(".", "/") + ".mpy"
    image = recording.with_firmware(images.make({}), {main_loop: b"broken"}, either_uf2)
    pico = Emulator(either_uf2, image, recording.board_of(either_uf2)[0])
    assert pico.wait_until(lambda: pico.serial.endswith(b">>> "), 5000)
    pico.wait(10_000)
    assert pico.restarts == 4
    assert pico.ask("print(open('/data/crash.log').read().count('ValueError'))") == "4"
