"""MicroPython's heap after each collection, read from the emulator's RAM as a debugger would.

Nothing runs on the Pico for this, so it costs no heap and no time, and sees the automatic collections too.
"""

import struct
from dataclasses import dataclass

from tapbank.host_sim.bench.emulator import RAM_START, Emulator

_BLOCK = 16  # bytes. The allocation map has two bits for each: free, head, tail or marked
_LOOK_US = 250  # well under the shortest collection
_SWEEP_US = 4000  # the sweep goes on after it has cleared the last mark


@dataclass(frozen=True)
class Sample:
    free: int
    largest: int  # free block
    during: str


def _find_map(ram: bytes) -> tuple[int, int] | None:
    """Returns the allocation map's address and size, from the five words in which the collector describes the heap."""
    words = struct.unpack(f"<{len(ram) // 4}I", ram)
    for blocks, size, finalisers, pool, end in zip(*(words[at:] for at in range(5)), strict=False):
        if RAM_START < blocks < finalisers < pool < end <= RAM_START + len(ram) and end - pool == size * 4 * _BLOCK:
            return blocks, size
    return None


class HeapWatch:
    """Make it before the Pico has run. `during` is the caller's name for what the unit is doing."""

    def __init__(self, pico: Emulator) -> None:
        self.samples: list[Sample] = []
        self.during = "power on"
        self._pico = pico
        if not pico.wait_until(lambda: _find_map(pico.ram()), 1000) or not (blocks := _find_map(pico.ram())):
            raise RuntimeError("this MicroPython's heap was not found")
        self._map = blocks
        self._low_bits = int.from_bytes(b"\x55" * blocks[1], "little")
        self._marked_at: float | None = None
        self._free = 0  # a bit for each free block, when the most were free since the last mark
        self._look()

    def free_now(self) -> int:
        """Returns the free bytes, with the garbage in place."""
        blocks = int.from_bytes(self._pico.ram(*self._map), "little")
        return (~(blocks | blocks >> 1) & self._low_bits).bit_count() * _BLOCK

    def _look(self) -> None:
        self._pico.after(_LOOK_US, self._look)
        if self._pico.asleep and self._marked_at is None:
            return
        blocks = int.from_bytes(self._pico.ram(*self._map), "little")
        if blocks & blocks >> 1 & self._low_bits:
            self._keep()
            self._marked_at = self._pico.us
        elif self._marked_at is not None:
            self._free = max(self._free, ~(blocks | blocks >> 1) & self._low_bits, key=int.bit_count)
            if self._pico.us - self._marked_at > _SWEEP_US:
                self._keep()

    def _keep(self) -> None:
        if self._free:
            longest = max(map(len, f"{self._free:b}"[::2].split("0")))
            self.samples.append(Sample(self._free.bit_count() * _BLOCK, longest * _BLOCK, self.during))
        self._free, self._marked_at = 0, None
