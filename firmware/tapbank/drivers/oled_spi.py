"""The bus to a 7-pin panel, through micropython-lib's `ssd1306`. The panel cannot answer, so it counts as present."""

from machine import SPI, Pin
from ssd1306 import SSD1306_SPI

from tapbank.clock import sleep_ms
from tapbank.drivers.mfrc522 import SPI_HERTZ


class SpiLink:
    def __init__(self, pins: "dict[str, int]", shared: "SPI | None") -> None:
        """`shared` is the reader's bus, if the panel is on the same bus."""
        spi = shared or SPI(pins["spi"], sck=Pin(pins["sck"]), mosi=Pin(pins["mosi"]), miso=None)
        self._spi, self._dc, self._cs, rst = spi, Pin(pins["dc"]), Pin(pins["cs"]), Pin(pins["rst"])
        self._panel = SSD1306_SPI(128, 64, spi, self._dc, rst, self._cs)
        # The library's 10 MHz is too much for the reader, and for an SH1106.
        self._panel.rate = SPI_HERTZ
        spi.init(baudrate=SPI_HERTZ)
        # The library's set-up switches an SH1106's converter off, so the panel is reset before ours.
        rst(0)
        sleep_ms(1)
        rst(1)
        sleep_ms(1)

    def command(self, commands: bytes) -> None:
        self._write(0, commands)

    def _write(self, is_data: int, data: "bytes | memoryview") -> None:
        """Bypasses the library, which sets the bus up afresh for each byte of a command and is too slow."""
        self._dc(is_data)
        self._cs(0)
        self._spi.write(data)
        self._cs(1)

    def connect(self) -> None:
        self._panel.poweroff()

    def started(self) -> None:
        pass

    def alive(self) -> bool:
        return True

    def reads_ram(self) -> bool:
        return False

    def pixels(self, packet: memoryview) -> None:
        self._write(0, bytes((packet[1], packet[3], packet[5])))
        self._write(1, packet[7:])
