"""Runs the firmware in the real unix MicroPython, a process of its own that reaches the bench through a pipe."""

import contextlib
import functools
import json
import os
import struct
import subprocess
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from tapbank.host_sim import conda_forge, paths
from tapbank.host_sim.bench.buses import Bench
from tapbank.host_sim.bench.onboard import pipe
from tapbank.host_sim.errors import UserError

_FOR_SOURCES_KB = 160  # The sources take more heap than the build, and must be compiled.
_CALL, _ANSWER = struct.Struct(pipe.CALL), struct.Struct(pipe.ANSWER)
_TESTED_VERSIONS = ("1.28", "1.29")


@functools.cache
def executable() -> Path:
    """Returns the MicroPython that TAPBANK_MICROPYTHON names, or else conda-forge's, which is cached on first use."""
    if chosen := os.environ.get("TAPBANK_MICROPYTHON"):
        if not os.access(chosen, os.X_OK):
            raise UserError(f"TAPBANK_MICROPYTHON names {chosen}, which is no program")
        return Path(chosen)
    try:
        return conda_forge.program("micropython", _TESTED_VERSIONS)
    except UserError as error:
        raise UserError(f"{error} TAPBANK_MICROPYTHON can name one that you have.") from error


class MicroPython:
    heap_kb = 560  # The unix port's words are twice as wide as a Pico's, so this is about a Pico's heap.

    def __init__(self, bench: Bench, added: Mapping[str, str], built: Mapping[str, bytes] | None = None) -> None:
        """`added` is ignored if `built` is given, since a build already holds its added modules."""
        self._bench = bench
        self._changed = 0
        self._folder = tempfile.TemporaryDirectory(prefix="tapbank-")
        for name, data in (built or {f"{name}.py": source.encode() for name, source in added.items()}).items():
            path = Path(self._folder.name, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        firmware, main = (self._folder.name, "/firmware/main.py") if built else (paths.PACKAGE.parent, "")
        onboard = paths.ONBOARD
        heap_kb = self.heap_kb + _FOR_SOURCES_KB * (not built or "tapbank/supervisor.py" in built)
        command: list[str | Path] = [executable(), "-X", f"heapsize={heap_kb}k", onboard / "serve.py"]
        self._process = subprocess.Popen(
            [*command, onboard.parent, firmware, self._folder.name, main],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,  # a terminal's Ctrl-C is for the command, which then ends this process
        )
        self._serve(lambda: False)

    def _watch(self, pin: int) -> None:
        def changed() -> None:
            self._changed |= 1 << pin

        self._bench.on_edge(pin, changed)

    def _answer(self, value: int, data: bytes | bytearray = b"") -> None:
        assert self._process.stdin
        changed, self._changed = self._changed, 0
        self._process.stdin.write(_ANSWER.pack(value, self._bench.ticks_ms(), changed, len(data)) + data)
        self._process.stdin.flush()

    def _serve(self, go_on: Callable[[], bool]) -> Any:
        """Answers the board's calls until it hands over a result."""
        assert self._process.stdin and self._process.stdout
        bench, read = self._bench, self._process.stdout.read
        plain: dict[int, Callable[[int, int, bytes], int | None]] = {
            pipe.SLEEP: lambda us, _b, _data: bench.sleep_us(us),
            pipe.TONE: lambda pin, pitch, _data: bench.tone(pin, pitch),
            pipe.SPI_WRITE: lambda bus, baud, data: bench.spi(bus, baud, data, None),
            pipe.WATCHDOG: lambda ms, _b, _data: bench.watchdog(ms),
            pipe.REGISTER_WRITE: lambda address, value, _data: bench.register_write(address, value),
            pipe.LOG: lambda _a, _b, data: bench.log(data),
            pipe.ON_EDGE: lambda pin, _b, _data: self._watch(pin),
            pipe.TICKS: lambda _a, _b, _data: 0,
            pipe.PIN_READ: lambda pin, pulled_up, _data: bench.pin_read(pin, pulled_up),
            pipe.ADC: lambda pin, _b, _data: bench.adc_read(pin),
            pipe.I2C_WRITE: lambda target, hertz, data: bench.i2c(target, hertz, data, None),
            pipe.REGISTER_READ: lambda address, _b, _data: bench.register_read(address),
            pipe.RESET: lambda _a, _b, _data: bench.reset(),
            pipe.RANDOM: lambda limit, _b, _data: bench.random_below(limit),
            pipe.FLASH_BLOCKS: lambda _a, _b, _data: bench.flash_blocks(),
            pipe.FLASH_PROGRAM: lambda address, _b, data: bench.flash.program(address, data),
            pipe.FLASH_ERASE: lambda address, _b, _data: bench.flash.erase(address),
            pipe.USB_READY: lambda to_write, _b, _data: bench.usb_ready(to_write),
            pipe.USB_READ: lambda _a, _b, _data: bench.usb_read(),
            pipe.USB_WRITE: lambda byte, _b, _data: bench.usb_write(byte),
            pipe.GO_ON: lambda _a, _b, _data: go_on(),
        }
        while header := read(1):
            if header[0] >= pipe.FIRST_PIN_WRITE:
                pin, high = divmod(header[0] - pipe.PIN_WRITE, 2)
                bench.pin_write(pin, high)
                continue
            header += read(_CALL.size - 1)
            if len(header) < _CALL.size or header[0] > pipe.REQUEST:
                break
            operation, first, second, length = _CALL.unpack(header)
            data = read(length) if length else b""
            if operation in plain:
                value = plain[operation](first, second, data)
                if operation >= pipe.FIRST_ANSWERED:
                    self._answer(value or 0)
            elif operation == pipe.FLASH_READ:
                self._answer(0, bench.flash.read(first, second))
            elif operation == pipe.SPI_READ:
                bench.spi(first, second, data, into := bytearray(length))
                self._answer(0, into)
            elif operation == pipe.I2C_READ:
                self._answer(bench.i2c(first, second, b"", into := bytearray(length)), into)
            else:
                return json.loads(data)
        self._process.stdin.close()
        output = header + read()
        raise RuntimeError(f"MicroPython stopped:\n{output.decode(errors='replace')}")

    def _request(self, go_on: Callable[[], bool], function: str, *values: Any) -> Any:
        request = json.dumps([function, values]).encode()
        self._answer(len(request), request)
        return self._serve(go_on)

    def run_while(self, go_on: Callable[[], bool]) -> bool:
        return bool(self._request(go_on, "steps"))

    def call(self, function: str, *values: Any) -> Any:
        return self._request(lambda: False, function, *values)

    def close(self) -> None:
        self._process.kill()
        with contextlib.suppress(BrokenPipeError):  # Ctrl-C can leave an answer unsent
            self._process.__exit__(None, None, None)
        self._folder.cleanup()
