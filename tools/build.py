"""The Pico's whole file system: `main.py`, and everything else precompiled."""

import subprocess
import tempfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mpy_cross

from tapbank.host_sim import paths
from tapbank.host_sim.errors import UserError

_MACHINE_CODE = "tapbank/fast.py"


def compiled(name: str, source: str) -> bytes:
    with tempfile.TemporaryDirectory(prefix="tapbank-") as folder:
        given, made = Path(folder, "source.py"), Path(folder, "made.mpy")
        given.write_text(source, encoding="utf-8")
        # The Pico 2's Arm cores run the Pico's machine code too.
        arguments = ("-march=armv6m", "-s", name, "-o", str(made), str(given))
        process = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        output = process.communicate()[0]
        if process.returncode:
            raise UserError(f"cannot compile {name}:\n{output.decode(errors='replace')}")
        return made.read_bytes()


def files(modules: Mapping[str, str]) -> dict[str, bytes]:
    """By path on the Pico. `modules` are the sources that go beside the firmware, by module name."""
    sources = {name: path.read_text(encoding="utf-8") for name, path in paths.firmware_modules().items()}
    sources["tapbank/fast_bytecode.py"] = sources[_MACHINE_CODE].replace("@micropython.viper\n", "\n")
    sources |= {f"{name}.py": source for name, source in modules.items()}
    with ThreadPoolExecutor() as pool:
        made = pool.map(compiled, sources, sources.values())
    built = {name.removesuffix(".py") + ".mpy": data for name, data in zip(sources, made, strict=True)}
    return built | {"main.py": paths.MAIN.read_bytes()}
