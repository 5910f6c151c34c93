"""The unit's parts, wired as a profile says."""

from machine import I2C, SPI, Pin

from tapbank.drivers.battery import Battery
from tapbank.drivers.buttons import Buttons
from tapbank.drivers.mfrc522 import Mfrc522
from tapbank.drivers.oled import Oled
from tapbank.drivers.oled_i2c import I2cLink
from tapbank.drivers.piezo import Piezo
from tapbank.drivers.reader import Reader
from tapbank.loader import Feature

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from tapbank.drivers.oled_spi import SpiLink

    class Profile(Protocol):
        """The module `board_profile`."""

        BOARD: str
        READER: dict[str, int]
        PANEL: dict[str, int]
        BUTTONS: dict[str, int]
        PIEZO: int
        LED: int | str
        BATTERY: dict[str, int]


# Its library is installed only for a 7-pin panel.
_SPI_LINK: "Feature[type[SpiLink]]" = Feature("tapbank.drivers.oled_spi", "SpiLink")


def _panel_link(pins: "dict[str, int]") -> "I2cLink | SpiLink":
    if "i2c" in pins:
        return I2cLink(I2C(pins["i2c"], sda=Pin(pins["sda"]), scl=Pin(pins["scl"]), freq=400_000))
    spi = SPI(pins["spi"], sck=Pin(pins["sck"]), mosi=Pin(pins["mosi"]), miso=None)
    return _SPI_LINK.keep()(spi, Pin(pins["dc"]), Pin(pins["rst"]), Pin(pins["cs"]))


class Parts:
    def __init__(self, profile: "Profile", frame: bytearray) -> None:
        self.profile = profile
        pins = profile.READER
        # 4 MHz leaves a margin for jumper wires.
        spi = SPI(pins["spi"], 4_000_000, sck=Pin(pins["sck"]), mosi=Pin(pins["mosi"]), miso=Pin(pins["miso"]))
        self.reader = Reader(Mfrc522(spi, Pin(pins["cs"], Pin.OUT, value=1), Pin(pins["rst"], Pin.OUT, value=1)))
        self.buttons = Buttons(profile.BUTTONS)
        self.piezo = Piezo(profile.PIEZO)
        self.battery = Battery(profile.BATTERY)
        self.panel = Oled(_panel_link(profile.PANEL), frame)
        self._led: "Pin | None" = None

    def led(self, on: bool) -> None:
        if self._led is None:
            if not on:
                return  # on a Pico W the first use starts the radio chip
            self._led = Pin(self.profile.LED, Pin.OUT)
        self._led(on)

    def quiet(self) -> None:
        self.piezo.stop()
        self.reader.restart()
