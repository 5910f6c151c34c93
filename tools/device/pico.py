"""Talks to a real board through mpremote's transport. Paths are relative to the board's working directory."""

import ast
import base64
import contextlib
import io
import struct
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from tapbank.host_sim.bench.chips.flash import BLOCK
from tapbank.host_sim.downloads import sha256
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.storage import images
from tapbank.tools.device import ports

OLDEST = (1, 25)
DRAFT = "tapbank.part"
_CHUNK = 3072
_GREETING_S = 4
_PATIENCE_S = 60  # a board may be silent this long, and an emulated Pico nearly is
_LINK_ERRORS = (TransportError, OSError, struct.error)

# A running watchdog would cut the link. MicroPython cannot stop it, so this clears the chip's enable bit.
_STOP_WATCHDOG = """\
import sys
if sys.platform == 'rp2':
 import machine, os
 machine.mem32[0x400DB000 if 'RP2350' in os.uname().machine else 0x4005B000] = 1 << 30
"""
_HELPERS = """\
import os, binascii, hashlib
def _kind(p):
 try: return os.stat(p)[0] & 0xF000
 except OSError: return 0
def _walk(p):
 k = _kind(p)
 if k == 0x4000:
  for e in list(os.ilistdir(p)):
   if e[1] != 0xA000: yield from _walk(p + '/' + e[0])
 if k: yield p, k == 0x4000
def _chunks(p):
 with open(p, 'rb') as f:
  while 1:
   b = f.read(768)
   if not b: break
   yield b
def _sum(p):
 h = hashlib.sha256()
 for b in _chunks(p): h.update(b)
 return binascii.hexlify(h.digest()).decode()
def _folder(p):
 if p and not _kind(p):
  _folder(p[:max(0, p.rfind('/'))])
  os.mkdir(p)
_a = binascii.a2b_base64
"""


class BoardError(UserError):
    """The board raised an exception. The link is still good."""


class FlashFull(BoardError):
    pass


class Board:
    def __init__(self, transport: Any, port: str, any_version: bool = False) -> None:
        self._transport = transport
        self.port = port
        name, self.version, self.platform, self.machine = self.ask(
            "print((sys.implementation.name, tuple(sys.implementation.version[:3]), sys.platform,"
            " getattr(sys.implementation, '_machine', '')))"
        )[-1]
        if name != "micropython" or (self.version < OLDEST and not any_version):
            has = "MicroPython {}.{}.{}, which is too old".format(*self.version) if name == "micropython" else name
            raise UserError(
                f"The board on {port} runs {has}. Tapbank needs MicroPython {OLDEST[0]}.{OLDEST[1]} or later.\n"
                "Drag a newer build of that image onto it, which keeps its files, or start afresh with `tapbank uf2`."
            )
        # A program starts with this many bytes, since the board has just restarted and has run only its boot.py.
        self.free_heap: int = self.ask("import gc; gc.collect(); print(gc.mem_free())")[-1]
        self.run(_HELPERS)

    def run(self, code: str) -> bytes:
        """Runs code on the board, and returns what the code prints."""
        try:
            with contextlib.redirect_stdout(io.StringIO()):  # mpremote prints what it did not expect
                output, trace = self._transport.exec_raw(code, timeout=_PATIENCE_S)
        except _LINK_ERRORS as error:
            raise UserError(
                f"The link to {self.port} was lost. Check the cable, close other programs that use the port, "
                "and run the command again."
            ) from error
        if trace.strip():
            cause = trace.decode(errors="replace").strip().splitlines()[-1]
            if "ENOSPC" in cause or cause.endswith("OSError: 28"):
                raise FlashFull("The board's flash is full. Remove other files from it, and run the command again.")
            raise BoardError(f"The board on {self.port} answered: {cause}")
        return bytes(output)

    def ask(self, code: str) -> list[Any]:
        """Runs code that prints one Python literal a line, and returns their values."""
        output = self.run(code)
        try:
            return [ast.literal_eval(line) for line in output.decode().replace("\r", "").split("\n") if line]
        except (ValueError, SyntaxError) as error:
            raise BoardError(f"The board on {self.port} gave a garbled answer: {output[:80]!r}") from error

    def exists(self, path: str) -> bool:
        return bool(self.ask(f"print(_kind({path!r}))")[0])

    def digests(self, *paths: str) -> dict[str, str]:
        """Returns the SHA-256 of every file at or under these paths."""
        return dict(self.ask(f"for r in {paths!r}:\n for p, d in _walk(r):\n  if not d: print((p, _sum(p)))"))

    def read(self, path: str) -> bytes:
        *lines, expected = self.ask(
            f"for b in _chunks({path!r}): print(binascii.b2a_base64(b))\nprint(repr(_sum({path!r})))"
        )
        with contextlib.suppress(ValueError):
            if sha256(data := b"".join(map(base64.b64decode, lines))) == expected:
                return data
        raise BoardError(f"{path} was damaged on its way from the board. Try another cable.")

    def write(self, path: str, data: bytes, advance: Callable[[int], object] = lambda _count: None) -> None:
        """Writes a draft, checks it, and only then renames it over the old file."""
        try:
            code = f"_f = open({DRAFT!r}, 'wb')\n"
            for start in range(0, len(data), _CHUNK):
                chunk = data[start : start + _CHUNK]
                code += f"_f.write(_a({base64.b64encode(chunk)!r}))\n"
                if start + _CHUNK < len(data):
                    self.run(code)
                    code = ""
                advance(len(chunk))
            if self.ask(f"{code}_f.close()\nprint(repr(_sum({DRAFT!r})))") != [sha256(data)]:
                raise BoardError(f"{path} did not read back as it was written. The cable or the flash is failing.")
            self.run(f"_folder({path.rpartition('/')[0]!r})\nos.rename({DRAFT!r}, {path!r})")
        except BoardError:
            with contextlib.suppress(BoardError):
                self.run(f"try: _f.close()\nfinally: os.remove({DRAFT!r})")
            raise

    def rename(self, old: str, new: str) -> None:
        self.run(f"os.rename({old!r}, {new!r})")

    def remove(self, path: str) -> None:
        """Removes a file, or a folder with all that is in it. The path need not exist."""
        self.run(f"for p, d in _walk({path!r}): (os.rmdir if d else os.remove)(p)")

    def remove_empty_folders(self, path: str) -> None:
        self.run(f"for p, d in _walk({path!r}):\n if d and not os.listdir(p): os.rmdir(p)")

    def read_folder(self, folder: str) -> dict[str, bytes]:
        """Returns the folder's files by relative path, also if a `replace_folder` was cut off between its renames."""
        if not self.exists(folder):
            folder += ".old"
        paths = self.ask(f"for p, d in _walk({folder!r}):\n if not d: print(repr(p))")
        return {path[len(folder) + 1 :]: self.read(path) for path in sorted(paths)}

    def replace_folder(self, folder: str, contents: Mapping[str, bytes]) -> None:
        """Swaps a folder's contents so that, wherever the cable is pulled, all the old files or all the new remain."""
        new, old = f"{folder}.new", f"{folder}.old"
        for name in contents:
            if not name or name.startswith("/") or ".." in PurePosixPath(name).parts:
                raise UserError(f"{name!r} is not a path within {folder}")
        if not self.exists(folder) and self.exists(old):
            self.rename(old, folder)
        self.remove(old)
        self.remove(new)
        needed = images.room_for({f"{new}/{name}": data for name, data in contents.items()})
        if needed > (free := self.ask("_s = os.statvfs('.')\nprint(_s[1] * _s[3])")[-1]):
            raise images.NoRoom(needed, free)
        try:
            self.run(f"os.mkdir({new!r})")
            for name, data in contents.items():
                self.write(f"{new}/{name}", data)
        except BoardError as error:
            self.remove(new)
            if isinstance(error, FlashFull):  # The board's littlefs may need a block more than ours.
                raise images.NoRoom(free + BLOCK, free) from None
            raise
        if self.exists(folder):
            self.rename(folder, old)
        self.rename(new, folder)
        self.remove(old)


