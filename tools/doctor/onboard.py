"""This module runs on the Pico. It is linked with the firmware's own drivers and sent to RAM, so nothing is stored."""

from machine import Pin

from tapbank.clock import sleep_ms
from tapbank.drivers import survey
from tapbank.drivers.battery import Battery
from tapbank.drivers.mfrc522 import Mfrc522
from tapbank.drivers.oled_i2c import I2cLink

_STEP_MS = 10


def examine_reader(pins: "dict[str, int]") -> "tuple[int, bool]":
    """Returns the reader's version, or 0 if it does not answer, and whether RST resets the reader."""
    chip = Mfrc522(pins)
    if not survey.start(chip, "normal"):
        return 0, False
    return chip.version(), "rst" in pins and chip.rst_is_wired()


def count_reads(pins: "dict[str, int]", gain: str, tries: int) -> "tuple[int, int]":
    """Tries to read a tag, and returns how many of the tries succeed and the length of its UID."""
    chip = Mfrc522(pins)
    uids = survey.reads(chip, tries) if survey.start(chip, gain) else []
    return len(uids), len(uids[0]) if uids else 0


def time_waking(pins: "dict[str, int]", gain: str) -> int:
    chip = Mfrc522(pins)
    return survey.wake_us(chip) if survey.start(chip, gain) else 0


def examine_panel(pins: "dict[str, int]") -> "tuple[int, bool]":
    """Returns the panel's address, or a negative errno, and whether the panel is an SH1106."""
    link = I2cLink(pins)
    try:
        link.connect()
    except OSError as error:
        return -error.args[0], False
    return link.address, link.reads_ram()


def measure_supply(pins: "dict[str, int]") -> "list[int]":
    """Reads VSYS in millivolts several times, since a pin that floats wanders."""
    battery, readings = Battery(pins), []
    for _ in range(5):
        readings.append(battery.vsys())
        sleep_ms(_STEP_MS)
    return readings


def buttons_down(pins: "list[int]") -> "list[int]":
    """Returns the pins whose buttons are down at two looks in a row."""
    inputs = [Pin(number, Pin.IN, Pin.PULL_UP) for number in pins]
    looks = []
    for _ in range(2):
        sleep_ms(_STEP_MS)
        looks.append([not pin() for pin in inputs])
    return [number for at, number in enumerate(pins) if looks[0][at] and looks[1][at]]


def await_button(pins: "list[int]", ms: int) -> "list[int]":
    """Waits until a button is pressed and let go, and returns the pins that went down first."""
    found: "list[int]" = []
    for _ in range(ms // (2 * _STEP_MS)):
        down = buttons_down(pins)
        if found and not down:
            break
        found = found or down
    return found
