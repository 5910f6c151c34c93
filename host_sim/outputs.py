"""A command may replace only a writable file that is empty or of the same kind, and that it does not use itself."""

import contextlib
import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from tapbank.host_sim import decoding
from tapbank.host_sim.errors import UserError, file_errors, file_to_replace, write_whole

_MOST_READ = 6_000_000  # A whole backup must fit, since an editor may have sorted its keys.
_TYPED_BY_HAND = (".tap", ".py")  # Scripts and profiles have these endings.


@dataclass(frozen=True)
class Kind:
    name: str
    recognises: Callable[[bytes], bool]


def _starts_with(mark: bytes) -> Callable[[bytes], bool]:
    return lambda data: data.startswith(mark)


def _reads(pattern: str) -> Callable[[bytes], bool]:
    return lambda data: bool(re.match(pattern, decoding.decode(data)[0], re.DOTALL))


def _is_spreadsheet(data: bytes) -> bool:
    """A CSV file has no mark, so any text counts that is not of a known kind."""
    known = any(kind.recognises(data) for kind in (FLASH, PICTURE, PDF, UF2, MODULE, REPORT, BACKUP, HISTORY, ODDS))
    is_text = not known and _reads(r"[^\x00]*\Z")(data)
    return is_text or (data.startswith(b"PK\x03\x04") and b"xl/workbook" in data)


FLASH = Kind("a flash image", lambda data: b"littlefs" in data[:8192] and b"\0" in data[:8192])
PICTURE = Kind("a PNG picture", _starts_with(b"\x89PNG"))
PDF = Kind("a PDF", _starts_with(b"%PDF-"))
UF2 = Kind("a UF2 file", _starts_with(b"UF2\nWQ]\x9e"))
MODULE = Kind("a compiled module", lambda data: bool(re.match(rb"M([\x00-\x08]|\Z)", data)))
REPORT = Kind("a JUnit report", _reads(r"\s*(<[?!][^>]*>\s*)*<testsuites?[\s/>]"))
BACKUP = Kind("a backup", _reads(r'\s*\{.*"tapbank backup"\s*:'))
HISTORY = Kind("a game's history", _reads(r"(sep=.\s+)?\W?number\W+kind\W+player\W+payer\W"))
ODDS = Kind("a list of games from `tapbank odds`", _reads(r"(sep=.\s+)?\W?game\W+seat 1\W+seat 2\W"))
SPREADSHEET = Kind("a spreadsheet", _is_spreadsheet)


def same_file(one: Path, other: Path) -> bool:
    """Returns whether two paths name one file, even if that file does not exist yet."""
    with contextlib.suppress(OSError, ValueError):
        return os.path.realpath(one) == os.path.realpath(other) or one.samefile(other)
    return False


def check(path: Path, kind: Kind, others: Iterable[Path | None] = ()) -> bytes:
    """Raises UserError unless `path` may be written. Returns the start of what that would replace.

    `others` are the files that the command reads, or writes something else to.
    """
    old = file_to_replace(path)
    if old is None and path.exists():
        return b""  # Writing to a stream replaces nothing.
    if any(other and same_file(path, other) for other in others):
        raise UserError(f"{path}: this command uses that file for something else. Name another file to write")
    if old is None:
        return b""
    with file_errors(path, "see what it holds"), path.open("rb") as file:
        data = file.read(_MOST_READ)
    only_the_name_tells = not data or kind is SPREADSHEET
    if (data and not kind.recognises(data)) or (only_the_name_tells and path.suffix.lower() in _TYPED_BY_HAND):
        raise UserError(f"{path}: exists and is not {kind.name}, so it is left as it is. Name another file to write")
    return data


def write(path: Path, data: bytes, kind: Kind, others: Iterable[Path | None] = ()) -> None:
    check(path, kind, others)
    write_whole(path, data)
