"""Puts the site's files together."""

import dataclasses
import hashlib
import importlib.metadata
import io
import json
import re
import subprocess
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePath

from PIL import Image, ImageDraw

from tapbank.host_sim import npm, paths
from tapbank.host_sim.site import boot, bytecode
from tapbank.host_sim.web import page_files, wording
from tapbank.host_sim.web.hands import Kit
from tapbank.ui import lang

PYODIDE = npm.Package(
    "pyodide",
    "314.0.8",
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
)
# Pyodide's package names its licence, but does not hold the text.
_LICENCE_TEXTS = npm.Package(
    "spdx-license-list",
    "6.12.0",
    "sha512-+nUYqm3aZMSHbjsthK+i/HHI2okTElCvqwUd4k8QcSk+FTGgjq+fsdFj2wZOaX6XmR2JdWhf/NeflNnvKOjcnQ==",
)
SERVICE_WORKER = "offline.js"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_TYPES = page_files.TYPES | {
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".json": "application/json",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".zip": "application/zip",
}
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'"
_HEAD = f"""  <meta http-equiv="Content-Security-Policy" content="{_POLICY}">
  <link rel="manifest" href="manifest.json">
  <link rel="apple-touch-icon" href="icon-192.png">
  <title>"""
# Leaving out these large parts of Python's library shortens the download.
_UNUSED = re.compile(
    "_pydatetime|_pyio|_pyrepl/|argparse|bdb|configparser|ctypes/|doctest|ftplib|imaplib|mailbox|multiprocessing/|"
    "optparse|pdb|pickletools|plistlib|pydoc|smtplib|sqlite3/|tarfile|tomllib/|unittest/|wsgiref/|xml|zoneinfo/"
)
_ICON_SIZES = (192, 512)
_FELT, _GOLD, _INK = "#17493e", "#f7d038", "#1b1f27"


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Every member has the same date, so that the same sources give the same site."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def _python(kit: Kit) -> dict[str, bytes]:
    """Returns the firmware, the simulator and the one library that it needs, laid out as pip would install them."""
    sources = paths.firmware_files()
    sources |= {f"tapbank/boards/{path.name}": path for path in paths.BOARDS.glob("*.py")}
    for path in (*paths.HOST_SIM.rglob("*.py"), *paths.HOST_SIM.rglob("*.txt")):
        sources[f"tapbank/host_sim/{path.relative_to(paths.HOST_SIM).as_posix()}"] = path
    for file in importlib.metadata.files("chardet") or ():
        if file.parts[0] == "chardet" and file.suffix in (".py", ".bin"):
            sources[file.as_posix()] = Path(file.locate())
    described = json.dumps([dataclasses.asdict(kit.profile), kit.modules, kit.flags]).encode()
    return {name: path.read_bytes() for name, path in sources.items()} | {
        f"tapbank/host_sim/site/{boot.KIT.name}": described
    }


def _archives(runtime: Mapping[str, bytes], sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Returns our Python and Pyodide's library, with bytecode in place of the sources that a start imports."""
    try:
        compiled = bytecode.imported(runtime, sources)
    except (OSError, subprocess.CalledProcessError):
        print("Node.js cannot run Pyodide here, so the site will start more slowly.", file=sys.stderr)
        compiled = {}
    with zipfile.ZipFile(io.BytesIO(runtime["python_stdlib.zip"])) as whole:
        library = {name: whole.read(name) for name in whole.namelist() if not _UNUSED.match(name)}
    return {
        path: _zipped({name + "c" * (name in compiled): compiled.get(name, data) for name, data in files.items()})
        for path, files in {"tapbank.zip": sources, "pyodide/python_stdlib.zip": library}.items()
    }


def _licences() -> bytes:
    texts = _LICENCE_TEXTS.files()
    parts = {
        f"{heading}\n\n{json.loads(texts[f'licenses/{name}.json'])['licenseText']}": None
        for name, heading in (
            ("MPL-2.0", f"Pyodide {PYODIDE.version}, in pyodide/. Its source is at github.com/pyodide/pyodide."),
            ("Python-2.0.1", "Python, which Pyodide holds. Its library is shortened, and partly compiled."),
        )
    }
    for package in ("tapbank", "chardet"):
        for file in importlib.metadata.files(package) or ():
            if file.name.startswith("LICENSE"):
                parts[f"{package}, in tapbank.zip: {file.name}\n\n{file.read_text('utf-8')}"] = None
    return f"\n\n{'=' * 80}\n\n".join(parts).encode()


def _icon(size: int) -> bytes:
    """Draws the three waves of icon.svg, since a home screen wants a PNG."""
    picture = Image.new("RGB", (2048, 2048), _GOLD)
    pen = ImageDraw.Draw(picture)
    for radius in (420, 730, 1040):
        pen.arc((420 - radius, 1024 - radius, 420 + radius, 1024 + radius), -32, 32, _INK, 150)
    picture.resize((size, size), Image.Resampling.LANCZOS).save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


def _as_an_app() -> dict[str, bytes]:
    icons = [{"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in _ICON_SIZES]
    manifest = {"name": "Tapbank", "start_url": ".", "display": "standalone", "background_color": _FELT, "icons": icons}
    return {"manifest.json": json.dumps(manifest).encode()} | {f"icon-{size}.png": _icon(size) for size in _ICON_SIZES}


def _service_worker(source: bytes, kept: Mapping[str, bytes]) -> bytes:
    """Any change of a file changes the service worker, which is how a browser learns of a new version."""
    version = hashlib.sha256(b"".join(hashlib.sha256(kept[name]).digest() for name in sorted(kept))).hexdigest()[:16]
    listed = {name: {"type": _TYPES[PurePath(name).suffix], "size": len(data)} for name, data in sorted(kept.items())}
    return f'const VERSION = "{version}";\nconst FILES = {json.dumps(listed)};\n\n'.encode() + source


def files(kit: Kit) -> dict[str, bytes]:
    """Returns the site's files by path. The service worker comes last, since it announces the others."""
    runtime = {name: data for name, data in PYODIDE.files().items() if name in _RUNTIME}
    page = page_files.by_name() | page_files.in_folders(Path(__file__).with_name("page"))
    index, worker = page.pop("index.html").replace(b"  <title>", _HEAD.encode()), page.pop(SERVICE_WORKER)
    kept = {f"page/{name}": data for name, data in page.items()}
    kept |= {f"pyodide/{name}": data for name, data in runtime.items()} | _archives(runtime, _python(kit))
    kept |= {"index.html": index, "LICENSE.txt": _licences()} | _as_an_app()
    kept["words.json"] = json.dumps({code: wording.parts(code, ())["words"] for code in lang.codes()}).encode()
    return kept | {SERVICE_WORKER: _service_worker(worker, kept)}
