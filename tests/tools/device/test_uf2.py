"""`tapbank uf2`, on small images that are made here, and dragged onto a model of the boot ROM."""

import hashlib

import loopback
import pytest
from helpers import ROOT
from stock_images import BLOCKS, PLACE, RP2040, RP2350, XIP, dragged, image, program

import boards
from boards import firmware_for
from tapbank.host_sim.bench.chips.flash import Flash
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.storage import backups, images
from tapbank.tools.device import stock, uf2

command, web, empty_cache = boards.command, loopback.web, loopback.empty_cache

BACKUP = ROOT / "tests" / "format-2" / "backup.json"
PICO_URL = "/RPI_PICO-20250415-v1.25.0.uf2"


@pytest.fixture
def make(command, tmp_path, monkeypatch, web):
    monkeypatch.chdir(tmp_path)

    def run(data, *flags):
        (tmp_path / "stock.uf2").write_bytes(data)
        return command("uf2", "--micropython", "stock.uf2", *flags)

    return run


def test_the_file_replaces_a_used_picos_program_and_all_its_files(make, tmp_path):
    assert "replaces everything on a Pico, saved cards and games included" in make(image())
    used = bytes(PLACE) + images.make({f"data/{n}": b"old game" * 600 for n in range(30)}, BLOCKS)
    flash = dragged((tmp_path / "tapbank.uf2").read_bytes(), used)
    assert flash.startswith(program()) and len(flash) == len(used)
    assert images.files_in(flash[PLACE:]) == firmware_for()
    assert b"old game" not in flash


def test_its_own_output_serves_as_the_stock_image(make, tmp_path):
    make(image(), "one.uf2", "--board", "pico-spi")
    make((tmp_path / "one.uf2").read_bytes(), "--output", "two.uf2")
    make(image(), "three.uf2")
    assert (tmp_path / "two.uf2").read_bytes() == (tmp_path / "three.uf2").read_bytes()


def test_a_pico_2s_absolute_block_stays_first(make, tmp_path):
    make(given := image(RP2350, board="pico2", blocks=150), "--board", "pico2")
    made = (tmp_path / "tapbank.uf2").read_bytes()
    assert made[:512] == given[:512]
    flash = dragged(made, bytes(PLACE + 150 * 4096), RP2350)
    assert b"RPI_PICO2" in images.files_in(flash[PLACE:])["board_profile.mpy"]


WRONG = {
    "another board, a Pico W": image(board="pico_w"),
    "another board, a Pico 2": image(RP2350, board="pico2"),
    "another board, not for a Raspberry Pi": image(0x68ED2B88),
    "1.24 is too old": image(version="v1.24.1"),
    "not a MicroPython image": image(tag=b"RP"),
    "does not fit": image(blocks=8),
    "cut off": image()[:-512],
    "cut off or damaged": image()[:-1],
    "damaged": image(blocks=5000),
    "not a UF2 file": b"<html>Log in to go on</html>",
    "not a UF2": b"",
}


@pytest.mark.parametrize("said", WRONG)
def test_a_wrong_image_is_named_and_nothing_is_written(make, tmp_path, said):
    with pytest.raises(UserError, match=said):
        make(WRONG[said])
    assert not (tmp_path / "tapbank.uf2").exists()


def test_the_stock_image_is_not_written_over(make, tmp_path):
    with pytest.raises(UserError, match="the MicroPython image itself"):
        make(image(), "stock.uf2")
    assert (tmp_path / "stock.uf2").read_bytes() == image()


def test_any_damaged_byte_gives_an_image_or_a_message():
    good, refused = image(), 0
    for at in range(len(good)):
        try:
            uf2.parse(good[:at] + bytes([good[at] ^ 0x91]) + good[at + 1 :], "image")
        except UserError:
            refused += 1
    assert refused > 5 * 12


