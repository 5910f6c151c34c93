"""Mistakes that the user can mend, and file operations that report their failures as such mistakes."""

import contextlib
import difflib
import os
import re
import secrets
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path

_OWN_STREAM = re.compile(r"/dev/std(?P<name>out|err)|/(dev|proc/self)/fd/(?P<number>[0-9]+)")


class UserError(Exception):
    """The command prints the message, with no traceback, and exits with 2."""


def _likeness(word: str, other: str) -> tuple[float, float]:
    matcher = difflib.SequenceMatcher(None, word[:80], other)
    return matcher.ratio(), matcher.quick_ratio()  # `quick_ratio` ignores order, which settles swapped letters.


def nearest(word: str, valid: Iterable[str]) -> str:
    return max(valid, key=lambda other: _likeness(word, other))


def suggestion(word: str, valid: Iterable[str]) -> str | None:
    """Returns the nearest valid word, if `word` could be a typing slip for it. A slip seldom hits the first letter."""
    near = [other for other in valid if _likeness(word, other)[0] >= (0.66 if word[:1] == other[:1] else 0.8)]
    return nearest(word, near) if near else None


@contextlib.contextmanager
def file_errors(path: Path, action: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:  # ValueError comes from a name that the system cannot hold.
        raise UserError(f"{path}: cannot {action}: {getattr(error, 'strerror', None) or error}") from error


def status(path: Path) -> os.stat_result | None:
    """Returns None for a missing path. Unlike `exists`, this raises for a symlink loop or the like on every Python."""
    try:
        return path.stat()
    except FileNotFoundError:
        return None


def read_limited(path: Path, limit: int, what: str) -> bytes:
    """Reads a user's file, and refuses it at once if it is over `limit` bytes."""
    with file_errors(path, f"read the {what}"), path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise UserError(f"{path}: too large: the {what} may be {limit / 1e6:.3g} MB at most")
    return data


def file_to_replace(path: Path) -> os.stat_result | None:
    """Returns the status of the file that a write would replace, or None for a new file or a stream.

    Raises UserError if the path may not be written.
    """
    with file_errors(path, "write"):
        found = status(path)
    if found is None or _is_stream(path, found):
        return None
    if not stat.S_ISREG(found.st_mode):
        raise UserError(f"{path}: cannot write: it is a folder or a device")
    # Permissions are checked here, since renaming over a read-only file succeeds, and root may write to anything.
    if not found.st_mode & 0o222 or not os.access(path, os.W_OK):
        raise UserError(f"{path}: the file is read-only, so it is left as it is")
    return found


def descriptor(path: Path) -> int | None:
    """Returns the descriptor that a path names, such as 1 for /dev/stdout, or None for any other path."""
    own = _OWN_STREAM.fullmatch(str(path))
    return int(own["number"] or (1 if own["name"] == "out" else 2)) if own else None


def _is_stream(path: Path, found: os.stat_result) -> bool:
    return stat.S_ISCHR(found.st_mode) or stat.S_ISFIFO(found.st_mode) or descriptor(path) is not None


def write_whole(path: Path, data: bytes) -> None:
    """Replaces a file in one step, so that a failure leaves the old file. `outputs.write` also checks what it holds."""
    old = file_to_replace(path)
    with file_errors(path, "write"):
        if old is None and (found := status(path)) and _is_stream(path, found):
            # A stream that was opened anew would have its own position, and the next print would land on the data.
            number = descriptor(path)
            with path.open("ab") if number is None else open(number, "wb", closefd=False) as stream:
                stream.write(data)
            return
        target = Path(os.path.realpath(path))
        # On Windows a file that is made in a temporary folder keeps that folder's rights, which are its owner's alone.
        draft = target.parent / f".tapbank-{secrets.token_hex(8)}"
        try:
            with draft.open("xb") as file:
                if old:
                    with contextlib.suppress(OSError):  # a USB stick has no permissions
                        draft.chmod(stat.S_IMODE(old.st_mode))
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()


def one_of(what: str, word: str, valid: Iterable[str]) -> str:
    """Returns a command's argument in lower case, or raises UserError if it is not among the valid words."""
    if word.lower() not in (valid := list(valid)):
        near = suggestion(word.lower(), valid)
        hint = f"did you mean '{near}'?" if near else f"give {' or '.join(valid)}"
        raise UserError(f"there is no {what} '{word[:40]}'; {hint}")
    return word.lower()
