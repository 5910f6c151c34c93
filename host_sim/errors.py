"""Mistakes that the user can mend."""

import difflib
import os
import tempfile
from collections.abc import Iterable
from pathlib import Path


class UserError(Exception):
    """The command prints the message, with no traceback, and exits with 2."""


def nearest(word: str, valid: Iterable[str]) -> str:
    def likeness(other: str) -> tuple[float, float]:
        matcher = difflib.SequenceMatcher(None, word[:80], other)
        return matcher.ratio(), matcher.quick_ratio()  # the second ignores order, which settles swapped letters

    return max(valid, key=likeness)


def read_limited(path: Path, limit: int, what: str) -> bytes:
    """A user's file, refused at once if it is over `limit` bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot read the {what}: {error.strerror}") from error
    if len(data) > limit:
        raise UserError(f"{path}: too large: the {what} may be {limit / 1e6:.3g} MB at most")
    return data


def write_whole(path: Path, data: bytes) -> None:
    """Replaces a user's file in one step, so that a failure leaves the old one."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # such as /dev/stdout, which must not be replaced
            return
        target = path.resolve()
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".tapbank-") as folder:
            draft = Path(folder) / "draft"
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
    except OSError as error:
        raise UserError(f"{path}: cannot write: {error.strerror}") from error
