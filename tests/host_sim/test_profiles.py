"""Profiles as people write them, and the library that an SPI panel needs."""

import contextlib
import dataclasses
import re

import loopback
import pytest
from helpers import ROOT, START, tapbank
from hypothesis import given, settings
from hypothesis import strategies as st

from tapbank.host_sim import paths, profiles
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.profiles import libraries, pins

web, empty_cache = loopback.web, loopback.empty_cache

PICO = (paths.BOARDS / "pico.py").read_text()
DRIVER = b"class SSD1306_SPI:\n    pass\n"


def edited(board, old, new):
    text = profiles.built_in()[board].read_text()
    assert old in text
    return text.replace(old, new).encode()


def documented_example():
    return re.search(r"```python\n(.*?)```", (ROOT / "docs/building/boards.md").read_text(), re.DOTALL)[1].encode()


@pytest.mark.parametrize("board", [*profiles.built_in(), "the example in the docs"])
def test_the_simulator_plays_on_each_profile(new_unit, runtime, board):
    profile = profiles.load(board) if board.startswith("pico") else profiles.parse(documented_example(), "mine")
    unit = new_unit(START, profile=profile, runtime=runtime)
    unit.run('tap deed 1; expect screen "Old Kent"; tap car; expect cash car 1440; expect deed 1 car 1')
    assert unit.unit.restarts == 0


@pytest.mark.parametrize(
    "saved",
    [
        PICO.encode("utf-8-sig"),
        PICO.replace("\n", "\r\n").encode("utf-16"),
        PICO.encode("utf-16-be"),
        PICO.encode("utf-16-le"),
        PICO.replace("\n", "\r").encode(),
        ("# blå ledning\n" + PICO).encode("cp1252"),
        PICO.replace(" = ", "\u00a0=\u00a0").encode(),
        PICO.replace("PIEZO =", "PIEZO: int =").replace('"up": 10, "down": 11', "'down': 11, 'up': 10").encode(),
    ],
    ids=range(8),
)
def test_a_profile_is_read_however_it_was_saved(tmp_path, saved):
    (tmp_path / "mine.py").write_bytes(saved)
    profile = profiles.load(tmp_path / "mine.py")
    assert profile == dataclasses.replace(profiles.load(), name="mine")
    assert profile.module_source() == profiles.load().module_source()


@pytest.mark.parametrize(
    ("board", "old", "new", "said"),
    [
        ("pico", "PIEZO = 15", "PIEZO = 12", "BUTTONS ok and PIEZO clash: they share GP12"),
        ("pico", "PIEZO = 15", "PIEZO = 34", "PIEZO: GP34 does not exist"),
        ("pico", "PIEZO = 15", "PIEZO = -1", "PIEZO: -1 does not exist"),
        ("pico", "PIEZO = 15", "PIEZO = 23", "a Pico reserves GP23 for its power supply"),
        ("pico", "PIEZO = 15", "PIEZO = True", "PIEZO is True, but must be a GP number"),
        ("pico", "PIEZO = 15", "PIEZO = 14 + 1", "PIEZO must be written out"),
        ("pico", "PIEZO = 15", "PIEZO = 15\nPIEZO = 14", "PIEZO is set twice"),
        ("pico", "PIEZO = 15", "", "The profile is missing PIEZO"),
        ("pico", "PIEZO", "piezo", "unknown key 'piezo'. Did you mean 'PIEZO'?"),
        ("pico", "PIEZO = 15", "PIEZO = (", "mine:7: not a profile"),
        ("pico", '"mosi"', '"mois"', "READER has an unknown key 'mois'. Did you mean 'mosi'?"),
        ("pico", '"rst": 20', '"rst": 20, "irq": 21', "unknown key 'irq'. It has only spi, miso"),
        ("pico", '"rst": 20', '"irq": 20', "unknown key 'irq'. It has only spi, miso"),
        ("pico", "PIEZO", "SPEAKER", "LED, BATTERY.\nmine: The profile is missing PIEZO"),
        ("pico", ', "cs": 17', "", "READER is missing cs"),
        ("pico-spi-sh1106", '"sh1106"', '"sh1107"', "must be one of ssd1306, sh1106, ssd1309"),
        ("pico-spi", '"cs": 9', '"cs": 17', "READER cs and PANEL cs clash"),
        ("pico", '"down"', '"up"', "BUTTONS has 'up' twice"),
        ("pico", '"up": 10', '"up": "GP10"', "BUTTONS up is 'GP10', but must be a whole number"),
        ("pico", '"sck": 18', '"sck": 14', "READER sck: GP14 cannot be SPI0 SCK. Use GP2, GP6, GP18, GP22."),
        ("pico", '"miso": 16', '"miso": 1', "GP1 cannot be SPI0 MISO. Use GP0, GP4, GP16, GP20."),
        ("pico", '"spi": 0', '"spi": 2', "only buses 0 and 1"),
        ("pico", '"sda": 4, "scl": 5', '"sda": 5, "scl": 4', "PANEL sda: GP5 cannot be I2C0 SDA"),
        ("pico", '"i2c": 0', '"i2c": 1', "cannot be I2C1 SCL. Use GP3, GP7, GP11, GP15, GP19, GP27."),
        ("pico", '"adc": 29', '"adc": 22', "GP22 cannot be an ADC input"),
        ("pico", '"RPI_PICO"', '"ESP32"', "must be one of RPI_PICO,"),
        ("pico-w", 'LED = "LED"', "LED = 25", 'a Pico W reserves GP25 for its radio. Write LED = "LED".'),
        ("pico-w", ', "enable": 25', "", 'only with "enable": 25'),
        ("pico-spi", '1, "sck": 26, "mosi": 27', '0, "sck": 2, "mosi": 3', "they share an SPI bus"),
        ("pico-spi", '"dc": 21, ', "", "PANEL is missing dc"),
    ],
)
def test_a_mistake_is_named(board, old, new, said):
    with pytest.raises(UserError, match=re.escape(said)):
        profiles.parse(edited(board, old, new), "mine")


