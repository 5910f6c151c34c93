"""What runs on the Pico. It is linked with the firmware's own drivers and sent to RAM, so nothing is stored."""

from machine import Pin

from tapbank.clock import sleep_ms
from tapbank.drivers import survey
from tapbank.drivers.battery import Battery
from tapbank.drivers.mfrc522 import Mfrc522
from tapbank.drivers.oled_i2c import I2cLink

_STEP_MS = 10


def examine_reader(pins: "dict[str, int]") -> "tuple[int, bool]":
    """Its version, or 0; and whether RST resets it."""
    chip = Mfrc522(pins)
    if not survey.start(chip, "normal"):
        return 0, False
    return chip.version(), "rst" in pins and chip.rst_is_wired()


def count_reads(pins: "dict[str, int]", gain: str, tries: int) -> "tuple[int, int]":
    """How many succeed, and the length of the UID."""
    chip = Mfrc522(pins)
    uids = survey.reads(chip, tries) if survey.start(chip, gain) else []
    return len(uids), len(uids[0]) if uids else 0


def time_waking(pins: "dict[str, int]", gain: str) -> int:
    chip = Mfrc522(pins)
    return survey.wake_us(chip) if survey.start(chip, gain) else 0


def examine_panel(pins: "dict[str, int]") -> "tuple[int, bool]":
    """Its address, and whether it is an SH1106; or the negative number of the error."""
    link = I2cLink(pins)
    try:
        link.connect()
    except OSError as error:
        return -error.args[0], False
    return link.address, link.reads_ram()


def measure_supply(pins: "dict[str, int]") -> "list[int]":
    """VSYS in millivolts, several times, since a pin that floats wanders."""
    battery, readings = Battery(pins), []
    for _ in range(5):
        readings.append(battery.vsys())
        sleep_ms(_STEP_MS)
    return readings


def buttons_down(pins: "list[int]") -> "list[int]":
    """Those that are down at two looks in a row."""
    inputs = [Pin(number, Pin.IN, Pin.PULL_UP) for number in pins]
    looks = []
    for _ in range(2):
        sleep_ms(_STEP_MS)
        looks.append([not pin() for pin in inputs])
    return [number for at, number in enumerate(pins) if looks[0][at] and looks[1][at]]


def await_button(pins: "list[int]", ms: int) -> "list[int]":
    """The first that is pressed, once it has been let go again."""
    found: "list[int]" = []
    for _ in range(ms // (2 * _STEP_MS)):
        down = buttons_down(pins)
        if found and not down:
            break
        found = found or down
    return found
