"""The Bench's calls, sent from unix MicroPython to the host. Nothing here allocates while the unit polls.

A call is `<BiiH` (operation, two numbers, length) and that many bytes. Only a call that needs an answer waits for
one: `<iiIH` (value, ticks, pins that changed, length) and that many bytes. Most calls set a pin, and those take one
byte: PIN_WRITE + 2 * pin + level.
"""

import sys
from struct import pack_into

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

(
    SLEEP, TONE, SPI_WRITE, WATCHDOG, REGISTER_WRITE, LOG, ON_EDGE, USB_WRITE,
    TICKS, PIN_READ, ADC, SPI_READ, I2C_WRITE, I2C_READ, REGISTER_READ, RESET, RANDOM,
    FLASH_BLOCKS, FLASH_READ, FLASH_PROGRAM, FLASH_ERASE, USB_READY, USB_READ, GO_ON, REQUEST,
) = range(25)  # fmt: skip
FIRST_ANSWERED = TICKS
FIRST_PIN_WRITE = 0x80  # This is above any letter of a traceback.
PIN_WRITE = FIRST_PIN_WRITE + 2  # the LED on the radio is pin -1
CALL, ANSWER = "<BiiH", "<iiIH"

_ROOM = 4096
_out = bytearray(_ROOM)
_WITH_DATA = [CALL + str(length) + "s" for length in range(17)]
_answer = bytearray(14)
_handlers: "dict[int, Callable[[], None]]" = {}
_changed = 0  # Each pin whose handler is due has a bit set here.
_queued = 0
_ticks = -1
_stdin: "Any" = getattr(sys.stdin, "buffer", None)
_stdout: "Any" = getattr(sys.stdout, "buffer", None)


def _flush() -> None:
    global _queued
    _stdout.write(_out, _queued)
    _queued = 0


def _send(operation: int, first: int = 0, second: int = 0, data: "Any" = b"") -> None:
    global _queued
    length = len(data)
    if _queued + 11 + length > _ROOM:
        _flush()
    if length < len(_WITH_DATA):
        pack_into(_WITH_DATA[length], _out, _queued, operation, first, second, length, data)
        _queued += 11 + length
    else:
        pack_into(CALL, _out, _queued, operation, first, second, length)
        _queued += 11
        _flush()
        _stdout.write(data)


def _number(at: int) -> int:
    answer = _answer  # a local is quicker
    value = answer[at] | answer[at + 1] << 8 | answer[at + 2] << 16 | answer[at + 3] << 24
    return value - (value >> 31 << 32)


def _ask(operation: int, first: int = 0, second: int = 0, data: "Any" = b"", into: "Any" = None) -> int:
    global _ticks, _changed
    _send(operation, first, second, data)
    _flush()
    if _stdin.readinto(_answer) != len(_answer):
        raise SystemExit
    _ticks = _number(4)
    if into is not None and (_answer[12] or _answer[13]):
        _stdin.readinto(into)
    _changed |= _number(8)
    return _number(0)


def ticks_ms() -> int:
    """Returns the bench's time. Pin handlers run here, since no answer is on its way through the pipe."""
    global _changed
    if _queued or _ticks < 0:
        _ask(TICKS)
    if _changed:
        due, _changed = _changed, 0
        for pin, handler in _handlers.items():
            if due >> pin & 1:
                handler()
    return _ticks


def sleep_us(us: int) -> None:
    _send(SLEEP, us)


def pin_write(pin: int, high: int) -> None:
    global _queued
    if _queued == _ROOM:
        _flush()
    _out[_queued] = PIN_WRITE + 2 * pin + (1 if high else 0)
    _queued += 1


def pin_read(pin: int, pulled_up: int) -> int:
    return _ask(PIN_READ, pin, pulled_up)


def on_edge(pin: int, handler: "Callable[[], None]") -> None:
    _handlers[pin] = handler
    _send(ON_EDGE, pin)


def adc_read(pin: int) -> int:
    return _ask(ADC, pin)


def tone(pin: int, pitch: int) -> None:
    _send(TONE, pin, pitch)


def spi(bus: int, baud: int, data: bytes, into: "bytearray | None") -> None:
    if into is None:
        _send(SPI_WRITE, bus, baud, data)
    else:
        _ask(SPI_READ, bus, baud, data, into)


def i2c(bus_and_address: int, hertz: int, data: bytes, into: "bytearray | None") -> int:
    if into is None:
        return _ask(I2C_WRITE, bus_and_address, hertz, data)
    return _ask(I2C_READ, bus_and_address, hertz, into, into)


def watchdog(ms: int) -> None:
    _send(WATCHDOG, ms)


def register_read(address: int) -> int:
    return _ask(REGISTER_READ, address)


def register_write(address: int, value: int) -> None:
    _send(REGISTER_WRITE, address, value)


def reset() -> None:
    _ask(RESET)


def random_below(limit: int) -> int:
    return _ask(RANDOM, limit)


def log(text: bytes) -> None:
    _send(LOG, data=text)


def usb_ready(to_write: int) -> int:
    return _ask(USB_READY, to_write)


def usb_read() -> int:
    return _ask(USB_READ)


def usb_write(byte: int) -> None:
    _send(USB_WRITE, byte)


def go_on() -> bool:
    """Returns whether the host wants another step."""
    return bool(_ask(GO_ON))


def next_request(result: bytes) -> bytes:
    """Hands over the last request's result, and waits for the next."""
    return bytes(_stdin.read(_ask(REQUEST, data=result)))


class BlockDevice:
    def readblocks(self, block: int, into: bytearray, offset: int = 0) -> None:
        _ask(FLASH_READ, block * 4096 + offset, len(into), b"", into)

    def writeblocks(self, block: int, data: bytes, offset: int = 0) -> int:
        return _ask(FLASH_PROGRAM, block * 4096 + offset, 0, data)

    def ioctl(self, operation: int, block: int) -> int:
        if operation == 4:
            return _ask(FLASH_BLOCKS)
        return 4096 if operation == 5 else _ask(FLASH_ERASE, block * 4096) if operation == 6 else 0
