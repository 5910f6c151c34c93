"""The RC522 chip: registers, the field, and one exchange with a tag. Nothing here allocates."""

from machine import SPI, Pin
from micropython import const

from tapbank.clock import sleep_us

SPI_HERTZ = const(4_000_000)  # This rate leaves a margin for jumper wires.

_COMMAND = const(0x01)
_COM_IRQ = const(0x04)
_BIT_FRAMING = const(0x0D)
_TX_CONTROL = const(0x14)
_TX_ASK = const(0x15)
_RF_CONFIG = const(0x26)
_VERSION = const(0x37)

_TRANSCEIVE = const(0x0C)
_SOFT_RESET = const(0x0F)
_POWER_DOWN = const(0x10)
_RX_IRQ = const(0x20)
_TIMER_IRQ = const(0x01)
_COLLISION = const(0x08)
_BROKEN_FRAME = const(0x13)
_FORCE_ASK = const(0x40)

# Pairs of register and value set a time-out of 13 ticks of 25 us from the end of sending (a tag answers within 92 us),
# full modulation, CRC_A's preset, and the field off.
_SETTINGS = b"\x2a\x80\x2b\xa9\x2c\x00\x2d\x0c\x15\x40\x11\x3d\x14\x80"
# These writes set Idle, since Transceive does not end by itself; clear StartSend, which would send too early;
# clear the interrupt flags; and empty the FIFO.
_BEFORE_A_FRAME = (b"\x02\x00", b"\x1a\x00", b"\x08\x7f", b"\x14\x80")
_GAINS = {"low": 0x38, "normal": 0x48, "high": 0x68, "highest": 0x78}  # 23, 33, 43 and 48 dB

# A frame starts with this byte, the address that writes the FIFO.
FIFO = b"\x12"

ANSWERED = const(0)
SILENT = const(1)
GARBLED = const(2)
COLLIDED = const(3)
STUCK = const(4)


class Mfrc522:
    def __init__(self, pins: "dict[str, int]") -> None:
        self.spi = SPI(pins["spi"], SPI_HERTZ, sck=Pin(pins["sck"]), mosi=Pin(pins["mosi"]), miso=Pin(pins["miso"]))
        self._cs = Pin(pins["cs"], Pin.OUT, value=1)
        self._rst = Pin(pins["rst"], Pin.OUT, value=1) if "rst" in pins else None
        self.gain = "normal"  # A change takes effect at the next `configure`.
        self._out = bytearray(2)
        self._in = bytearray(2)
        self._status = bytearray(3)
        self.field = False

    def _write(self, register: int, value: int) -> None:
        out = self._out
        out[0] = register << 1
        out[1] = value
        self._cs(0)
        self.spi.write(out)
        self._cs(1)

    def _burst(self, addresses: "bytes | bytearray", into: bytearray) -> None:
        self._cs(0)
        self.spi.write_readinto(addresses, into)
        self._cs(1)

    def _read(self, register: int) -> int:
        out = self._out
        out[0] = register << 1 | 0x80
        out[1] = 0
        self._burst(out, self._in)
        return self._in[1]

    def version(self) -> int:
        """Returns the version register, or 0 if nothing answers. Clones report all kinds of values."""
        return self._read(_VERSION) % 0xFF

    def reset(self) -> None:
        """Resets the chip both by command, which also ends a power-down, and by RST, which may not be wired."""
        self._write(_COMMAND, _SOFT_RESET)
        self.pulse_rst()
        self.field = False

    def pulse_rst(self) -> None:
        if self._rst is not None:
            self._rst(0)
            sleep_us(10)
            self._rst(1)

    def rst_is_wired(self) -> bool:
        """Tests RST on a chip that has been configured. The chip needs a `reset` afterwards."""
        self.pulse_rst()
        sleep_us(50_000)
        return not self.configured()

    def configured(self) -> bool:
        return self._read(_TX_ASK) == _FORCE_ASK

    def configure(self) -> bool:
        """Writes the settings. Returns False while the chip is absent, or is still starting its oscillator."""
        if not self.version() or self._read(_COMMAND) & _POWER_DOWN:
            return False
        for at in range(0, len(_SETTINGS), 2):
            self._write(_SETTINGS[at], _SETTINGS[at + 1])
        self._write(_RF_CONFIG, _GAINS[self.gain])
        return self.configured()

    def power_down(self) -> None:
        """Powers the chip down until the next `reset`."""
        self._write(_COMMAND, _POWER_DOWN)

    def set_field(self, on: bool) -> None:
        self._write(_TX_CONTROL, 0x83 if on else 0x80)
        self.field = on

    def load(self, frame: "bytes | bytearray") -> None:
        cs, spi = self._cs, self.spi
        for command in _BEFORE_A_FRAME:
            cs(0)
            spi.write(command)
            cs(1)
        cs(0)
        spi.write(frame)
        cs(1)
        self._write(_COMMAND, _TRANSCEIVE)

    def exchange(self, last_bits: int, air_us: int) -> int:
        """Sends the loaded frame, and waits for ANSWERED, SILENT or STUCK."""
        self._write(_BIT_FRAMING, 0x80 | last_bits)
        sleep_us(air_us)
        for _ in range(20):
            flags = self._read(_COM_IRQ)
            if flags & 0x80:  # No chip sets this bit, so MISO floats.
                break
            if flags & _RX_IRQ:
                return ANSWERED
            if flags & _TIMER_IRQ:
                return SILENT
            sleep_us(50)
        return STUCK

    def collect(self, addresses: bytes, into: bytearray) -> int:
        """Reads an answer of exactly `len(into) - 1` bytes into `into[1:]`. Returns ANSWERED, GARBLED or COLLIDED."""
        status = self._status
        self._burst(b"\x8c\x94\x00", status)  # This reads the registers Error and FIFOLevel.
        if status[1] & _COLLISION:
            return COLLIDED
        if status[1] & _BROKEN_FRAME or status[2] != len(into) - 1:
            return GARBLED
        self._burst(addresses, into)
        return ANSWERED
