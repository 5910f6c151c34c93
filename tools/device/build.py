"""The Pico's whole file system: `main.py`, and everything else precompiled."""

import ast
import contextlib
import functools
import gc
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mpy_cross

from tapbank.host_sim import paths
from tapbank.host_sim.errors import UserError
from tapbank.store import crash_log
from tapbank.tools.device import texts
from tapbank.tools.device.icons import pack_icons
from tapbank.tools.device.linker.linking import link
from tapbank.tools.device.linker.sharing import Shared, share_names
from tapbank.ui import lang, packed

_MACHINE_CODE = "tapbank/fast.py"
# Imported by name from outside: by main.py, and by a host that looks at a running unit.
_ENTRIES = {"tapbank.supervisor": "", "tapbank.app.snapshot": "tapbank.app.main_loop"}
# These stay as they are: main.py imports the first two, and `loops` chooses between two files at run time.
_NOT_LINKED = ("tapbank/__init__.py", "tapbank/quick_import.py", _MACHINE_CODE, "tapbank/loops.py")
_TYPES_ONLY = "TYPE_CHECKING = False\nif TYPE_CHECKING:"


def compiled(name: str, source: str) -> bytes:
    with tempfile.TemporaryDirectory(prefix="tapbank-") as folder:
        given, made = Path(folder, "source.py"), Path(folder, "made.mpy")
        given.write_text(source, encoding="utf-8")
        # The Pico 2's Arm cores run the Pico's machine code too.
        # -O3 leaves out line numbers, which cost 5 KB of heap; a crash log still names each file and function.
        # MicroPython keeps the path that it loaded a module from, so the same name for its source costs nothing.
        source_name = name.replace("tapbank/", crash_log.LOADED_FROM).replace(".py", ".mpy")
        arguments = ("-O3", "-march=armv6m", "-s", source_name, "-o", str(made), str(given))
        process = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        output = process.communicate()[0]
        if process.returncode:
            raise UserError(f"cannot compile {name}:\n{output.decode(errors='replace')}")
        return made.read_bytes()


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


@contextlib.contextmanager
def _without_collections() -> Iterator[None]:
    """Syntax trees have no cycles, and searching them for some would take a third of the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _unlinked_sources() -> dict[str, str]:
    modules = paths.firmware_modules()
    # The compiler drops a block under a plain False, and with it the names that only mypy needs.
    apart = {
        name: modules[name].read_text(encoding="utf-8").replace(_TYPES_ONLY, "\nif False:") for name in _NOT_LINKED
    }
    apart["tapbank/fast_bytecode.py"] = apart[_MACHINE_CODE].replace("@micropython.viper\n", "\n")
    return apart | {_source_of(packed.FILE % code): texts.packed_language(code) for code in lang.codes()}


def _source_of(file: str) -> str:
    """Of a file that the firmware reads in its package's folder."""
    return "tapbank" + file.replace(".mpy", ".py")


@functools.cache
@_without_collections()
def linked() -> Shared:
    sources = {name: path.read_text(encoding="utf-8") for name, path in paths.firmware_modules().items()}
    sources["tapbank/ui/lang/__init__.py"] = texts.packed_module()
    trees = {name: ast.parse(source) for name, source in sources.items() if name not in _NOT_LINKED and source}
    pack_icons(trees["tapbank/ui/icons.py"])
    for tree in trees.values():
        texts.number_texts(tree)
    return share_names(link({_module_name(name): tree for name, tree in trees.items()}, _ENTRIES), _ENTRIES)


def firmware_sources() -> dict[str, str]:
    """What is compiled, by path."""
    names = "".join(f"\n{borrowed} {real}" for borrowed, real in linked().functions.items()) + "\n"
    bundles = {f"{name.replace('.', '/')}.py": source for name, source in linked().sources.items()}
    return _unlinked_sources() | {_source_of(crash_log.REAL_NAMES): f"NAMES = {names.encode()!r}"} | bundles


@_without_collections()
def standalone(name: str, source: str) -> str:
    """A module with all that it uses of the firmware, as one source."""
    trees = {
        _module_name(path): ast.parse(file.read_bytes())
        for path, file in paths.firmware_modules().items()
        if path not in _NOT_LINKED and "/ui/" not in path
    }
    trees["tapbank.loops"] = ast.parse(_unlinked_sources()["tapbank/fast_bytecode.py"])  # no file can be counted on
    return link(trees | {name: ast.parse(source)}, {name: ""})[name]


def _all_compiled(sources: Mapping[str, str]) -> dict[str, bytes]:
    with ThreadPoolExecutor() as pool:
        made = pool.map(compiled, sources, sources.values())
    return {name.removesuffix(".py") + ".mpy": data for name, data in zip(sources, made, strict=True)}


@functools.cache
def _firmware() -> dict[str, bytes]:
    """It is the same for every board, and a release builds for them all."""
    return _all_compiled(firmware_sources())


def files(modules: Mapping[str, str]) -> dict[str, bytes]:
    """By path on the Pico. `modules` are the sources that go beside the firmware, by module name."""
    beside = _all_compiled({f"{name}.py": source for name, source in modules.items()})
    return _firmware() | beside | {"main.py": paths.MAIN.read_bytes()}
