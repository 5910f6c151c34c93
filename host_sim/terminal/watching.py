"""Ways to watch a unit that plays by itself. Each way yields a function that prints what happened."""

import contextlib
import time
from collections.abc import Callable, Iterator

from rich.console import Console
from rich.live import Live
from rich.text import Text

from tapbank.host_sim import pictures
from tapbank.host_sim.simulator import Simulator

_FRAME_MS = 40


@contextlib.contextmanager
def piped() -> Iterator[Callable[[str], None]]:
    yield lambda line: print(line, flush=True)


@contextlib.contextmanager
def live(unit: Simulator, speed: float) -> Iterator[Callable[[str], None]]:
    """Shows the OLED at the foot of the terminal, with the receipts scrolling above it."""
    console = Console(highlight=False, markup=False, emoji=False)
    started, first_ms = time.monotonic(), unit.ms
    drawn_ms, drawn = first_ms, b""

    with Live(console=console, auto_refresh=False, transient=True) as screen:

        def keep_pace() -> None:
            nonlocal drawn_ms, drawn
            if unit.ms - drawn_ms < _FRAME_MS:
                return
            drawn_ms = unit.ms
            if (pixels := unit.pixels()) != drawn:
                drawn = pixels
                lines = pictures.for_terminal(pixels, console.width, console.height - 6)
                screen.update(Text("\n".join(lines), style="bright_cyan", no_wrap=True), refresh=True)
            time.sleep(max(0.0, started + (unit.ms - first_ms) / 1000 / speed - time.monotonic()))

        unit.after_step = keep_pace
        try:
            yield console.print
        finally:
            unit.after_step = None
