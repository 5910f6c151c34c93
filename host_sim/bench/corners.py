"""Each function sets the bench to the worst that some real part is reported or specified to do."""

import random

from tapbank.host_sim.bench.buses import Bench


def slow_tags(bench: Bench) -> None:
    bench.parts.reader.wake_us = 15_000


def slow_crystal(bench: Bench) -> None:
    bench.parts.reader.oscillator_us = 50_000


def weak_signal(bench: Bench) -> None:
    bench.parts.reader.noise = 0.1


def bounce(bench: Bench) -> None:
    bench.bounces_us = (200, 700, 1500, 2500, 4000, 8000, 9000, 10_000)


def glitches(bench: Bench) -> None:
    """Puts about fifty glitches a second on the buttons' pins, each of 2 to 200 microseconds."""
    chance, pins = random.Random(0), list(bench.parts.profile.buttons.values())

    def glitch() -> None:
        bench.glitch(chance.choice(pins), chance.choice((2, 20, 200)))
        bench.clock.after(chance.uniform(1000, 40_000), glitch)

    glitch()


def slow_processor(bench: Bench) -> None:
    """Makes calls and garbage collections cost time. Only the CPython processor can be charged for a collection."""
    bench.call_us, bench.collection_us = 110, 25_000


def late_interrupts(bench: Bench) -> None:
    bench.interrupt_us = 60


ALL = (slow_tags, slow_crystal, weak_signal, bounce, glitches, slow_processor, late_interrupts)
