"""A simulated unit as the commands' flags describe it."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from tapbank.host_sim.errors import write_whole
from tapbank.host_sim.profiles import Profile
from tapbank.host_sim.simulator import Simulator, fresh_image
from tapbank.host_sim.storage import images


@contextlib.contextmanager
def switched_on(
    profile: Profile,
    modules: Mapping[str, str],
    flash: Path | None,
    blank: bool = False,
    runtime: str = "cpython",
    built: Mapping[str, bytes] | None = None,
) -> Iterator[Simulator]:
    """However it ends, the flash is written back to its file."""
    image = images.read(flash) if flash else None
    with Simulator(image or fresh_image(blank), runtime, profile, modules, built=built) as unit:
        try:
            unit.power_on()
            yield unit
        finally:
            if flash and (now := bytes(unit.bench.flash.image)) != image:
                write_whole(flash, now)


def saver(unit: Simulator, flash: Path | None) -> Callable[[], None]:
    """A function that brings the flash's file up to date, so that a closed terminal loses nothing."""
    chip, written = unit.bench.flash, 0

    def save() -> None:
        nonlocal written
        if flash and written != chip.pages:
            written = chip.pages
            write_whole(flash, bytes(chip.image))

    return save
