"""The stock MicroPython image on an emulated RP2040, wired to the same parts as the simulator.

The emulator counts processor cycles only, so this adds the time on the SPI and I2C wires and in the flash.
"""

import math
import re
import struct
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.gpio_pin import GPIOPinState
from rp2040py.peripherals.i2c import R_TX_EMPTY
from rp2040py.simulator import Simulator as Engine
from rp2040py.usb.cdc import USBCDC
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from tapbank.host_sim import profiles
from tapbank.host_sim.bench.accelerator import Accelerator
from tapbank.host_sim.bench.chips import flash as nor
from tapbank.host_sim.bench.chips.tag import Tag
from tapbank.host_sim.bench.parts import Parts
from tapbank.host_sim.profiles import Profile

FLASH_START = 0x10000000
RAM_START = 0x20000000
# MicroPython's block device in the Pico SDK's "binary info": its name, address and size.
_BLOCK_DEVICE = re.compile(rb"\x07\x00MP(.{3}\x10.{3}\x10.{4})", re.DOTALL)
_RADIO_POWER = 23  # on a Pico W
_PROGRAM, _ERASE = 0x02, 0x20
_IDLE_USB_US = 20_000
STACK_SIZE, _STACK_TOP = 8192, 0x20042000


def _file_system_in(flash: bytes) -> slice:
    for entry in _BLOCK_DEVICE.findall(flash):
        name, start, size = struct.unpack("<3I", entry)
        if flash.startswith(b"MicroPython\0", name - FLASH_START):
            return slice(start - FLASH_START, start - FLASH_START + size)
    raise ValueError("the UF2 does not say where its file system goes")