def test_a_profile_is_never_run_and_stops_the_build(tmp_path):
    (tmp_path / "mine.py").write_text(f"{PICO}open('ran', 'w')\n")
    done = tapbank("build", "out", "--board", "mine.py", cwd=tmp_path)
    assert done.returncode == 2 and "mine.py:10: a profile is never run" in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["mine.py"]


def test_other_files_and_names_are_refused(tmp_path):
    assert profiles.load("Pico_W") == profiles.load("pico-w")
    wrong = {
        "big.py": b"#" * 100_001,
        "binary.py": bytes(range(1, 256)) + b"\0",
        "deep.py": b"A=" + b"-" * 90_000 + b"1",
    }
    for name, data in wrong.items():
        (tmp_path / name).write_bytes(data)
    for given_, said in (
        ("picow", "Did you mean 'pico-w'"),
        ("esp32", "There is no board 'esp32'.\nGive one of pico, "),
        ("", "There is no board"),
        (tmp_path / "missing.py", "cannot read the profile"),
        (tmp_path, "cannot read the profile"),
        (tmp_path / "big.py", "too large"),
        (tmp_path / "binary.py", "a binary file"),
        (tmp_path / "deep.py", "not a profile"),
    ):
        with pytest.raises(UserError, match=said):
            profiles.load(given_)


@pytest.mark.parametrize(
    ("mistyped", "meant"),
    [
        ("pico2w", "pico2-w"),
        ("Pico 2 W", "pico2-w"),
        ("pico-w2", "pico2-w"),
        ("pico2-spi", "pico2"),
        ("pico23", None),
        ("picoii", "pico2"),
        ("picow2", "pico2-w"),
        ("pico-h", "pico"),
        ("pico2-spi-sh1106", None),
        ("pico-spi-128", "pico-spi"),
        ("pico-wh", "pico-w"),
    ],
)
def test_no_profile_for_another_chip_is_suggested(mistyped, meant):
    with pytest.raises(UserError) as refusal:
        profiles.load(mistyped)
    assert re.findall("Did you mean '(.*)'", str(refusal.value)) == [meant] * bool(meant)


ANYTHING = st.integers(-2, 31) | st.sampled_from([None, 1.0, "LED", [], {}, {"spi": 0}, {1: 2}, 10**30])


@settings(max_examples=300)
@given(st.sampled_from(list(profiles.built_in())), st.sampled_from(pins.SETTINGS), st.integers(0, 6), ANYTHING)
def test_any_value_gives_a_profile_or_a_message(board, setting, at, value):
    values = {name: getattr(profiles.load(board), name.lower()) for name in pins.SETTINGS}
    if isinstance(part := values[setting], dict) and at < len(part):
        part[list(part)[at]] = value
    else:
        values[setting] = value
    with contextlib.suppress(UserError):
        profile = profiles.from_values(values, "mine")
        assert profiles.parse(profile.module_source().encode(), "mine") == profile


def spi_library(**options):
    return libraries.modules_for(profiles.load("pico-spi"), **options)["ssd1306"]


def test_a_pico_gets_the_library_from_the_mip_index_once(web, empty_cache):
    assert list(libraries.modules_for(profiles.load(), by_mip=True)) == ["board_profile"]
    web.add_mip_package("ssd1306", DRIVER)
    assert spi_library(by_mip=True).startswith(DRIVER.decode())
    web.pages.clear()
    assert spi_library(by_mip=True).startswith(DRIVER.decode())
    assert len(web.asked) == 2


def test_a_library_that_fails_its_checksum_is_not_kept(web, empty_cache):
    web.add_mip_package("ssd1306", DRIVER)
    web.pages[next(iter(web.pages))] += b"# changed"
    with pytest.raises(UserError, match="checksum"):
        spi_library(by_mip=True)
    assert not list(empty_cache.iterdir())


def test_without_the_mip_index_the_pypi_copy_serves(web, capsys):
    assert spi_library(by_mip=True) == spi_library()
    assert "Using PyPI's copy" in capsys.readouterr().err


@pytest.mark.parametrize(("pypi", "said"), [(False, "Are you offline"), (True, "does not match its checksum")])
def test_a_missing_or_wrong_pypi_copy_is_named(web, empty_cache, monkeypatch, tmp_path, pypi, said):
    if pypi:
        (tmp_path / "micropython-ssd1306-0.3.tar.gz").write_bytes(b"another file")
    monkeypatch.setenv("TAPBANK_MIP_INDEX", loopback.NOBODY)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    with pytest.raises(UserError, match=said):
        spi_library(by_mip=True)
