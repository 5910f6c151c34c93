"""The unit's parts, wired as a profile says."""

from machine import Pin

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
    from tapbank.drivers.oled_spi import SpiLink
    from tapbank.typed import Protocol

    class Profile(Protocol):
        """The module `board_profile`."""

        BOARD: str
        READER: dict[str, int]
        PANEL: dict[str, int]  # and perhaps its `type`, a text
        BUTTONS: dict[str, int]
        PIEZO: int
        LED: int | str
        BATTERY: dict[str, int]


# Its library is installed only for a 7-pin panel.
_SPI_LINK: "Feature[type[SpiLink]]" = Feature("tapbank.drivers.oled_spi", "SpiLink")


class Parts:
    def __init__(self, profile: "Profile", frame: bytearray) -> None:
        self.profile = profile
        self.reader = Reader(Mfrc522(profile.READER))
        self.buttons = Buttons(profile.BUTTONS)
        self.piezo = Piezo(profile.PIEZO)
        self.battery = Battery(profile.BATTERY)
        self.panel = Oled(self._panel_link(profile.PANEL), frame, str(profile.PANEL.get("type", "auto")))
        self._led: "Pin | None" = None

    def _panel_link(self, pins: "dict[str, int]") -> "I2cLink | SpiLink":
        if "i2c" in pins:
            return I2cLink(pins)
        return _SPI_LINK.keep()(pins, self.reader.chip.spi if pins["spi"] == self.profile.READER["spi"] else None)

    def all(self) -> "tuple[object, ...]":
        return self, self.reader, self.reader.chip, self.buttons.all[0], self.piezo, self.panel, self.panel.link

    def led(self, on: bool) -> None:
        if self._led is None:
            # On a Pico W the first use starts the radio chip. The plain image takes the gauge's pin for the LED.
            if not on or Pin(self.profile.LED) == self.battery.enable:
                return
            self._led = Pin(self.profile.LED, Pin.OUT)
        self._led(on)

    def quiet(self) -> None:
        self.piezo.stop()
        self.reader.restart()
