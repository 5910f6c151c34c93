"""A 7-pin panel, through micropython-lib's `ssd1306`. It cannot answer, so it always counts as present."""

from ssd1306 import SSD1306_SPI

from tapbank.drivers.oled import HEADER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import SPI, Pin


class SpiLink:
    def __init__(self, spi: "SPI", dc: "Pin", rst: "Pin", cs: "Pin") -> None:
        self._panel = SSD1306_SPI(128, 64, spi, dc, rst, cs)

    def command(self, commands: bytes) -> None:
        for command in commands:
            self._panel.write_cmd(command)

    def connect(self) -> None:
        self._panel.poweroff()

    def started(self) -> None:
        pass

    def alive(self) -> bool:
        return True

    def reads_ram(self) -> bool:
        return False

    def pixels(self, page: int, low: int, high: int, packet: bytearray, length: int) -> None:
        self.command(bytes((page, low, high)))
        self._panel.write_data(memoryview(packet)[HEADER : HEADER + length])
