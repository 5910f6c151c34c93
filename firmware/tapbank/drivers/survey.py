"""Measures the reader and the tag that lies on it, for the self-test and `tapbank doctor`."""

from tapbank.clock import sleep_ms, sleep_us
from tapbank.drivers.iso14443 import WAKE_UP, Radio, Tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.drivers.mfrc522 import Mfrc522
    from tapbank.drivers.reader import Reader

_LONGEST_WAKE_MS = 30
_REST_MS = 7


def start(chip: "Mfrc522", gain: str) -> bool:
    """Resets the chip to a gain. Returns False if the chip does not answer."""
    chip.gain = gain
    chip.reset()
    for _ in range(50):
        sleep_ms(3)
        if chip.configure():
            return True
    return False


def reads(chip: "Mfrc522", tries: int) -> "list[bytes]":
    """Returns the UID from each try that read a whole UID."""
    radio, uids = Radio(chip), []
    sleep_ms(_REST_MS)
    chip.set_field(True)
    sleep_ms(_LONGEST_WAKE_MS)
    for _ in range(tries):
        chip.load(WAKE_UP)
        if radio.call():
            tag = radio.read()
            uids += [tag.uid] if tag else []
            radio.halt(Tag())
    chip.set_field(False)
    return uids


def wake_us(chip: "Mfrc522") -> int:
    """Returns how long the field must be on before the tag answers, rounded up to 500 us, or 0 for no answer."""
    radio = Radio(chip)
    for us in range(500, _LONGEST_WAKE_MS * 1000 + 1, 500):
        sleep_ms(_REST_MS)
        chip.load(WAKE_UP)
        chip.set_field(True)
        sleep_us(us)
        answered = radio.call()
        chip.set_field(False)
        if answered:
            return us
    return 0


def examine(reader: "Reader", has_rst: bool) -> "tuple[int, bool]":
    """Returns the chip's version, or 0 if it does not answer, and whether its RST wire is loose."""
    chip = reader.chip
    rst_is_loose = start(chip, chip.gain) and has_rst and not chip.rst_is_wired()
    version = chip.version() if start(chip, chip.gain) else 0
    reader.restart()
    return version, rst_is_loose


def count_reads(reader: "Reader", gain: str, tries: int) -> int:
    chip, usual_gain = reader.chip, reader.chip.gain
    count = len(reads(chip, tries)) if start(chip, gain) else 0
    chip.gain = usual_gain
    reader.restart()
    return count