class Emulator:
    """`image` is a file system to put in its flash; without one, the UF2 must bring its own.

    With a `slowdown` of 1.5, each instruction takes half as long again. With None, rp2040py runs unaccelerated.

    A Pico W's image runs on the plain chip, with no radio: rp2040py's own Pico W would reach the host's network.
    """

    def __init__(
        self,
        uf2: Path,
        image: bytes | None = None,
        profile: Profile | None = None,
        panel: str | None = None,
        slowdown: float | None = 1,
    ) -> None:
        self._engine: Any = Engine()
        self._chip: Any = self._engine.rp2040
        chip = self._chip
        self._clock = self._engine.clock
        self.parts = Parts(self, profile or profiles.load(), panel)
        self.serial = bytearray()  # all that the Pico has printed
        self.erases = self.pages = self.restarts = 0
        self.radio_started = False
        self._to_send: deque[int] = deque()
        chip.logger = ConsoleLogger(LogLevel.ERROR)
        chip.clk_peri = 48_000_000  # MicroPython runs the SPI blocks from the USB clock, which rp2040py does not follow
        chip.load_bootrom(BOOTROM_B1)
        chip.flash[:] = b"\xff" * len(chip.flash)
        load_uf2(uf2, chip)
        self._file_system = place = _file_system_in(bytes(chip.flash))
        if image is not None:
            if len(image) != place.stop - place.start:
                raise ValueError(f"{uf2} takes a file system of {place.stop - place.start} bytes, not {len(image)}")
            chip.flash[place] = image
        self._usb = USBCDC(chip.usb_ctrl)
        self._usb.on_serial_data = self.serial.extend
        chip.watchdog.on_watchdog_trigger = self._watchdog_bites
        self._alarm = self._clock.create_alarm(self._engine.stop)
        self._wire_pins()
        self._wire_buses()
        self._time_flash()
        chip.core.pc = FLASH_START
        self._accelerator = Accelerator(chip, slowdown) if slowdown else None

    @property
    def us(self) -> float:
        return float(self._clock.nanos) / 1000

    @property
    def asleep(self) -> bool:
        return bool(self._chip.core.waiting)

    def _spend(self, us: float) -> None:
        self._clock.tick(us * 1000)

    def _wire_pins(self) -> None:
        profile = self.parts.profile
        outputs = [profile.reader["cs"], profile.reader.get("rst"), profile.led, profile.battery.get("enable")]
        for pin in [*outputs, *(profile.panel.get(wire) for wire in ("cs", "dc", "rst"))]:
            if isinstance(pin, int):
                self._chip.gpio[pin].add_listener(lambda level, _before, pin=pin: self._drive(pin, level))
        self._chip.gpio[_RADIO_POWER].add_listener(self._power_radio)
        pwm = self._chip.pwm
        write = pwm.write_uint32
        slice_at = (profile.piezo >> 1 & 7) * 0x14
        registers = dict.fromkeys((0x04, 0x0C, 0x10), 0)  # divider, compare, top

        # The counter itself is left out: it would wake the emulator at every edge of a tone.
        def written(offset: int, value: int) -> None:
            if offset - slice_at in registers:
                registers[offset - slice_at] = value
                write(offset, value)
            if offset - slice_at == 0x0C:
                period = registers[0x04] / 16 * (registers[0x10] + 1)
                self.parts.sound(profile.piezo, round(125e6 / period) if value and period else 0)

        pwm.write_uint32 = written

    def _drive(self, pin: int, level: GPIOPinState) -> None:
        self.parts.drive(pin, level != GPIOPinState.LOW)
        if pin == self.parts.profile.battery.get("enable"):
            self._sense_supply()

    def _sense_supply(self) -> None:
        self._chip.adc.channel_values[3] = int(self.parts.vsys_reading(29) * 4095)

    def _power_radio(self, level: GPIOPinState, _before: GPIOPinState) -> None:
        self.radio_started |= level == GPIOPinState.HIGH

    def _wire_buses(self) -> None:
        for bus, spi in enumerate(self._chip.spi):

            def transmit(byte: int, bus: int = bus, spi: Any = spi) -> None:
                self._spend(8e6 / spi.clock_frequency)
                spi.complete_transmit(self.parts.spi(bus, spi.clock_frequency, bytes([byte]))[0])

            spi.on_transmit = transmit
        for bus, i2c in enumerate(self._chip.i2c):
            self._wire_i2c(bus, i2c)

    def _wire_i2c(self, bus: int, i2c: Any) -> None:
        def clocks(count: int) -> None:
            self._spend(count * (i2c.scl_high_period + i2c.scl_low_period) / 125)

        def connect(address: int, _mode: int) -> None:
            clocks(11)  # with the start and the stop
            i2c.complete_connect(answered := self.parts.i2c_start(bus, address))
            if not answered:  # as the real chip does. Without it the SDK reports a time-out, and fails the next too
                i2c._set_interrupts(R_TX_EMPTY)

        def write(byte: int) -> None:
            clocks(9)
            self.parts.panel.write(bytes([byte]))
            i2c.complete_write(True)

        def read(_acknowledge: bool) -> None:
            clocks(9)
            i2c.complete_read(self.parts.panel.read())

        i2c.on_connect, i2c.on_write_byte, i2c.on_read_byte = connect, write, read

    def _time_flash(self) -> None:
        ssi = next(part for part in self._chip.peripherals.values() if part.name == "SSI")
        apply = ssi._apply_command

        def timed() -> None:
            command = ssi._tx_buffer[0] if ssi._tx_buffer and ssi._write_enabled else None
            apply()
            self.erases += command == _ERASE
            self.pages += command == _PROGRAM
            self._spend(nor.ERASE_US if command == _ERASE else nor.PAGE_US if command == _PROGRAM else 0)

        ssi._apply_command = timed

    def _watchdog_bites(self) -> None:
        self.restarts += 1
        self._chip.enter_reset(from_watchdog=True)
        self._chip.leave_reset()
        if self._accelerator:
            self._accelerator.reset()

    def file_system(self) -> bytes:
        return bytes(self._chip.flash[self._file_system])

    def ram(self, address: int = RAM_START, size: int | None = None) -> bytes:
        start = address - RAM_START
        return bytes(self._chip.sram[start : None if size is None else start + size])

    def deepest_stack(self) -> int:
        """Returns the most bytes of stack used so far, which shows because the emulator's RAM starts as zeros."""
        return len(self.ram(_STACK_TOP - STACK_SIZE, STACK_SIZE).lstrip(b"\0"))

    def send(self, data: bytes) -> None:
        """Sends bytes to the Pico's USB serial port."""
        self._to_send.extend(data)
        self._fill_usb()

    def _fill_usb(self) -> None:
        fifo = self._usb.tx_fifo
        while self._to_send and not fifo.full:
            fifo.push(self._to_send.popleft())
        self._chip.usb_ctrl.read_delay_microseconds = _IDLE_USB_US if fifo.empty else 50

    def after(self, us: float, action: Callable[[], None]) -> None:
        self._clock.create_alarm(action).schedule(us * 1000)

    def wait(self, ms: float) -> None:
        chip, parts = self._chip, self.parts
        for pin in parts.profile.buttons.values():
            if not (parts.level(pin, True) and chip.gpio[pin].input_value):  # rp2040py takes every call for an edge
                chip.gpio[pin].set_input_value(parts.level(pin, True))
        if (usb := parts.profile.battery.get("usb")) is not None:
            chip.gpio[usb].set_input_value(parts.level(usb, False))
        end = self.us + ms * 1000
        while self.us < end:
            self._fill_usb()
            self._sense_supply()
            self._alarm.schedule(min(end - self.us, 500 if self._to_send else math.inf) * 1000)
            self._engine.stopped = False
            if self._accelerator:
                self._accelerator.run(self._engine)
            while not self._engine.stopped:
                self._engine._execute_batch()

    def wait_until(self, done: Callable[[], object], limit_ms: float, step_ms: float = 10) -> bool:
        end = self.us + limit_ms * 1000
        while not done() and self.us < end:
            self.wait(step_ms)
        return bool(done())

    def pixels(self) -> bytes:
        return self.parts.panel.pixels()

    def set_button(self, button: str, down: bool) -> None:
        pin = self.parts.profile.buttons[button]
        (self.parts.pressed.add if down else self.parts.pressed.discard)(pin)
        self._chip.gpio[pin].set_input_value(self.parts.level(pin, True))

    def press(self, button: str, ms: float = 100) -> None:
        self.set_button(button, True)
        self.wait(ms)
        self.set_button(button, False)
        self.wait(100)

    def tap(self, uid: bytes, ms: float = 300) -> None:
        tag = Tag(uid)
        self.parts.reader.place(tag)
        self.wait(ms)
        self.parts.reader.lift(tag)
        self.wait(300)

    def ask(self, code: str, limit_ms: float = 20_000) -> str:
        """Interrupts the firmware, as mpremote does, and returns what the code prints."""
        self.send(b"\r\x03\x03\r\x01")
        start = len(self.serial)
        self.wait_until(lambda: self.serial.endswith(b"to exit\r\n>") and len(self.serial) > start, 2000)
        start = len(self.serial)
        self.send(code.encode() + b"\x04")
        self.wait_until(lambda: self.serial[start:].endswith(b"\x04>"), limit_ms)
        return self.serial[start:].decode().removeprefix("OK").removesuffix(">").replace("\x04", "").strip()
