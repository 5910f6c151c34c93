"""The scripts that `tapbank run` was given: files, folders and standard input."""

import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tapbank.host_sim.errors import UserError, read_limited
from tapbank.host_sim.script import parser
from tapbank.host_sim.storage.data import KnownCards

_STDIN = "<stdin>"
_CARDS_BY_ENDING: dict[str, KnownCards] = {".blank": "none", ".boxed": "boxed"}


@dataclass(frozen=True)
class ScriptFile:
    name: str
    path: Path | None  # Standard input has no path.
    cards: KnownCards | None = None  # The script's name may say which cards its unit knows.

    def lines(self) -> list[parser.Line]:
        limit = parser.LARGEST_SCRIPT
        data = read_limited(self.path, limit, "script") if self.path else sys.stdin.buffer.read(limit + 1)
        return parser.parse(data, self.name)


def in_folder(path: Path, name: str) -> ScriptFile:
    return ScriptFile(name, path, _CARDS_BY_ENDING.get(Path(path.stem).suffix.lower()))


def named_by(argument: str) -> list[ScriptFile]:
    if argument == "-":
        return [ScriptFile(_STDIN, None)]
    if not os.path.isdir(argument):  # noqa: PTH112 - Path.is_dir raises for a bad name, which reading will explain
        return [ScriptFile(argument, Path(argument))]
    paths = sorted(_scripts_in(argument), key=lambda path: path.parts)
    if not paths:
        raise UserError(f"{argument}: there is no .tap script in this folder")
    return [in_folder(path, path.as_posix()) for path in paths]


def _scripts_in(top: str) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise UserError(f"{error.filename}: cannot read the folder: {error.strerror}")

    for folder, subfolders, names in os.walk(top, onerror=refuse):
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        yield from (Path(folder, name) for name in names if name.lower().endswith(".tap") and not name.startswith("."))
