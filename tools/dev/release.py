"""`make release`: a UF2 for each profile, the printable cards, the wheel and the licences, with their checksums."""

import importlib.metadata
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from tapbank import VERSION
from tapbank.host_sim import downloads, outputs, paths, profiles
from tapbank.host_sim.errors import UserError, file_errors, write_whole
from tapbank.host_sim.profiles import pins
from tapbank.tools import cli
from tapbank.tools.device import build, contents, stock, uf2
from tapbank.tools.edition import model
from tapbank.tools.labels import pages

_CHECKOUT = paths.BOARDS.parent
_WHEEL_FILES = ("pyproject.toml", "README.md", "LICENSE", "LICENSE-fonts")
_WHEEL_FOLDERS = ("boards", "firmware", "host_sim", "tools")
_LICENCES = "LICENSES.txt"
_ABOUT_MICROPYTHON = """\
Each UF2 file holds MicroPython, copyright Damien P. George and its other authors. Those for a 7-pin screen also
hold the ssd1306 library of the MicroPython project. The notice below is as that project ships it with mpremote.
MicroPython's own LICENSE file, at https://github.com/micropython/micropython, has its years and lists the parts
from others that it is built with, such as the Pico SDK and littlefs (BSD-3-Clause) and TinyUSB (MIT).
"""
_KINDS = {
    ".txt": outputs.Kind("a list of licences", lambda data: data.startswith(b"Licences")),
    ".uf2": outputs.UF2,
    ".pdf": outputs.PDF,
    ".whl": outputs.Kind("a wheel", lambda data: data.startswith(b"PK")),
    "": outputs.Kind("a list of checksums", lambda data: data[64:].startswith((b"  tapbank-", b"  LICENSES"))),
}


def _stock_image(board: str) -> uf2.Image:
    """Returns the official image for the board's chip, unless PICO_UF2 or PICO2_UF2 names another."""
    board = pins.without_radio(board)
    variable = f"{board.removeprefix('RPI_')}_UF2"
    given = os.environ.get(variable)
    return stock.from_file(Path(given), board) if given else stock.official(board, variable)


def _licences() -> bytes:
    """Joins the notices of all that is in a UF2. MicroPython's comes from mpremote, so nothing is downloaded."""
    notice = next((file for file in importlib.metadata.files("mpremote") or () if file.name == "LICENSE"), None)
    if notice is None:
        raise UserError(
            "The installed mpremote has no LICENSE file, from which the release takes MicroPython's notice."
        )
    parts = {
        "MicroPython": f"{_ABOUT_MICROPYTHON}\n{notice.read_text(encoding='utf-8')}",
        "Tapbank": (_CHECKOUT / "LICENSE").read_text(encoding="utf-8"),
        "The screen's fonts": (_CHECKOUT / "LICENSE-fonts").read_text(encoding="utf-8"),
    }
    return "\n".join(["Licences\n", *(f"===== {name} =====\n\n{text}" for name, text in parts.items())]).encode()


def _uf2_files(names: list[str], licences: bytes) -> dict[str, bytes]:
    """Each UF2 has the licences in its file system, since people download and pass on that one file."""
    chosen = [profiles.load(name) for name in names]
    images = {profile.board: _stock_image(profile.board) for profile in chosen}
    return {
        f"tapbank-{profile.name}.uf2": uf2.with_files(
            images[profile.board], build.files(contents.profile_modules(profile)) | {_LICENCES: licences}
        )
        for profile in chosen
    }


def _wheel() -> dict[str, bytes]:
    """Builds the wheel from a copy, since setuptools would also pack whatever an earlier build left in the checkout."""
    with tempfile.TemporaryDirectory(prefix="tapbank-") as folder:
        for name in _WHEEL_FILES:
            shutil.copy(_CHECKOUT / name, folder)
        for name in _WHEEL_FOLDERS:
            shutil.copytree(_CHECKOUT / name, Path(folder, name), ignore=shutil.ignore_patterns("__pycache__"))
        flags = "--quiet --disable-pip-version-check --no-deps --no-build-isolation --wheel-dir made ."
        if subprocess.run([sys.executable, "-m", "pip", "wheel", *flags.split()], cwd=folder, check=False).returncode:
            raise UserError("pip could not build the wheel")
        return {wheel.name: wheel.read_bytes() for wheel in Path(folder, "made").iterdir()}


def release(
    folder: Path,
    names: Annotated[list[str] | None, typer.Argument(help="The profiles; every built-in one if left out.")] = None,
    tag: Annotated[str, typer.Option(help="The git tag, which must match the version.")] = "",
) -> None:
    if tag and tag != f"v{VERSION}":
        raise UserError(f"The tag is {tag}, but this is Tapbank {VERSION}. Tag it v{VERSION}, or change VERSION.")
    licences = _licences()
    files = _uf2_files(names or list(profiles.built_in()), licences) | {_LICENCES: licences}
    files |= {"tapbank-cards.pdf": pages.document(model.published(), "a4")} | _wheel()
    files["SHA256SUMS"] = "".join(f"{downloads.sha256(files[name])}  {name}\n" for name in sorted(files)).encode()
    for name in files:
        outputs.check(folder / name, _KINDS[Path(name).suffix])
    with file_errors(folder, "make the folder"):
        folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        write_whole(folder / name, data)
        print(f"Wrote {folder / name}.")


if __name__ == "__main__":
    with cli.plain_errors():
        typer.run(release)