def _open(port: str) -> Any:
    try:
        transport = SerialTransport(port, timeout=1)
    except TransportError as error:
        raise UserError(ports.why_not(port)) from error
    except ValueError as error:
        raise UserError(f"{port} is not a serial port: {error}") from error
    transport.serial.write_timeout = _PATIENCE_S
    return transport


def _greeting_s(transport: Any) -> float:
    return _PATIENCE_S if "://" in transport.device_name else _GREETING_S


def _interrupt(transport: Any) -> None:
    with contextlib.redirect_stdout(io.StringIO()):
        transport.enter_raw_repl(soft_reset=False, timeout_overall=_greeting_s(transport))
        transport.serial.timeout = _PATIENCE_S
        if transport.exec(_STOP_WATCHDOG + "print(sys.platform)").split()[-1:] == [b"rp2"]:
            # This ends the program's timers and threads too. The unix port would hang on it.
            transport.enter_raw_repl(soft_reset=True, timeout_overall=_PATIENCE_S)
            transport.exec(_STOP_WATCHDOG)  # boot.py has run again


def _reach(port: str) -> Any:
    """Stops the board's program. A short watchdog can restart the board first, so this tries more than once."""
    transport = _open(port)
    for _ in range(3):
        try:
            transport.serial.timeout = 1
            _interrupt(transport)
            return transport
        except TransportError:
            continue
        except _LINK_ERRORS:
            transport.serial.close()
            time.sleep(2)  # USB needs a moment to bring the port back
            transport = _open(port)
    transport.serial.close()
    raise UserError(
        f"No MicroPython answers on {port}. Close other programs that use the port, plug the Pico in again, "
        "and retry.\nIf it stays silent, start afresh with `tapbank uf2`."
    )


@contextlib.contextmanager
def connect(port: str | None, any_version: bool = False) -> Iterator[Board]:
    """Finds the Pico if no port is given, and stops its program. However the work ends, the board is restarted."""
    port = port or ports.find()
    transport = _reach(port)
    try:
        yield Board(transport, port, any_version)
    finally:
        with contextlib.suppress(*_LINK_ERRORS):
            _restart(transport)
        transport.serial.close()


def _restart(transport: Any) -> None:
    transport.serial.timeout = transport.serial.write_timeout = 1
    # Ctrl-C and Ctrl-A give a clean prompt whatever was going on.
    with contextlib.redirect_stdout(io.StringIO()):
        transport.enter_raw_repl(soft_reset=False, timeout_overall=_greeting_s(transport))
        transport.serial.timeout = _greeting_s(transport)
        transport.exec_raw_no_follow(
            "import sys\nif sys.platform == 'rp2':\n import machine, time\n time.sleep_ms(100)\n machine.reset()"
        )
    transport.exit_raw_repl()
