"""Writes a build into a folder that may hold a user's own files too."""

import contextlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from tapbank.host_sim import outputs
from tapbank.host_sim.errors import UserError, status, write_whole
from tapbank.host_sim.profiles import libraries
from tapbank.tools.device import contents, mip

_KINDS = {contents.MAIN: outputs.Kind("Tapbank's main.py", contents.starts_tapbank), mip.FILE: mip.KIND}


def write(folder: Path, files: Mapping[str, bytes], inputs: Sequence[Path] = ()) -> list[str]:
    """Writes the files that changed, removes an earlier build's stale modules, and returns the paths of those."""
    try:
        return _write(folder, files, inputs)
    except OSError as error:
        raise UserError(f"{error.filename or folder}: cannot build there: {error.strerror}") from error


def _write(folder: Path, files: Mapping[str, bytes], inputs: Sequence[Path]) -> list[str]:
    if status(folder) and not folder.is_dir():
        raise UserError(f"{folder} is a file. Name a folder to build in.")
    if theirs := next(filter(None, (_in_the_way(folder, name) for name in files)), None):
        raise UserError(f"{theirs} is not from a build, and is in the way. Nothing was written. Name another folder.")
    # A build holds no other sources than main.py, and nothing in lib, so those are the user's.
    installed = {name: data for name, data in files.items() if name != mip.FILE}
    tops = [folder / place for place in contents.places(installed) if not place.startswith("lib/")]
    found = (path for top in tops if not top.is_symlink() for path in (top, *top.rglob("*.mpy")))
    present = [path.relative_to(folder).as_posix() for path in found if path.suffix == ".mpy" and path.is_file()]
    built_before = (folder / contents.MAIN).exists()
    stale = contents.stale(present, files, lambda path: (folder / path).read_bytes()) if built_before else []
    stale = [name for name in stale if outputs.MODULE.recognises((folder / name).read_bytes())]
    changed = [name for name in files if not status(folder / name) or (folder / name).read_bytes() != files[name]]
    for name in (*changed, *stale):  # every file is checked before any is touched
        outputs.check(folder / name, _KINDS.get(name, outputs.MODULE), inputs)
    for name in changed:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, files[name])
    for name in stale:
        (folder / name).unlink()
        for parent in list(Path(name).parents)[:-1]:
            with contextlib.suppress(OSError):  # a folder is removed only if it is empty
                (folder / parent).rmdir()
    return stale


def _in_the_way(folder: Path, name: str) -> Path | None:
    """Returns a user's file that the built file `name` would replace, or that the Pico would import instead."""
    path = folder / name
    if path.is_dir() or path.is_symlink():
        return path
    if name in _KINDS:
        ours = not path.exists() or _KINDS[name].recognises(path.read_bytes())
    else:
        if path.suffix == ".mpy" and path.with_suffix(".py").exists():
            return path.with_suffix(".py")
        is_library = contents.module_of(name) == libraries.SSD1306
        ours = not (is_library and path.exists()) or libraries.MARK.encode() in path.read_bytes()
    return None if ours else path
