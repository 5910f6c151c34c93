"""The part of the Pico's NOR flash that holds the file system."""

from collections.abc import Callable

BLOCK = 4096
PAGE = 256
BLOCKS = 352
ERASE_US = 45_000
PAGE_US = 400
NO_SPACE = 28  # This is MicroPython's ENOSPC. Pyodide's `errno` has another number.


class Flash:
    def __init__(self, image: bytes, spend: Callable[[float], None] = lambda us: None) -> None:
        self.image = bytearray(image)
        self.spend = spend
        self.error = 0  # If this errno is set, every write fails with it.
        # The site stores each new image with this, which raises OSError if it cannot.
        self.keep: Callable[[bytes], None] = lambda image: None
        self.erases = self.pages = 0
        # The log has each page that is programmed, and None for an erase.
        self.log: list[tuple[int, bytes | None]] | None = None

    def read(self, address: int, size: int) -> bytearray:
        return self.image[address : address + size]

    def program(self, address: int, data: bytes) -> int:
        """Returns 0 or a negative errno, as littlefs expects. Programming only clears bits."""
        if self.error:
            return -self.error
        for start in range(0, len(data), PAGE):
            page, at = data[start : start + PAGE], address + start
            old = int.from_bytes(self.image[at : at + len(page)], "big")
            self.image[at : at + len(page)] = (old & int.from_bytes(page, "big")).to_bytes(len(page), "big")
            self.pages += 1
            self._done(at, page, PAGE_US)
        return 0

    def erase(self, address: int) -> int:
        if self.error:
            return -self.error
        self.image[address : address + BLOCK] = b"\xff" * BLOCK
        self.erases += 1
        self._done(address, None, ERASE_US)
        return 0

    def _done(self, address: int, page: bytes | None, us: float) -> None:
        if self.log is not None:
            self.log.append((address, page))
        self.spend(us)
