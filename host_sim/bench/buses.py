"""The RP2040 as `onboard/machine.py` sees it: pins, buses, the clock and the watchdog, with the parts wired on."""

import errno
import random
from collections.abc import Callable

from tapbank.host_sim.bench.chips.flash import BLOCK, Flash
from tapbank.host_sim.bench.clock import Clock
from tapbank.host_sim.bench.parts import Parts
from tapbank.host_sim.profiles import Profile

TICKS_PERIOD = 2**30
_CALL_US = 35  # the interpreter's share of a bus transfer
_I2C_TIMEOUT_US = 50_000
_CLEAR_ALIAS = 0x3000
_SCRATCH = 0x0C
_LED_ON_RADIO = -1


class Restart(BaseException):
    """The chip was reset, by the firmware or by its watchdog."""


class Bench:
    def __init__(self, profile: Profile, image: bytes, panel: str = "ssd1306") -> None:
        self.clock = Clock()
        self.parts = Parts(self.clock, profile, panel)
        self.flash = Flash(image, self.clock.advance)
        self.random = random.Random(0)
        self.console: list[str] = []
        self.first_tick = 0  # what ticks_ms() starts from
        self._watchdog_base = 0x400D8000 if "PICO2" in profile.board else 0x40058000
        self._scratch = 0
        self.restart()

    def restart(self) -> None:
        self._started_us = self.clock.us
        self._on_falling: dict[int, Callable[[], None]] = {}
        self._watchdog_us = 0.0
        self._bites_at: float | None = None

    def lose_power(self) -> None:
        self._scratch = 0
        self.parts.lose_power()
        self.restart()

    def set_button(self, pin: int, down: bool) -> None:
        was_high = self.parts.level(pin, True)
        (self.parts.pressed.add if down else self.parts.pressed.discard)(pin)
        if was_high and not self.parts.level(pin, True) and pin in self._on_falling:
            self._on_falling[pin]()

    # The rest is called from the board's side, with integers and buffers only, so that it can cross a pipe.

    def ticks_ms(self) -> int:
        return (self.first_tick + int(self.clock.us - self._started_us) // 1000) % TICKS_PERIOD

    def sleep_us(self, us: int) -> None:
        self.clock.advance(max(0, us))
        if self._bites_at is not None and self.clock.us >= self._bites_at:
            raise Restart

    def pin_write(self, pin: int, high: int) -> None:
        self.parts.drive("LED" if pin == _LED_ON_RADIO else pin, bool(high))

    def pin_read(self, pin: int, pulled_up: int) -> int:
        return int(self.parts.level(pin, bool(pulled_up)))

    def on_falling(self, pin: int, handler: Callable[[], None]) -> None:
        self._on_falling[pin] = handler

    def adc_read(self, pin: int) -> int:
        return int(self.parts.vsys_reading(pin) * 65535)

    def tone(self, pin: int, pitch: int) -> None:
        self.parts.sound(pin, pitch)

    def spi(self, bus: int, baud: int, data: bytes, into: bytearray | None) -> None:
        self.clock.advance(_CALL_US + len(data) * 8e6 / baud)
        answer = self.parts.spi(bus, data)
        if into is not None:
            into[:] = answer

    def i2c(self, bus_and_address: int, hertz: int, data: bytes, into: bytearray | None) -> int:
        """Writes `data` or reads `into`. Returns an errno."""
        panel = self.parts.panel
        if panel.times_out:
            self.clock.advance(_I2C_TIMEOUT_US)
            return errno.ETIMEDOUT
        byte_us = 9e6 / hertz
        self.clock.advance(_CALL_US + byte_us)
        if not self.parts.i2c_start(bus_and_address >> 8, bus_and_address & 0xFF):
            return errno.EIO
        self.clock.advance(byte_us * len(data if into is None else into))
        for byte in data:
            panel.write(byte)
        if into is not None:
            into[:] = bytes(panel.read() for _ in into)
        return 0

    def watchdog(self, ms: int) -> None:
        """Starts it, or with 0 feeds it."""
        if ms or self._bites_at is not None:
            self._watchdog_us = ms * 1000 or self._watchdog_us
            self._bites_at = self.clock.us + self._watchdog_us

    def register_read(self, address: int) -> int:
        return self._scratch if address == self._watchdog_base + _SCRATCH else 0

    def register_write(self, address: int, value: int) -> None:
        if address == self._watchdog_base + _SCRATCH:
            self._scratch = value
        elif address == self._watchdog_base + _CLEAR_ALIAS and value >> 30 & 1:
            self._bites_at = None

    def reset(self) -> None:
        raise Restart

    def random_below(self, limit: int) -> int:
        return self.random.randrange(limit)

    def log(self, text: bytes) -> None:
        self.console.append(text.decode(errors="replace"))
        del self.console[:-200]

    def flash_blocks(self) -> int:
        return len(self.flash.image) // BLOCK
