"""`make release`: a UF2 for each profile, the printable cards and the wheel, with their checksums."""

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
from tapbank.tools import cli
from tapbank.tools.device import build, contents, stock, uf2
from tapbank.tools.edition import model
from tapbank.tools.labels import pages

_CHECKOUT = paths.BOARDS.parent
_WHEEL_FILES = ("pyproject.toml", "README.md", "LICENSE", "LICENSE-fonts")
_WHEEL_FOLDERS = ("boards", "firmware", "host_sim", "tools")
_KINDS = {
    ".uf2": outputs.UF2,
    ".pdf": outputs.PDF,
    ".whl": outputs.Kind("a wheel", lambda data: data.startswith(b"PK")),
    "": outputs.Kind("a list of checksums", lambda data: data[64:].startswith(b"  tapbank-")),
}


def _stock_image(board: str) -> uf2.Image:
    """The official one, unless PICO_UF2 or the like names another for that board."""
    variable = f"{board.removeprefix('RPI_')}_UF2"
    given = os.environ.get(variable)
    return stock.from_file(Path(given), board) if given else stock.official(board, variable)


def _uf2_files(names: list[str]) -> dict[str, bytes]:
    chosen = [profiles.load(name) for name in names]
    images = {profile.board: _stock_image(profile.board) for profile in chosen}
    return {
        f"tapbank-{profile.name}.uf2": uf2.with_files(
            images[profile.board], build.files(contents.profile_modules(profile))
        )
        for profile in chosen
    }


def _wheel() -> dict[str, bytes]:
    """From a copy, since setuptools would also pack whatever an earlier build left in the checkout."""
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
    files = _uf2_files(names or list(profiles.built_in()))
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
