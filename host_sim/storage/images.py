"""Flash images: littlefs, set up as the stock MicroPython sets it up."""

import functools
import math
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from littlefs import LittleFS, LittleFSError

from tapbank.host_sim import interrupts
from tapbank.host_sim.bench.chips.flash import BLOCK, BLOCKS, PAGE, Flash
from tapbank.host_sim.errors import UserError, file_errors, read_limited, status

_LARGEST_IMAGE = 16 * 2**20
_FULL = (28, 36)  # ENOSPC, and the ENAMETOOLONG that littlefs gives for a new file with no room
_INLINE = 512  # a file of up to this many bytes lives in its folder's blocks


class NoRoom(UserError):
    """Files do not fit in a flash. Both sizes are in bytes."""

    def __init__(self, needed: int, free: int) -> None:
        self.sizes = f"at least {needed // 1024} KB are needed, and {free // 1024} KB are free"
        super().__init__(f"The flash is full or too small, and what was to be written does not fit: {self.sizes}.")


class _Device:
    def __init__(self, flash: Flash) -> None:
        self._flash = flash

    def read(self, _config: Any, block: int, offset: int, size: int) -> bytearray:
        return self._flash.read(block * BLOCK + offset, size)

    def prog(self, _config: Any, block: int, offset: int, data: bytes) -> int:
        return self._flash.program(block * BLOCK + offset, bytes(data))

    def erase(self, _config: Any, block: int) -> int:
        return self._flash.erase(block * BLOCK)

    def sync(self, _config: Any) -> int:
        return 0


@interrupts.postponed()
def mount(flash: Flash, fresh: bool = False) -> LittleFS:
    """Raises LittleFSError if the flash holds no file system."""
    system = LittleFS(
        context=_Device(flash),  # type: ignore[arg-type]
        mount=False,
        block_size=BLOCK,
        block_count=len(flash.image) // BLOCK,
        read_size=32,
        prog_size=PAGE,
        cache_size=4 * PAGE,
        lookahead_size=32,
        block_cycles=100,
    )
    if fresh:
        system.format()
    system.mount()
    return system


@functools.cache
def _formatted(blocks: int) -> bytes:
    flash = Flash(b"\xff" * (blocks * BLOCK))
    mount(flash, fresh=True)
    return bytes(flash.image)


def make(files: Mapping[str, bytes], blocks: int = BLOCKS) -> bytes:
    """Returns an image that holds these files, which are named by paths such as `data/cards.a`."""
    return replace(_formatted(blocks), files)


def _blocks_of(files: Mapping[str, bytes]) -> int:
    """Counts the files' own blocks. Their folders take a few blocks more."""
    return sum(math.ceil(len(data) / BLOCK) for data in files.values() if len(data) > _INLINE)


def room_for(files: Mapping[str, bytes]) -> int:
    """Returns the bytes of flash that the files take with their folders, by writing them to a roomy image."""
    empty = _formatted(2 * _blocks_of(files) + BLOCKS)
    used: int = mount(Flash(replace(empty, files))).used_block_count - mount(Flash(empty)).used_block_count
    return used * BLOCK


@interrupts.postponed()
def replace(image: bytes, files: Mapping[str, bytes], without: str = "") -> bytes:
    """Returns the image with these files written, after the folder `without` has been removed. Raises NoRoom."""
    flash = Flash(image)
    system = mount(flash)
    if without and without in system.listdir("/"):
        system.remove(without, recursive=True)
    free = len(image) - system.used_block_count * BLOCK
    if (needed := _blocks_of(files) * BLOCK) > free:
        raise NoRoom(needed, free)
    try:
        for path, data in files.items():
            if "/" in path:
                system.makedirs(str(PurePosixPath(path).parent), exist_ok=True)
            with system.open(path, "wb") as file:
                file.write(data)
    except LittleFSError as error:
        if -error.code not in _FULL:
            raise
        raise NoRoom(free + BLOCK, free) from None
    return bytes(flash.image)


@interrupts.postponed()
def files_in(image: bytes | bytearray) -> dict[str, bytes]:
    system = mount(Flash(bytes(image)))
    files = {}
    for folder, _, names in system.walk("/"):
        for name in names:
            path = f"{folder}/{name}".lstrip("/")
            with system.open(path, "rb") as file:
                files[path] = file.read()
    return files


def read(path: Path) -> bytes | None:
    """Reads a user's flash file, and returns None if it is missing or empty. A file that is no image is refused."""
    with file_errors(path, "read the flash image"):
        if status(path) is None:
            if not path.resolve().parent.is_dir():
                raise UserError(f"{path}: there is no such folder")
            return None
    if not path.is_file():
        raise UserError(f"{path}: not a flash image, but a folder or a device")
    image = read_limited(path, _LARGEST_IMAGE, "flash image")
    if not image:
        return None
    try:
        if len(image) % BLOCK == 0 and len(image) > 2 * BLOCK:
            files_in(image)
            return image
    except (LittleFSError, OSError, UnicodeError):
        pass
    raise UserError(f"{path}: not a flash image, so it is left as it is. Name a new file to start a new unit.")
