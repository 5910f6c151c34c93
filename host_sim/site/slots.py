"""Keeps the flash's image in two of the browser's files by turns, so that a tab that dies in a write loses nothing."""

import struct
import zlib
from collections.abc import Sequence
from typing import Protocol

from tapbank.host_sim.bench.chips.flash import NO_SPACE

_HEADER = struct.Struct("<II")  # A slot has the CRC of the rest, the count of writes so far, and then the image.


class Slot(Protocol):
    def read(self) -> bytes: ...

    def write(self, data: bytes) -> bool:
        """Returns whether all of it is safely stored."""


def _unpacked(data: bytes) -> tuple[int, bytes]:
    if len(data) > _HEADER.size:
        checksum, count = _HEADER.unpack_from(data)
        if checksum == zlib.crc32(data[4:]):
            return count, data[_HEADER.size :]
    return 0, b""


class Slots:
    """There are two slots, or none if the browser has refused them. `image` is empty if nothing is stored."""

    def __init__(self, slots: Sequence[Slot]) -> None:
        self._slots = slots
        self._count, self.image = max((_unpacked(slot.read()) for slot in slots), default=(0, b""))
        self.has_failed = False

    def keep(self, image: bytes) -> None:
        """Raises OSError as a full flash does. The slot with the last good image is never the one that is written."""
        if image != self.image:
            body = struct.pack("<I", count := self._count + 1) + image
            if self._slots and self._slots[count % 2].write(struct.pack("<I", zlib.crc32(body)) + body):
                self._count, self.image = count, image
        self.has_failed = image != self.image
        if self.has_failed:
            raise OSError(NO_SPACE, "The browser has not stored it.")
