"""Compiles what the site imports as it starts, since a phone would otherwise do that at every visit.

The bytecode must be that of Pyodide's own Python, so Node runs this module in Pyodide.
"""

import importlib.util
import json
import marshal
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from tapbank.host_sim import paths

_IN_NODE = """
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide();
python.mountNodeFS("/host", ".");
python.runPython("import sys; sys.path.insert(0, '/host/sources')");
python.pyimport("tapbank.host_sim.site.bytecode").write_imported();
"""
_UNCHECKED = b"\1" + bytes(11)  # These flags and this empty hash tell Python not to look for the source.


def write_imported() -> None:
    """Starts a unit as the site does, and writes the bytecode of every module that was imported, as JSON."""
    from tapbank.host_sim.site import boot

    boot.open_desk([], lambda news: None).turn()
    (library,) = (place for place in sys.path if place.endswith(".zip"))
    roots: dict[str, zipfile.Path | Path] = {library: zipfile.Path(library), "/host/sources": Path("/host/sources")}
    files = {str(getattr(module, "__file__", "")) for module in list(sys.modules.values())}
    compiled = {}
    for top, root in roots.items():
        for name in sorted(file.removeprefix(f"{top}/") for file in files if file.startswith(top)):
            if name.endswith(".py") and (root / name).exists():
                code = compile((root / name).read_bytes(), name, "exec", dont_inherit=True, optimize=2)
                compiled[name] = (importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)).hex()
    Path("/host/compiled.json").write_text(json.dumps(compiled))


def imported(runtime: Mapping[str, bytes], sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Returns bytecode by the path of its source. The firmware is left out, since the simulator reads its sources."""
    with tempfile.TemporaryDirectory(prefix="tapbank-") as folder:
        for name, data in {**runtime, **{f"sources/{name}": data for name, data in sources.items()}}.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(data)
        subprocess.run(["node", "--input-type=module", "--eval", _IN_NODE], cwd=folder, check=True, capture_output=True)
        compiled = json.loads(Path(folder, "compiled.json").read_bytes())
    return {name: bytes.fromhex(compiled[name]) for name in compiled.keys() - paths.firmware_modules().keys()}
