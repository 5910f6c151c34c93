"""MicroPython's `machine`, as far as the firmware and `ssd1306` use it."""

import bench

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Pin:
    IN = 0
    OUT = 1
    PULL_UP = 1
    IRQ_FALLING = 4
    IRQ_RISING = 8

    def __init__(self, name: "int | str", mode: int = -1, pull: int = -1, value: "int | None" = None) -> None:
        self.number = name if isinstance(name, int) else -1
        self.init(mode, pull, value)

    def init(self, mode: int = -1, pull: int = -1, value: "int | None" = None) -> None:
        self._drives = mode == Pin.OUT
        self._pulled_up = pull == Pin.PULL_UP
        if value is not None:
            self(value)

    def __call__(self, value: "int | None" = None) -> "int | None":
        if value is None:
            return int(bench.pin_read(self.number, self._pulled_up))
        if self._drives:
            bench.pin_write(self.number, value)
        return None

    def irq(self, handler: "Callable[[Pin], None]", trigger: int) -> None:
        if trigger == Pin.IRQ_FALLING | Pin.IRQ_RISING:
            bench.on_edge(self.number, lambda: handler(self))


class SPI:
    def __init__(self, bus: int, baudrate: int = 1_000_000, *, sck: Pin, mosi: Pin, miso: "Pin | None") -> None:
        for pin, place in ((miso, 0), (sck, 2), (mosi, 3)):
            if pin is not None and (pin.number % 4 != place or pin.number // 8 % 2 != bus):
                raise ValueError("bad SPI pin")
        self._bus = bus
        self._baud = baudrate

    def init(self, baudrate: int, polarity: int = 0, phase: int = 0) -> None:
        self._baud = baudrate

    def write(self, data: bytes) -> None:
        bench.spi(self._bus, self._baud, data, None)

    def write_readinto(self, data: bytes, into: bytearray) -> None:
        if len(data) != len(into):
            raise ValueError("buffers must be the same length")
        bench.spi(self._bus, self._baud, data, into)


class I2C:
    def __init__(self, bus: int, *, sda: Pin, scl: Pin, freq: int) -> None:
        if sda.number % 4 != 2 * bus or scl.number % 4 != 2 * bus + 1:
            raise ValueError("bad I2C pin")
        self._bus = bus << 8
        self._freq = freq

    def _transfer(self, address: int, data: bytes, into: "bytearray | None") -> int:
        error = bench.i2c(self._bus | address, self._freq, data, into)
        if error:
            raise OSError(error, "I2C")
        return len(data)

    def writeto(self, address: int, data: bytes) -> int:
        return self._transfer(address, data, None)

    def readfrom_into(self, address: int, into: bytearray) -> None:
        self._transfer(address, b"", into)


class PWM:
    def __init__(self, pin: Pin) -> None:
        self._pin = pin.number
        self._pitch = 0

    def freq(self, pitch: int) -> None:
        self._pitch = pitch

    def duty_u16(self, duty: int) -> None:
        bench.tone(self._pin, self._pitch if duty else 0)


class ADC:
    def __init__(self, pin: Pin) -> None:
        self._pin = pin.number

    def read_u16(self) -> int:
        return int(bench.adc_read(self._pin))


class WDT:
    after_feed: "Callable[[], None] | None" = None  # how the host gets a word in while main.py runs

    def __init__(self, timeout: int) -> None:
        if timeout > 8388:
            raise ValueError("timeout exceeds 8388")
        bench.watchdog(timeout)

    def feed(self) -> None:
        bench.watchdog(0)
        if WDT.after_feed:
            WDT.after_feed()


class _Memory:
    def __getitem__(self, address: int) -> int:
        return int(bench.register_read(address))

    def __setitem__(self, address: int, value: int) -> None:
        bench.register_write(address, value)


mem32 = _Memory()
reset = bench.reset
