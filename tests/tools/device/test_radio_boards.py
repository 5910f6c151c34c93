"""An emulated Pico W with our UF2, which holds the plain Pico's MicroPython."""

import pytest
from helpers import ROOT, START

import boards
from boards import firmware_for, over_a_socket
from tapbank.host_sim import profiles
from tapbank.host_sim.bench.emulator import Emulator
from tapbank.host_sim.storage import backups, data, images
from tapbank.tools.dev.bench import recording
from tapbank.ui import sounds

pytestmark = pytest.mark.emulator
command = boards.command
PICO_W = profiles.load("pico-w")
BACKUP = ROOT / "tests" / "format-2" / "backup.json"
OWN_PROFILE = PICO_W.module_source().replace("PIEZO = 15", "PIEZO = 14")


def pico_w(stock, files):
    pico = Emulator(stock, images.make(files, recording.board_of(stock)[1]), PICO_W)
    pico.wait(1200)
    return pico


@pytest.mark.parametrize("source", [PICO_W.module_source(), OWN_PROFILE], ids=["built in", "own"])
def test_it_has_the_backups_game_and_saves_nothing_on_flat_cells(stock_uf2, new_unit, command, tmp_path, source):
    (tmp_path / "mine.py").write_text(source)
    profile = profiles.load(tmp_path / "mine.py")
    simulated = new_unit(START + "; wait 5s", profile=profile)
    saved = backups.Saved(data.MemoryFiles.in_image(simulated.unit.bench.flash.image))
    (tmp_path / "unit.json").write_bytes(backups.dump(saved))
    flags = ("--board", tmp_path / "mine.py", "--backup", tmp_path / "unit.json", "--micropython", stock_uf2)
    command("uf2", tmp_path / "unit.uf2", *flags)
    pico = Emulator(tmp_path / "unit.uf2", profile=profile)
    pico.parts.cells = simulated.parts.cells = 3.4
    simulated.run("power off; power on")
    assert pico.wait_until(lambda: pico.pixels() == simulated.unit.pixels(), 4000), "the game, with the gauge"
    pico.parts.cells = simulated.parts.cells = 2.4
    before = pico.file_system()
    simulated.run('tap deed 1; tap car; expect screen "too flat"')
    for card in (8, 0):
        pico.tap(data.sticker(card))
    assert pico.pixels() == simulated.unit.pixels() and pico.file_system() == before
    assert not pico.radio_started and not pico.restarts


def test_a_missing_panel_is_sounded_and_the_gauges_pin_stays_high(stock_uf2):
    pico = Emulator(stock_uf2, images.make(firmware_for("pico-w")), PICO_W)
    pico.parts.panel.absent = True
    assert pico.wait_until(lambda: b"OLED does not answer" in pico.serial, 3000)
    assert not pico.wait_until(lambda: not pico.parts.outputs[25], 2200, step_ms=100)
    assert [pitch for _, pitch in pico.parts.tones if pitch] == pytest.approx([sounds.ALARM[0]] * 3, rel=0.01)


def test_flash_finds_the_radio_when_the_profile_is_lost(stock_uf2):
    pico = pico_w(stock_uf2, firmware_for("pico-w") | {"board_profile.mpy": b"junk"})
    said = over_a_socket(pico, "flash")
    assert "a Pico W, whose" in said and "Using the profile pico-w" in said and "tapbank uf2" not in said
    assert images.files_in(pico.file_system()) == firmware_for("pico-w")


def test_flash_refuses_a_plain_picos_profile(stock_uf2):
    said = over_a_socket(pico_w(stock_uf2, {}), "flash", "--board", "pico", code=2)
    assert "is a Pico W. Nothing was copied" in said


def test_doctor_finds_no_fault(stock_uf2):
    said = over_a_socket(pico_w(stock_uf2, firmware_for("pico-w")), "doctor")
    assert [part for part in ("a Pico W, whose", "pico-w. For other", "4.8 V") if part not in said] == []


def test_doctor_names_a_plain_picos_profile_as_the_one_fault(stock_uf2):
    said = over_a_socket(pico_w(stock_uf2, firmware_for("pico")), "doctor", code=1)
    assert "cannot measure its cells" in said and "Faults found: 1" in said


@pytest.mark.parametrize(("less_kb", "recommended"), [(9, False), (11, True)])
def test_our_uf2_is_recommended_only_below_the_tested_heap(stock_w_uf2, less_kb, recommended):
    pico = pico_w(stock_w_uf2, {"boot.py": f"taken = bytearray({less_kb * 1024})".encode()})
    assert ("tapbank uf2 --board pico-w --backup" in over_a_socket(pico, "doctor")) == recommended


def test_restore_refuses_a_backup_that_does_not_fit_before_it_writes(stock_w_uf2):
    pico = pico_w(stock_w_uf2, {"filler": bytes(208 * 4088)})
    before = pico.file_system()
    assert "does not fit in the Pico's flash" in over_a_socket(pico, "restore", BACKUP, code=2)
    assert pico.file_system() == before
