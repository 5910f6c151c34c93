"""The unit's parts, wired as a profile says."""

from machine import I2C, SPI, Pin

from tapbank.drivers.battery import Battery
from tapbank.drivers.buttons import Buttons
from tapbank.drivers.mfrc522 import Mfrc522
from tapbank.drivers.oled import Oled
from tapbank.drivers.piezo import Piezo
from tapbank.drivers.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tapbank.drivers.oled_i2c import I2cLink
    from tapbank.drivers.oled_spi import SpiLink


def _panel_link(pins: "dict[str, int]") -> "I2cLink | SpiLink":
    if "i2c" in pins:
        from tapbank.drivers.oled_i2c import I2cLink

        return I2cLink(I2C(pins["i2c"], sda=Pin(pins["sda"]), scl=Pin(pins["scl"]), freq=400_000))
    from tapbank.drivers.oled_spi import SpiLink

    spi = SPI(pins["spi"], sck=Pin(pins["sck"]), mosi=Pin(pins["mosi"]), miso=None)
    return SpiLink(spi, Pin(pins["dc"]), Pin(pins["rst"]), Pin(pins["cs"]))


class Parts:
    def __init__(self, profile: "Any", frame: bytearray) -> None:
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
