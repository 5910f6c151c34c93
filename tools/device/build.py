"""The Pico's whole file system: `main.py`, and everything else precompiled."""

import ast
import contextlib
import functools
import gc
import re
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import mpy_cross

from tapbank.host_sim import paths
from tapbank.host_sim.errors import UserError
from tapbank.store import crash_log
from tapbank.tools.device import sources, texts
from tapbank.tools.device.linker import bundles
from tapbank.tools.device.linker.linking import link
from tapbank.tools.device.linker.modules import at, refuse
from tapbank.tools.device.linker.sharing import Shared, share_names
from tapbank.ui import packed


class Translated(NamedTuple):
    linked: Shared
    sources: dict[str, str]  # all that is compiled, by path
    bundles: dict[str, str]  # the linked modules' names in the build, by those that a crash log gives them


def compiled(name: str, source: str) -> bytes:
    with tempfile.TemporaryDirectory(prefix="tapbank-") as folder:
        given, made = Path(folder, "source.py"), Path(folder, "made.mpy")
        given.write_text(source, encoding="utf-8")
        # The Pico 2's Arm cores run the Pico's machine code too.
        # -O3 leaves out line numbers, which cost heap; a crash log still names each file and function.
        # MicroPython keeps the path that it loaded a module from, so the same name for its source costs nothing.
        source_name = name.replace("tapbank/", crash_log.LOADED_FROM).replace(".py", ".mpy")
        arguments = ("-O3", "-march=armv6m", "-s", source_name, "-o", str(made), str(given))
        process = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        output = process.communicate()[0]
        if process.returncode:
            raise UserError(f"cannot compile {name}:\n{output.decode(errors='replace')}")
        return made.read_bytes()


def _not_compiling(given: Mapping[str, str]) -> Iterator[str]:
    """Compiles each file as it was written, so that an error has the file and the line that its author knows."""
    for path, source in given.items():
        try:
            compiled(path, source)
        except UserError as error:
            line, cause = re.search(r"line (\d+)", str(error)), str(error).strip().splitlines()[-1]
            why = f"MicroPython cannot compile this ({cause}). Write it in plainer Python."
            yield at(path, line and int(line[1]), why)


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


def _as_bytecode(machine_code: str) -> str:
    return machine_code.replace("@micropython.viper", "")


def _source_of(file: str) -> str:
    """The path of the source that becomes a file which the firmware reads in its package's folder."""
    return "tapbank" + file.replace(".mpy", ".py")


@_without_collections()
def translated(given: Mapping[str, str], entries: Mapping[str, str] = sources.ENTRIES) -> Translated:
    """Turns sources, by path, into the few modules that go to the compiler. A refusal is a `UserError`."""
    checked = sources.checked(given, entries)
    languages = texts.number_texts(checked)
    texts.list_languages(checked.program)
    named = {bundles.telling_name(group): name for name, group in bundles.bundles(checked.program, entries).items()}
    outermost = (node for entry in entries for node in checked.program.modules[entry].tree.body)
    public = [node.name for node in outermost if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    shared = share_names(link(checked.program, entries), public, checked.outside)
    files = {f"{name.removeprefix('tapbank.')}.py": f"{real}.py" for real, name in named.items()}
    names = "".join(f"\n{borrowed} {real}" for borrowed, real in (shared.functions | files).items()) + "\n"
    made = {module.path: ast.unparse(module.tree) for module in checked.apart if module.path != sources.MAIN}
    made["tapbank/fast_bytecode.py"] = _as_bytecode(made[sources.MACHINE_CODE])
    made |= {_source_of(packed.FILE % code): f"TEXTS = {data!r}" for code, data in languages.items()}
    made[_source_of(crash_log.REAL_NAMES)] = f"NAMES = {names.encode()!r}"
    for name, source in shared.sources.items():
        if (path := f"{name.replace('.', '/')}.py") in made:
            refuse([at(path, 1, "a linked module would be built under this name too. Rename that module.")])
        made[path] = source
    return Translated(shared, made, named)


@functools.cache
def _translated_firmware() -> Translated:
    return translated(sources.read())


def linked() -> Shared:
    return _translated_firmware().linked


def built_name(telling: str) -> str:
    return _translated_firmware().bundles[telling]


def firmware_sources() -> dict[str, str]:
    """What is compiled, by path."""
    return _translated_firmware().sources


@_without_collections()
def standalone(name: str, source: str) -> str:
    """Links a module with all that it uses of the firmware, as one source."""
    whole = sources.read()
    given = {path: text for path, text in whole.items() if path not in sources.NOT_LINKED}
    given["tapbank/loops.py"] = _as_bytecode(whole[sources.MACHINE_CODE])  # no file on the unit can be counted on
    return link(sources.program_of(given | {f"{name.replace('.', '/')}.py": source}), {name: ""})[name]


def _all_compiled(given: Mapping[str, str]) -> dict[str, bytes]:
    with ThreadPoolExecutor() as pool:
        made = pool.map(compiled, given, given.values())
    return {name.removesuffix(".py") + ".mpy": data for name, data in zip(given, made, strict=True)}


def compile_translated(made: Mapping[str, str], given: Mapping[str, str]) -> dict[str, bytes]:
    """Compiles what was `made` from the sources that were `given`, in which any error is then shown."""
    try:
        return _all_compiled(made)
    except UserError:
        refuse(_not_compiling(given))
        raise


@functools.cache
def _firmware() -> dict[str, bytes]:
    """The compiled firmware is the same for every board, and a release builds for them all."""
    given = sources.read()
    refuse(_not_compiling({sources.MAIN: given[sources.MAIN]}))
    return compile_translated(firmware_sources(), given)


def files(modules: Mapping[str, str]) -> dict[str, bytes]:
    """Every file of a unit, by path. `modules` are the sources that go beside the firmware, by module name."""
    beside = _all_compiled({f"{name}.py": source for name, source in modules.items()})
    return _firmware() | beside | {"main.py": paths.MAIN.read_bytes()}
