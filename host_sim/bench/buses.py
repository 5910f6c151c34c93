"""The RP2040 as `onboard/machine.py` sees it: pins, buses, the clock and the watchdog, with the parts wired on."""

import errno
import functools
import random
from collections.abc import Callable

from tapbank.host_sim.bench.chips.flash import BLOCK, Flash
from tapbank.host_sim.bench.chips.usb import Usb
from tapbank.host_sim.bench.clock import Clock
from tapbank.host_sim.bench.parts import Parts
from tapbank.host_sim.profiles import Profile, pins

TICKS_PERIOD = 2**30
_CALL_US = 35  # the interpreter's share of a bus transfer
_I2C_TIMEOUT_US = 50_000
_CHIP_ID_REGISTER = 0x40000000
_CHIP_IDS = {"RP2040": 0x20002927, "RP2350": 0x20004927}
_WATCHDOGS = {"RP2040": 0x40058000, "RP2350": 0x400D8000}
_CLEAR_ALIAS = 0x3000
_SCRATCH = 0x0C
_LED_ON_RADIO = -1
_USB = 30  # as in `onboard/select.py`


class Restart(BaseException):
    """The chip was reset, by the firmware or by its watchdog."""


class Bench:
    def __init__(self, profile: Profile, image: bytes, panel: str | None = None) -> None:
        self.clock = Clock()
        self.parts = Parts(self.clock, profile, panel)
        self.flash = Flash(image, self.busy)
        self.usb = Usb(self.clock.advance, lambda: self._interrupt(_USB))
        # A corner makes these worse.
        self.call_us: float = _CALL_US
        self.collection_us = 0.0
        self.free_heap = 100_000  # The firmware is told this on CPython, which has no heap of a fixed size.
        self.interrupt_us: float | None = None  # how late a handler runs. If set, it also waits while the unit is busy
        self.bounces_us: tuple[float, ...] = ()  # after each change of a button, when its contact flips
        self.random = random.Random(0)
        self.console: list[str] = []
        self.first_tick = 0  # what ticks_ms() starts from
        self.chip = pins.chip(profile.board)
        self._scratch = 0
        self.restart()

    def restart(self) -> None:
        self._started_us = self.clock.us
        self.usb.reset()
        self._on_edge: dict[int, Callable[[], None]] = {}
        self._held_up: set[int] | None = None  # pins whose handlers wait
        self._watchdog_us = 0.0
        self._bites_at: float | None = None

    def lose_power(self) -> None:
        self._scratch = 0
        self.parts.lose_power()
        self.restart()

    def set_button(self, pin: int, down: bool) -> None:
        self.set_contact(pin, down)
        for at, us in enumerate(self.bounces_us, 1):
            self.clock.after(us, functools.partial(self.set_contact, pin, down != at % 2))

    def set_contact(self, pin: int, closed: bool) -> None:
        before = self.parts.level(pin, True)
        (self.parts.pressed.add if closed else self.parts.pressed.discard)(pin)
        if self.parts.level(pin, True) == before:
            return
        if self.interrupt_us is None:
            self._interrupt(pin)
        else:
            self.clock.after(self.interrupt_us, functools.partial(self._interrupt, pin))

    def glitch(self, pin: int, us: float) -> None:
        """Noise pulls a button's wire low."""
        if pin not in self.parts.pressed:
            self.parts.noisy.add(pin)
            self.clock.after(self.interrupt_us or 0, functools.partial(self._interrupt, pin))
            self.clock.after(us, functools.partial(self._end_glitch, pin))

    def _end_glitch(self, pin: int) -> None:
        self.parts.noisy.discard(pin)
        self.clock.after(self.interrupt_us or 0, functools.partial(self._interrupt, pin))

    def _interrupt(self, pin: int) -> None:
        if self._held_up is not None:
            self._held_up.add(pin)
        elif pin in self._on_edge:
            self._on_edge[pin]()

    def busy(self, us: float) -> None:
        """Spends time in C code or with interrupts off, where MicroPython runs no handler."""
        self._held_up = None if self.interrupt_us is None else set()
        self.clock.advance(us)
        waiting, self._held_up = self._held_up, None
        for pin in waiting or ():
            self._interrupt(pin)

    # The rest is called from the board's side, with integers and buffers only, so that it can cross a pipe.

    def ticks_ms(self) -> int:
        return (self.first_tick + int(self.clock.us - self._started_us) // 1000) % TICKS_PERIOD

    def sleep_us(self, us: int) -> None:
        self.clock.advance(us if us > 0 else 0)
        if self._bites_at is not None and self.clock.us >= self._bites_at:
            raise Restart

    def pin_write(self, pin: int, high: int) -> None:
        self.parts.drive("LED" if pin == _LED_ON_RADIO else pin, high != 0)

    def pin_read(self, pin: int, pulled_up: int) -> int:
        return int(self.parts.level(pin, bool(pulled_up)))

    def on_edge(self, pin: int, handler: Callable[[], None]) -> None:
        self._on_edge[pin] = handler

    def adc_read(self, pin: int) -> int:
        return int(self.parts.vsys_reading(pin) * 65535)

    def tone(self, pin: int, pitch: int) -> None:
        self.parts.sound(pin, pitch)

    def spi(self, bus: int, baud: int, data: bytes, into: bytearray | None) -> None:
        self.clock.advance(self.call_us + len(data) * 8e6 / baud)
        answer = self.parts.spi(bus, baud, data)
        if into is not None:
            into[:] = answer

    def i2c(self, bus_and_address: int, hertz: int, data: bytes, into: bytearray | None) -> int:
        """Writes `data` or reads `into`. Returns an errno."""
        panel = self.parts.panel
        if panel.times_out:
            self.busy(_I2C_TIMEOUT_US)
            return errno.ETIMEDOUT
        byte_us = 9e6 / hertz
        self.clock.advance(self.call_us + byte_us)
        if not self.parts.i2c_start(bus_and_address >> 8, bus_and_address & 0xFF):
            return errno.EIO
        self.busy(byte_us * len(data if into is None else into))
        panel.write(data)
        if into is not None:
            into[:] = bytes(panel.read() for _ in into)
        return 0

    def watchdog(self, ms: int) -> None:
        """Starts the watchdog, or feeds it if `ms` is 0."""
        if ms or self._bites_at is not None:
            self._watchdog_us = ms * 1000 or self._watchdog_us
            self._bites_at = self.clock.us + self._watchdog_us

    def register_read(self, address: int) -> int:
        if address == _CHIP_ID_REGISTER:
            return _CHIP_IDS[self.chip]
        return self._scratch if address == _WATCHDOGS[self.chip] + _SCRATCH else 0

    def register_write(self, address: int, value: int) -> None:
        if address == _WATCHDOGS[self.chip] + _SCRATCH:
            self._scratch = value
        elif address == _WATCHDOGS[self.chip] + _CLEAR_ALIAS and value >> 30 & 1:
            self._bites_at = None

    def reset(self) -> None:
        raise Restart

    def random_below(self, limit: int) -> int:
        return self.random.randrange(limit)

    def log(self, text: bytes) -> None:
        self.console.append(text.decode(errors="replace"))
        del self.console[:-200]

    def usb_ready(self, to_write: int) -> int:
        return int(self.usb.has_room() if to_write else bool(self.usb.unread))

    def usb_read(self) -> int:
        return self.usb.read()

    def usb_write(self, byte: int) -> None:
        self.usb.write(byte)

    def flash_blocks(self) -> int:
        return len(self.flash.image) // BLOCK
