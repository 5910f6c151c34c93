"""Runs the firmware in this process, with its own modules and MicroPython's built-ins, as if alone on a Pico."""

import binascii
import builtins
import functools
import io
import json
import struct
import traceback
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from tapbank.host_sim import paths
from tapbank.host_sim.bench.buses import Bench
from tapbank.host_sim.bench.cpus import framebuf
from tapbank.host_sim.bench.cpus.file_system import FileSystem

_ONBOARD = ("machine", "time", "random", "select", "probe")


@functools.cache
def _compiled(path: Path) -> CodeType:
    return compile(path.read_bytes(), path, "exec")


@functools.lru_cache(64)
def _compiled_text(source: str, name: str) -> CodeType:
    return compile(source, name, "exec")


@functools.cache
def _sources() -> dict[str, Path]:
    firmware = {
        name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
        for name, path in paths.firmware_modules().items()
    }
    return firmware | {name: paths.ONBOARD / f"{name}.py" for name in _ONBOARD}


def _print_exception(error: BaseException, file: io.StringIO) -> None:
    traceback.print_exception(error, limit=-6, file=file)


def _is_firmware(path: str) -> bool:
    """The firmware's own files stay on the host, and all others are in the flash."""
    return Path(path).is_relative_to(paths.PACKAGE)


class CPython:
    def __init__(self, bench: Bench, added: Mapping[str, str]) -> None:
        self._added = added
        self._files = files = FileSystem(bench.flash)
        port = SimpleNamespace(buffer=None)  # The bench's `select` module stands in for the serial port.
        self.modules: dict[str, Any] = {"binascii": binascii, "io": io, "json": json, "struct": struct}
        self.modules |= {
            "bench": bench,
            "framebuf": framebuf,
            "gc": SimpleNamespace(
                collect=lambda: bench.busy(bench.collection_us),
                threshold=lambda *_bytes: None,
                mem_free=lambda: bench.free_heap,
            ),
            "micropython": SimpleNamespace(const=lambda value: value, viper=lambda function: function),
            "os": SimpleNamespace(
                stat=files.stat, mkdir=files.mkdir, remove=files.remove, rename=files.rename, listdir=self._listdir
            ),
            "sys": SimpleNamespace(modules=self.modules, print_exception=_print_exception, stdin=port, stdout=port),
        }
        self._builtins = vars(builtins) | {
            "__import__": self._import,
            "exec": self._exec,
            "open": self._open,
            "print": lambda *words: bench.log(" ".join(map(str, words)).encode()),
        }
        self._probe = self._load("probe")

    def _open(self, path: str, mode: str) -> Any:
        return Path(path).open(mode) if _is_firmware(path) else self._files.open(path, mode)

    def _listdir(self, path: str) -> list[str]:
        return [child.name for child in Path(path).iterdir()] if _is_firmware(path) else self._files.listdir(path)

    def _exec(self, source: str, names: dict[str, Any]) -> None:
        names["__builtins__"] = self._builtins
        exec(_compiled_text(source, "<string>"), names)

    def _import(
        self, name: str, _globals: Any = None, _locals: Any = None, wanted: Sequence[str] = (), _level: int = 0
    ) -> Any:
        module = self._load(name)
        for member in wanted or ():
            if not hasattr(module, member):
                self._load(f"{name}.{member}")
        return module if wanted else self.modules[name.partition(".")[0]]

    def _load(self, name: str) -> Any:
        if name in self.modules:
            return self.modules[name]
        package, _, own_name = name.rpartition(".")
        parent = self._load(package) if package else None
        if name in self._added:
            code = _compiled_text(self._added[name], name)
        elif name in _sources():
            code = _compiled(_sources()[name])
        else:
            raise ImportError(f"no module named '{name}'")
        module = self.modules[name] = ModuleType(name)
        vars(module).update(__builtins__=self._builtins, __file__=code.co_filename)
        try:
            exec(code, vars(module))
        except BaseException:
            del self.modules[name]
            raise
        if parent:
            setattr(parent, own_name, module)
        return module

    def run_while(self, go_on: Callable[[], bool]) -> bool:
        step = self._probe.step
        while step():
            if not go_on():
                return True
        return False

    def call(self, function: str, *values: Any) -> Any:
        return getattr(self._probe, function)(*values)

    def close(self) -> None:
        pass
