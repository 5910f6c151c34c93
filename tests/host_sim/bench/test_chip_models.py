"""The models, checked by other people's drivers and by the real `framebuf`."""

import importlib
import random
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from luma.core.interface.serial import i2c
from luma.oled import device
from PIL import Image

from tapbank.host_sim import pictures
from tapbank.host_sim.bench.chips.oled import PANELS
from tapbank.host_sim.bench.chips.rc522 import Rc522
from tapbank.host_sim.bench.chips.tag import Tag, crc_a
from tapbank.host_sim.bench.clock import Clock
from tapbank.host_sim.bench.cpus import framebuf, micropython


@pytest.fixture
def public_driver(monkeypatch):
    """PyPI's mfrc522 on the model, through a stand-in spidev."""
    clock = Clock()
    chip = Rc522(clock)

    def xfer2(data):
        clock.advance(20)
        chip.set_cs(False)
        answer = chip.transfer(data)
        chip.set_cs(True)
        return answer

    spi = SimpleNamespace(open=lambda bus, device: None, xfer2=xfer2)
    for name, module in {
        "spidev": SimpleNamespace(SpiDev=lambda: spi),
        "RPi": MagicMock(),
        "RPi.GPIO": MagicMock(),
    }.items():
        monkeypatch.setitem(sys.modules, name, module)
    library = importlib.import_module("mfrc522")
    monkeypatch.setattr(sys.modules["mfrc522.MFRC522"], "spidev", sys.modules["spidev"])
    return library.MFRC522(), chip, clock


def test_pypi_mfrc522_reads_and_selects_a_tag(public_driver):
    driver, chip, clock = public_driver
    assert driver.MFRC522_Request(driver.PICC_REQIDL)[0] != driver.MI_OK
    chip.place(Tag(bytes.fromhex("DEADBEEF")))
    clock.advance(5000)
    assert driver.MFRC522_Request(driver.PICC_REQIDL) == (driver.MI_OK, 16)
    status, uid = driver.MFRC522_Anticoll()
    assert (status, bytes(uid).hex()) == (driver.MI_OK, "deadbeef22")
    assert driver.MFRC522_SelectTag(uid) == 0x08


def test_pypi_mfrc522_cuts_a_long_uid_and_meets_a_collision(public_driver):
    driver, chip, clock = public_driver
    chip.place(Tag(bytes.fromhex("04A1B2C3D4E5F6")))
    clock.advance(5000)
    driver.MFRC522_Request(driver.PICC_REQIDL)
    uid = driver.MFRC522_Anticoll()[1]
    assert bytes(uid[:4]).hex() == "8804a1b2"
    assert driver.MFRC522_SelectTag(uid) == 0x04
    chip.lift(chip.tags[0])
    for uid in ("11223344", "11223345"):
        chip.place(Tag(bytes.fromhex(uid)))
    clock.advance(5000)
    driver.MFRC522_Request(driver.PICC_REQIDL)
    assert driver.MFRC522_Anticoll()[0] == driver.MI_ERR


def test_a_tag_needs_its_5_ms_and_answers_every_second_request(public_driver):
    driver, chip, _ = public_driver
    chip.place(Tag(bytes(4)))
    answers = [driver.MFRC522_Request(driver.PICC_REQIDL)[0] == driver.MI_OK for _ in range(5)]
    assert answers == [False, True, False, True, False]


def test_crc_a_gives_the_standard_examples():
    assert [crc_a(bytes.fromhex(data)).hex() for data in ("0000", "1234", "5000")] == ["a01e", "26cf", "57cd"]


@pytest.mark.parametrize("name", PANELS)
def test_luma_oled_draws_the_right_pixels(name):
    panel = PANELS[name](Clock())

    def write(address, control, data):
        assert panel.start(address)
        panel.write(bytes([control, *data]))

    oled = getattr(device, name)(i2c(bus=SimpleNamespace(write_i2c_block_data=write), address=0x3C))
    oled.persist = True
    picture = Image.frombytes("1", (128, 64), random.Random(1).randbytes(1024))
    oled.display(picture)
    assert pictures.image(panel.pixels()).tobytes() == picture.tobytes()
    oled.hide()
    assert not any(panel.pixels())


# The commands with which u8g2 starts a 2.42 inch module, and their values
U8G2_SSD1309 = {0xAE: (), 0xD5: (0xA0,), 0x40: (), 0x20: (2,), 0xA1: (), 0xC8: (), 0xDA: (0x12,), 0x81: (0x6F,)}
U8G2_SSD1309 |= {0xD9: (0xD3,), 0xDB: (0x20,), 0x2E: (), 0xA4: (), 0xA6: (), 0xAF: ()}


def test_an_ssd1309_lights_with_u8g2s_set_up_and_ours_sets_the_same(new_unit):
    lit = {}
    for name in ("ssd1306", "ssd1309"):
        panel = PANELS[name](Clock())
        panel.take(bytes(byte for command, values in U8G2_SSD1309.items() for byte in (command, *values)), False)
        lit[name] = any(panel.pixels())
    assert lit == {"ssd1306": False, "ssd1309": True}
    ours = new_unit("choose settings panel ssd1309", panel="ssd1309").parts.panel.settings
    assert [hex(command) for command, values in U8G2_SSD1309.items() if ours.get(command) != values] == ["0x81", "0x2e"]


DRAWING = """
buffer = bytearray(1024)
frame = framebuf.FrameBuffer(buffer, 128, 64, framebuf.MONO_VLSB)
sums = []
for name, values in calls:
    getattr(frame, name)(*values)
    sums.append(binascii.crc32(buffer))
"""


def test_the_framebuf_stand_in_draws_as_the_real_one():
    import binascii

    rng = random.Random(2)
    arguments = {"fill_rect": 4, "rect": 4, "line": 4, "hline": 3, "vline": 3, "pixel": 2}
    names = [rng.choice(list(arguments)) for _ in range(600)]
    calls = [(name, [rng.randint(-10, 90) for _ in range(arguments[name])] + [rng.randint(0, 1)]) for name in names]
    program = f"import framebuf, binascii\ncalls = {calls}\n{DRAWING}\nprint(sums)"
    real = subprocess.run([micropython.executable(), "-c", program], capture_output=True, text=True, check=True).stdout
    ours = {"framebuf": framebuf, "binascii": binascii, "calls": calls}
    exec(DRAWING, ours)
    assert str(ours["sums"]) == real.strip()
