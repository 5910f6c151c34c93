"""The bus to a 4-pin panel. Every method raises OSError when the panel does not answer."""

from machine import I2C, Pin
from micropython import const

_DISPLAY_OFF = const(0x40)
_PATTERN = b"\x5a\xc3"
_ONE_BYTE = b"\x80\xb0\x80\x00\x80\x10\xc0"  # This addresses one byte of data at page 0, column 0.


class I2cLink:
    def __init__(self, pins: "dict[str, int]") -> None:
        self._i2c = I2C(pins["i2c"], sda=Pin(pins["sda"]), scl=Pin(pins["scl"]), freq=400_000)
        self.address = 0x3C
        self._status = bytearray(1)
        self._status_trusted = False

    def command(self, commands: bytes) -> None:
        self._i2c.writeto(self.address, b"\x00" + commands)

    def connect(self) -> None:
        """Finds the panel at 3C or 3D, and switches it off."""
        try:
            self.command(b"\xae")
        except OSError as error:
            self.address ^= 1
            if error.errno != 5:  # a time-out costs 50 ms, so the other address waits for the next try
                raise
            self.command(b"\xae")
        self._status_trusted = self._says_off()

    def _says_off(self) -> bool:
        try:
            self._i2c.writeto(self.address, b"\x80\xe3")
            self._i2c.readfrom_into(self.address, self._status)
        except OSError:
            return False  # not every module can be read
        return bool(self._status[0] & _DISPLAY_OFF)

    def started(self) -> None:
        self._status_trusted = self._status_trusted and not self._says_off()

    def alive(self) -> bool:
        """Returns False if the panel is off. Its status byte is trusted only after it has followed off and on."""
        self._i2c.writeto(self.address, b"\x80\xe3")
        return not (self._status_trusted and self._says_off())

    def reads_ram(self) -> bool:
        """Only an SH1106 reads its RAM back. One byte at a time, after a dummy byte, is proven on real panels."""
        answer = bytearray(2)
        try:
            for byte in _PATTERN:
                self._i2c.writeto(self.address, _ONE_BYTE + bytes((byte,)))
                self._i2c.writeto(self.address, _ONE_BYTE)
                self._i2c.readfrom_into(self.address, answer)
                if answer[1] != byte:
                    return False
        except OSError:
            return False
        return True

    def pixels(self, packet: memoryview) -> None:
        if self._i2c.writeto(self.address, packet) != len(packet):
            raise OSError(5)
