"""Writes a build into a folder that may hold a user's own files too."""

import contextlib
from collections.abc import Mapping
from pathlib import Path

from tapbank.host_sim.errors import UserError, write_whole
from tapbank.host_sim.profiles import libraries
from tapbank.tools.device import contents


def write(folder: Path, files: Mapping[str, bytes]) -> list[str]:
    """Returns the stale modules that it removed."""
    try:
        return _write(folder, files)
    except OSError as error:
        raise UserError(f"{error.filename or folder}: cannot build there: {error.strerror}") from error


def _write(folder: Path, files: Mapping[str, bytes]) -> list[str]:
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Name a folder to build in.")
    if theirs := next(filter(None, (_in_the_way(folder, name) for name in files)), None):
        raise UserError(f"{theirs} is not from a build, and is in the way. Nothing was written. Name another folder.")
    # A build holds no other sources than main.py, and nothing in lib, so those are the user's.
    tops = [folder / place for place in contents.places(files) if not place.startswith("lib/")]
    found = (path for top in tops if not top.is_symlink() for path in (top, *top.rglob("*.mpy")))
    present = [path.relative_to(folder).as_posix() for path in found if path.suffix == ".mpy" and path.is_file()]
    built_before = (folder / contents.MAIN).exists()
    stale = contents.stale(present, files, lambda path: (folder / path).read_bytes()) if built_before else []
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists() or path.read_bytes() != data:
            write_whole(path, data)
    for name in stale:
        (folder / name).unlink()
        for parent in list(Path(name).parents)[:-1]:
            with contextlib.suppress(OSError):  # it goes only if it is empty
                (folder / parent).rmdir()
    return stale


def _in_the_way(folder: Path, name: str) -> Path | None:
    """A user's file that this one would replace, or that the Pico would import instead of it."""
    path = folder / name
    if path.is_dir() or path.is_symlink():
        return path
    if name == contents.MAIN:
        ours = not path.exists() or contents.starts_tapbank(path.read_bytes())
    else:
        if path.suffix == ".mpy" and path.with_suffix(".py").exists():
            return path.with_suffix(".py")
        is_library = contents.module_of(name) == libraries.SSD1306
        ours = not (is_library and path.exists()) or libraries.MARK.encode() in path.read_bytes()
    return None if ours else path
