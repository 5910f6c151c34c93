"""Only one command at a time may change a flash file."""

import contextlib
import hashlib
import os
from collections.abc import Iterator
from pathlib import Path

import filelock

from tapbank.host_sim.errors import UserError, file_errors, status


@contextlib.contextmanager
def held(path: Path) -> Iterator[None]:
    """The system ends the lock with its process. It is on a file beside `path`, since each save replaces that."""
    with file_errors(path, "read the flash image"):
        status(path)
        target = Path(os.path.realpath(path))
    if not os.access(target.parent, os.W_OK):  # so nothing can be saved there
        yield
        return
    name = hashlib.sha256(os.fsencode(target.name.casefold())).hexdigest()[:16]  # macOS and Windows ignore case
    lock_file = target.with_name(f".tapbank-{name}.lock")
    lock = filelock.FileLock(lock_file, timeout=0, mode=0o666)  # another user may come upon a killed command's
    with file_errors(path, f"lock it with {lock_file.name}"):
        try:
            lock.acquire()
        except filelock.Timeout:
            raise UserError(
                f"{path}: the file is in use by another tapbank command. Stop that, or use a copy"
            ) from None
    try:
        yield
    finally:
        with contextlib.suppress(OSError):
            lock_file.unlink()  # while it is held, so that it cannot be the next command's
        lock.release()