def test_the_official_image_is_downloaded_checked_and_cached(command, web, empty_cache, tmp_path, monkeypatch):
    out = tmp_path / "out.uf2"
    with pytest.raises(UserError, match="404"):
        command("uf2", out)
    web.pages[PICO_URL] = image()
    with pytest.raises(UserError, match="does not match its checksum"):
        command("uf2", out)
    assert not list(empty_cache.iterdir()) and not out.exists()
    monkeypatch.setitem(stock.SHA256, "RPI_PICO", hashlib.sha256(image()).hexdigest())
    assert "Downloading" in command("uf2", out)
    (empty_cache / PICO_URL[1:]).write_bytes(b"damaged")
    assert "Downloading" in command("uf2", out)
    monkeypatch.setenv("TAPBANK_UF2_URL", loopback.NOBODY)
    assert "Downloading" not in command("uf2", out)
    with pytest.raises(UserError, match=r"Are you offline\?\n.*RPI_PICO2-20250415-v1.25.0.uf2 .* --micropython"):
        command("uf2", out, "--board", "pico2-w")


@pytest.mark.parametrize(("board", "plain", "family"), [("pico-w", "pico", RP2040), ("pico2-w", "pico2", RP2350)])
def test_a_board_with_a_radio_gets_the_image_without_one(
    command, web, empty_cache, tmp_path, monkeypatch, board, plain, family
):
    out, name = tmp_path / "out.uf2", f"RPI_{plain.upper()}"
    web.pages[f"/{stock.file_name(name)}"] = served = image(family, board=plain)
    with pytest.raises(UserError, match="does not match its checksum"):
        command("uf2", out, "--board", board)
    monkeypatch.setitem(stock.SHA256, name, hashlib.sha256(served).hexdigest())
    assert "keeps its files elsewhere" in command("uf2", out, "--board", board)
    flash = dragged(out.read_bytes(), bytes(PLACE + BLOCKS * 4096), family)
    assert flash.startswith(program(plain)) and images.files_in(flash[PLACE:]) == firmware_for(board)


def test_a_board_with_a_radio_takes_either_image_of_its_chip_and_no_other(make):
    assert "keeps its files elsewhere" in make(image(), "--board", "pico-w")
    assert "keeps its files elsewhere" not in make(image(board="pico_w"), "--board", "pico-w")
    with pytest.raises(UserError, match="is for a Pico 2 W. Use the RPI_PICO2 image"):
        make(image(board="pico_w"), "--board", "pico2-w")


def test_a_backup_goes_into_the_file(make, tmp_path):
    said = make(image(), "--backup", BACKUP)
    assert "cards, the settings, the banking game" in said and "give --edition as well" in said
    flash = dragged((tmp_path / "tapbank.uf2").read_bytes(), bytes(PLACE + BLOCKS * 4096))
    assert images.files_in(flash[PLACE:]) == firmware_for() | backups.load(BACKUP.read_bytes(), "").by_full_path()


def test_a_backup_that_is_broken_or_does_not_fit_is_named_and_nothing_is_written(make, tmp_path):
    blocks = images.mount(Flash(images.make(firmware_for()))).used_block_count + 4
    with pytest.raises(UserError, match=r"backup.json: the backup does not fit .* KB are free. Leave out --micro"):
        make(image(board="pico_w", blocks=blocks), "--board", "pico-w", "--backup", BACKUP)
    (tmp_path / "cut.json").write_bytes(BACKUP.read_bytes()[:500])
    with pytest.raises(UserError, match="not a whole backup"):
        make(image(), "--backup", "cut.json")
    assert not (tmp_path / "tapbank.uf2").exists()


def test_the_stock_image_says_where_its_file_system_is(stock_uf2):
    found = stock.from_file(stock_uf2, "RPI_PICO")
    assert found.file_system == range(XIP + 0x200000 - 352 * 4096, XIP + 0x200000)
    flash = dragged(uf2.with_files(found, {"main.py": b"pass"}), bytes(0x200000))
    assert all(flash[at - XIP : at - XIP + 256] == page for at, page in found.pages.items())
    assert images.files_in(flash[-352 * 4096 :]) == {"main.py": b"pass"}
