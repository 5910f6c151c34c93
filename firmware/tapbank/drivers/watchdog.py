"""The watchdog, and a few bits in its scratch register, which survives a restart but not a power cut."""

import machine
from micropython import const

_CHIP_ID = const(0x40000000)  # bits 12 and up are its part number: 2 on an RP2040, and 4 on an RP2350
_TIMEOUT_MS = const(8000)
_ENABLE = const(1 << 30)
_CLEAR_BITS = const(0x3000)
_SCRATCH = const(0x0C)
_MARK = const(0x7A9B00)


class Watchdog:
    def __init__(self) -> None:
        self._base = 0x400D8000 if machine.mem32[_CHIP_ID] >> 12 & 15 == 4 else 0x40058000
        self.after_power_on = machine.mem32[self._base + _SCRATCH] >> 8 != _MARK >> 8  # and not after a restart
        self.start()

    def start(self) -> None:
        self.feed = machine.WDT(timeout=_TIMEOUT_MS).feed

    def stop(self) -> None:
        """A running watchdog would cut off uploads. MicroPython cannot stop it, so this clears its enable bit."""
        machine.mem32[self._base + _CLEAR_BITS] = _ENABLE

    def recall(self) -> int:
        word = machine.mem32[self._base + _SCRATCH]
        return word & 0xFF if word >> 8 == _MARK >> 8 else 0

    def remember(self, byte: int) -> None:
        machine.mem32[self._base + _SCRATCH] = _MARK | byte

    def restart(self) -> None:
        machine.reset()
