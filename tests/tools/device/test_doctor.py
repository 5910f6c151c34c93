"""`tapbank doctor`: its checks on the simulator's parts, and the whole command on the stock images."""

import ast
import functools
import re

import pytest
from helpers import PARTS, tapbank

import boards
from tapbank.host_sim import profiles
from tapbank.host_sim.bench.chips.tag import Tag
from tapbank.host_sim.bench.cpus.micropython import MicroPython
from tapbank.host_sim.bench.emulator import Emulator
from tapbank.host_sim.profiles import libraries
from tapbank.host_sim.storage import data, images
from tapbank.tools.dev.bench import recording
from tapbank.tools.device import build
from tapbank.tools.doctor import examination
from tapbank.tools.doctor.parts import Parts
from tapbank.tools.doctor.report import Report

unix_board = boards.unix_board
source = functools.cache(examination.onboard_source)


def test_what_is_sent_needs_no_tapbank_on_the_pico():
    assert re.findall(r"(?:from|import) tapbank.*", source()) == []


def examined(one, settings=(), press=None, ask=None):
    """The lines and the number of faults, with the real onboard code on the simulated parts."""
    lines, report = [], Report(lambda line: lines.append(" ".join(line.split())))
    one.probe(
        f"import machine\nmachine.mem32[0x4005B000] = 1 << 30\nloop.doctor = {{}}\nexec({source()!r}, loop.doctor)"
    )

    def call(function, *values):
        return ast.literal_eval(one.probe(f"result = repr(loop.doctor[{function!r}](*{values!r}))"))

    parts = Parts(call, one.parts.profile, dict(settings), report)
    parts.supply()
    parts.panel()
    if parts.reader():
        parts.tag(ask)
    parts.buttons(press)
    return "\n".join(lines), report.faults


def test_sound_parts_have_no_fault(new_unit, runtime, monkeypatch):
    # On a Pico the doctor has the heap to itself. Here the firmware stays in memory, so it gets a second heap's worth.
    monkeypatch.setattr(MicroPython, "heap_kb", 2 * MicroPython.heap_kb)
    said, faults = examined(new_unit("place car", runtime=runtime, panel="sh1106"))
    assert faults == 0
    for line in ("4.8 V", "SH1106 at 3C", "version 92", "within 5 ms", "normal 100, high 100", "normal is recommended"):
        assert line in said


BROKEN = {
    "MISO GP16": lambda parts: parts.cut_wires.add(16),
    "RST to GP20": lambda parts: parts.cut_wires.add(20),
    "SDA GP4, SCL GP5. Are": lambda parts: parts.cut_wires.add(5),
    "SCL GP5 for a short": lambda parts: setattr(parts.panel, "times_out", True),
    "GP29 floats": lambda parts: setattr(parts, "cells", 2.1),
    "GP12 for a short": lambda parts: parts.pressed.add(12),
    "Reader gain, high": lambda parts: vars(parts.reader).update(stickers_from_gain=5, errors_from_gain=7),
    "No gain reads it well": lambda parts: setattr(parts.reader, "noise", 0.2),
    "wakes too slowly": lambda parts: setattr(parts.reader, "wake_us", 25_000),
}


@pytest.mark.parametrize("cure", BROKEN)
def test_a_broken_part_is_one_fault_with_its_cure(new_unit, cure):
    one = new_unit("place car")
    BROKEN[cure](one.parts)
    said, faults = examined(one)
    assert (faults, cure in said) == (1, True), said


def test_what_the_settings_or_the_profile_allow_for_is_no_fault(new_unit):
    one = new_unit("place car")
    BROKEN["GP29 floats"](one.parts)
    BROKEN["Reader gain, high"](one.parts)
    assert examined(one, {"gauge": "off", "gain": "high"})[1] == 0
    for name, line in (("no-rst.py", "with no RST wire"), ("one-spi-bus.py", "DC GP21")):
        said, faults = examined(new_unit(profile=profiles.load(PARTS / name)))
        assert (faults, line in said, "none answers" in said) == (0, True, True)


def test_a_reader_that_reads_only_its_own_card_does_not_pass(new_unit):
    one = new_unit("place car")
    one.parts.reader.stickers_from_gain = 8
    said, faults = examined(one, ask=lambda _request: None)
    assert (faults, "change the reader" in said) == (1, True)
    assert "That is no sticker" in examined(new_unit("place tag 11223344"))[0]


def test_each_button_is_asked_for(new_unit):
    one = new_unit()
    bench, wired = one.unit.bench, iter((10, 12, None, 13))

    def press(_request):
        if pin := next(wired):
            bench.clock.after(500_000, lambda: bench.set_button(pin, True))
            bench.clock.after(700_000, lambda: bench.set_button(pin, False))

    said, faults = examined(one, press=press)
    assert faults == 2 and "Down came in on GP12\nDown belongs on GP11" in said and "wires to GP12 and GND" in said


def test_another_board_is_a_fault_and_none_is_exit_2(unix_board):
    unix_board.put({"data/crash.log": b"Tapbank crashed: \x1b[2JValueError\n"})
    before, done = unix_board.files(), tapbank("doctor", "--port", unix_board.port)
    assert done.returncode == 1 and "no Raspberry Pi Pico" in done.stdout and "?[2JValueError" in done.stdout
    assert unix_board.files() == before
    assert tapbank("doctor", "--port", unix_board.root / "none").returncode == 2


@pytest.mark.emulator
def test_a_sound_unit_passes_on_the_stock_image_and_starts_again_unchanged(either_uf2):
    profile, blocks = recording.board_of(either_uf2)
    files = build.files(libraries.modules_for(profile)) | data.with_cards_learned().by_full_path()
    pico = Emulator(either_uf2, image := images.make(files, blocks), profile)
    pico.parts.reader.place(Tag(data.sticker(0)))
    pico.wait(1200)
    said = boards.over_a_socket(pico, "doctor")
    print(said)
    assert "No faults found" in said and "normal 100" in said and "SSD1309 at 3C" in said
    pico.parts.lose_power()
    assert pico.wait_until(lambda: pico.restarts == 1 and any(pico.pixels()), 3000) and pico.file_system() == image


@pytest.mark.emulator
def test_broken_parts_are_named_on_a_pico_with_no_tapbank(either_uf2):
    profile, blocks = recording.board_of(either_uf2)
    pico = Emulator(either_uf2, images.make({}, blocks), profile)
    pico.parts.cut_wires |= {5, 16}
    pico.parts.pressed.add(13)
    pico.wait(500)
    said = boards.over_a_socket(pico, "doctor", code=1)
    assert [line for line in ("not installed", "SCL GP5", "MISO GP16", "GP13", "found: 3") if line not in said] == []
