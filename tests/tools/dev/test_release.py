"""The workflows, and the `make` targets that they call."""

import hashlib
import io
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import chromium
import loopback
import pypdf
import pytest
import stock_images
from helpers import ROOT

from boards import files_under
from tapbank import VERSION
from tapbank.host_sim import conda_forge, profiles
from tapbank.host_sim.storage import images
from tapbank.tools.dev import official_image
from tapbank.tools.device import stock

web, empty_cache = loopback.web, loopback.empty_cache
WORKFLOWS = sorted((ROOT / ".github/workflows").glob("*.yml"))


@pytest.fixture
def make(tmp_path, web):
    """With this Python as it is installed, and nothing from the make that runs the tests."""
    environment = {name: value for name, value in os.environ.items() if not re.search("^MAKE|^MFLAGS|_UF2$", name)}
    environment["XDG_CACHE_HOME"] = str(tmp_path / "cache")

    def run(*words, code=0):
        command = ["make", "--old-file=.venv/installed-dev", f"BIN={Path(sys.executable).parent}", *words]
        done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
        assert done.returncode == code, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run


def family_of(board):
    return stock_images.RP2350 if "PICO2" in board else stock_images.RP2040


def image_for(board):
    return stock_images.image(family_of(board), board=board.removeprefix("RPI_").lower())


def test_the_workflows_pass_actionlint_and_call_targets_that_exist(make):
    done = subprocess.run([conda_forge.program("actionlint", ["1.7"]), *WORKFLOWS], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
    targets = {target for path in WORKFLOWS for target in re.findall(r"run: make (\S+)", path.read_text())}
    assert targets == {"test-all", "emulate-official", "release", "site"}
    assert "tapbank.tools.dev.release" in make("--dry-run", *targets)


@pytest.mark.slow
def test_a_release_has_every_profile_the_cards_and_the_wheel(make, web, tmp_path):
    known = {name: profiles.load(name) for name in profiles.built_in()}
    web.add_mip_package("ssd1306", b"class SSD1306_SPI:\n    pass\n")
    boards = ("PICO", "PICO_W", "PICO2")
    for board in boards:  # a download would have to match the real checksum
        (tmp_path / board).write_bytes(image_for(f"RPI_{board}"))
    make("release", f"DIST={tmp_path / 'dist'}", f"TAG=v{VERSION}", *(f"{one}_UF2={tmp_path / one}" for one in boards))

    files, wheel = files_under(tmp_path / "dist"), f"tapbank-{VERSION}-py3-none-any.whl"
    sums = dict(line.split("  ")[::-1] for line in files.pop("SHA256SUMS").decode().splitlines())
    assert sums == {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    assert set(files) == {wheel, "tapbank-cards.pdf", "LICENSES.txt", *(f"tapbank-{name}.uf2" for name in known)}
    assert re.search(rb"Copyright .* Damien P. George\s+Permission is hereby granted", files["LICENSES.txt"])
    for name, profile in known.items():
        empty = bytes(stock_images.PLACE + stock_images.BLOCKS * 4096)
        flash = stock_images.dragged(files[f"tapbank-{name}.uf2"], empty, family_of(profile.board))
        assert flash.startswith(stock_images.program("pico2" if "pico2" in name else "pico"))
        on_board = images.files_in(flash[stock_images.PLACE :])
        assert profile.board.encode() in on_board["board_profile.mpy"] and "main.py" in on_board
        assert on_board["LICENSES.txt"] == files["LICENSES.txt"]
        assert ("ssd1306.mpy" in on_board) == ("spi" in profile.panel)
    assert len(pypdf.PdfReader(io.BytesIO(files["tapbank-cards.pdf"])).pages) == 18  # cards, backs, board
    packed = zipfile.ZipFile(io.BytesIO(files[wheel])).namelist()
    assert {"tapbank/tools/launcher.py", "tapbank/ui/lang/no.txt", "tapbank/boards/pico.py"} <= set(packed)


def test_a_wrong_tag_or_a_missing_image_makes_no_release(make, tmp_path):
    dist = f"DIST={tmp_path / 'dist'}"
    assert f"The tag is v0.1, but this is Tapbank {VERSION}" in make("release", dist, "TAG=v0.1", code=2)
    assert "name it with PICO2_UF2" in make("release", dist, "PROFILES=pico2-w", code=2)
    assert not (tmp_path / "dist").exists()


def test_the_official_images_are_checked_and_handed_to_the_emulators_tests(
    make, web, empty_cache, tmp_path, monkeypatch
):
    folder = f"IMAGES={tmp_path}"
    web.pages |= {f"/{stock.file_name(board)}": image_for(board) for board in stock.SHA256}
    monkeypatch.setitem(stock.SHA256, "RPI_PICO_W", hashlib.sha256(image_for("RPI_PICO_W")).hexdigest())
    official_image.fetch(tmp_path / "RPI_PICO_W.uf2")
    assert (tmp_path / "RPI_PICO_W.uf2").read_bytes() == image_for("RPI_PICO_W")
    assert "does not match its checksum" in make(folder, "emulate-official", code=2)
    planned = make(folder, "--dry-run", "emulate-official")
    assert f'test -f "{tmp_path}/RPI_PICO.uf2" || test -f "{tmp_path}/RPI_PICO_W.uf2"' in planned


def test_chromium_is_announced_before_it_is_installed(monkeypatch, capsys):
    said_before = []
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(chromium.shutil, "which", lambda name: name)
    monkeypatch.setattr(chromium, "starts", lambda: len(said_before) == 2)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: said_before.append(capsys.readouterr().out))
    chromium.install_if_missing()
    assert "need Chromium" in said_before[0] and re.search("apt-get .* install .* chromium", said_before[1])
    chromium.install_if_missing()
    assert (len(said_before), capsys.readouterr().out) == (2, "")
