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
    """Locks a flash file until the block or the process ends.

    The lock is on a file beside `path`, since each save replaces `path` itself.
    """
    with file_errors(path, "read the flash image"):
        status(path)
        target = Path(os.path.realpath(path))
    if not os.access(target.parent, os.W_OK):  # Nothing can be saved there, so no lock is needed.
        yield
        return
    name = hashlib.sha256(os.fsencode(target.name.casefold())).hexdigest()[:16]  # macOS and Windows ignore case
    lock_file = target.with_name(f".tapbank-{name}.lock")
    # Another user may come upon a killed command's lock file.
    lock = filelock.FileLock(lock_file, timeout=0, mode=0o666)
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
            lock_file.unlink()  # The file is removed under the lock, so it cannot be the next command's.
        lock.release()
