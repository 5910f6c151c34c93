"""Drives an rp2040py chip some twenty times faster than its own loop does, with the same cycle counts.

`accelerator.c` runs the plain instructions. Peripherals, exceptions and sleep are left to rp2040py.
"""

import ctypes
import functools
import math
import os
import shlex
import subprocess
import tempfile
from pathlib import Path
from typing import Any

NS_PER_CYCLE = 8  # 125 MHz
_TIMER = 0x40054
_DIVIDER_AND_LOCKS = ("dividend", "divisor", "quotient", "remainder", "divider_status", "spin_locks")


class _State(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_void_p) for name in ("registers", "rom", "flash", "ram")),
        *((name, ctypes.c_double) for name in ("timer_ns", "ns_per_cycle")),
        *((name, ctypes.c_int64) for name in ("budget", "cycles")),
        *((name, ctypes.c_uint32) for name in ("apsr", "masked", "interrupt_pending", *_DIVIDER_AND_LOCKS)),
    )


@functools.cache
def _compiled() -> Any:
    compiler = shlex.split(os.environ.get("CC") or "cc")
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "accelerator.so")
        try:
            source = Path(__file__).with_suffix(".c")
            subprocess.run([*compiler, "-O2", "-shared", "-fPIC", "-o", library, source], check=True)
        except FileNotFoundError:
            raise RuntimeError(f"the emulator needs gcc or clang, and there is no {compiler[0]}") from None
        run = ctypes.PyDLL(str(library)).run
    run.restype = ctypes.c_bool
    return run


def _address(memory: Any) -> int:
    return ctypes.addressof(ctypes.c_char.from_buffer(memoryview(memory).cast("B")))


class Accelerator:
    """`slowdown` stretches the processor's cycles, and leaves the timer, the wires and the flash as they are."""

    def __init__(self, chip: Any, slowdown: float = 1) -> None:
        self._chip = chip
        self._timer = chip.peripherals[_TIMER]
        self._state = _State(*map(_address, (chip.core.registers, chip.bootrom, chip.flash, chip.sram)))
        self._state.ns_per_cycle = NS_PER_CYCLE * slowdown
        self._state.divider_status = chip.sio.div_csr
        self._run = functools.partial(_compiled(), ctypes.byref(self._state))

    def reset(self) -> None:
        """Frees the spin locks, as a reset of the chip does."""
        self._state.spin_locks = 0

    def execute(self, budget: int) -> int:
        """Runs plain instructions for at most `budget` cycles, stopping before any other kind.

        Returns the cycles used.
        """
        core, state = self._chip.core, self._state
        state.budget, state.apsr, state.masked = budget, core.apsr, core.pm
        state.interrupt_pending = bool(core.pending_interrupts & core.enabled_interrupts or core.pending_systick)
        state.timer_ns = self._timer._micros() * 1000
        self._run()
        core.apsr, core.pm = state.apsr, state.masked
        return int(state.cycles)

    def run(self, engine: Any) -> None:
        """Runs the chip until one of the engine's alarms stops the engine."""
        chip, clock, core, ns_per_cycle = self._chip, engine.clock, self._chip.core, self._state.ns_per_cycle
        first, second = chip.pio
        while not engine.stopped:
            if core.waiting:
                cycles = int(clock.nanos_to_next_alarm / NS_PER_CYCLE) or 1
                clock.tick(clock.nanos_to_next_alarm)
            elif core.interrupts_updated and core.check_for_interrupts():
                continue
            else:
                pio_rests = first.stopped and second.stopped
                budget = math.ceil(clock.nanos_to_next_alarm / ns_per_cycle) or 1 if pio_rests else 1
                cycles = self.execute(budget)
                if cycles:
                    clock.tick(cycles * ns_per_cycle)
                if cycles < budget:
                    cycles = core.execute_instruction()
                    clock.tick(cycles * ns_per_cycle)
            if not (first.stopped and second.stopped):  # only a Pico W uses the PIO, for the radio's LED
                for pio in chip.pio:
                    if not pio.stopped:
                        pio.advance(cycles)
