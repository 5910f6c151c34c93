"""The Pico's whole file system: `main.py`, and everything else precompiled."""

import subprocess
import tempfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mpy_cross

from tapbank.host_sim import paths
from tapbank.host_sim.errors import UserError
from tapbank.ui import lang, packed, text

_MACHINE_CODE = "tapbank/fast.py"
_TYPES_ONLY = "TYPE_CHECKING = False\nif TYPE_CHECKING:"


def compiled(name: str, source: str) -> bytes:
    with tempfile.TemporaryDirectory(prefix="tapbank-") as folder:
        given, made = Path(folder, "source.py"), Path(folder, "made.mpy")
        given.write_text(source, encoding="utf-8")
        # The Pico 2's Arm cores run the Pico's machine code too.
        # -O3 leaves out line numbers, which cost 5 KB of heap; a crash log still names each file and function.
        arguments = ("-O3", "-march=armv6m", "-s", name, "-o", str(made), str(given))
        process = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        output = process.communicate()[0]
        if process.returncode:
            raise UserError(f"cannot compile {name}:\n{output.decode(errors='replace')}")
        return made.read_bytes()


def _packed(texts: Mapping[str, str]) -> str:
    buckets = [b""] * packed.BUCKETS
    for english, own in texts.items():
        number, mark = packed.locate(english)
        buckets[number] += mark + own.encode()
    ended = tuple(bucket + b"\0" for bucket in buckets)
    return f"Packed({ended!r})"


def packed_language(code: str) -> str:
    name, thousands, sections = text.load(code)
    by_section = ", ".join(f"{section!r}: {_packed(texts)}" for section, texts in sections.items())
    return f"from tapbank.ui.packed import Packed\nLANGUAGE = {name!r}, {thousands!r}, {{{by_section}}}"


def files(modules: Mapping[str, str]) -> dict[str, bytes]:
    """By path on the Pico. `modules` are the sources that go beside the firmware, by module name."""
    sources = {name: path.read_text(encoding="utf-8") for name, path in paths.firmware_modules().items()}
    sources["tapbank/fast_bytecode.py"] = sources[_MACHINE_CODE].replace("@micropython.viper\n", "\n")
    sources |= {f"tapbank/ui/lang/{code}.py": packed_language(code) for code in lang.codes()[1:]}
    sources |= {f"{name}.py": source for name, source in modules.items()}
    # The compiler drops a block under a plain False, and with it the names that only mypy needs.
    sources = {name: source.replace(_TYPES_ONLY, "\nif False:") for name, source in sources.items()}
    with ThreadPoolExecutor() as pool:
        made = pool.map(compiled, sources, sources.values())
    built = {name.removesuffix(".py") + ".mpy": data for name, data in zip(sources, made, strict=True)}
    return built | {"main.py": paths.MAIN.read_bytes()}
