"""`make bench`. With PICO_UF2 or PICO_W_UF2 it also runs the emulator, for over half an hour of processor time."""

import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from tapbank.tools.dev.bench import baseline, latency, long_game, simulator
from tapbank.tools.dev.bench.latency import Figures


def _print(title: str, figures: Figures) -> None:
    print(f"\n{title}")
    for name, value, unit in figures:
        print(f"  {name:<48}{value:>9.{2 if value < 10 else 0}f} {unit}", flush=True)


def main(
    only: Annotated[str, typer.Option(help="Only the parts whose title holds this word.")] = "",
    language: Annotated[str, typer.Option(help="The unit's language.")] = "en",
    inputs: Annotated[int | None, typer.Option(min=40, help="Stop the banking game after this many inputs.")] = None,
) -> None:
    from tapbank.tools.dev.bench import bridge, computers, watching, worst

    for title, measure in (
        ("Simulator", simulator.measure),
        ("A long game on unix MicroPython", long_game.on_micropython),
    ):
        if only.lower() in title.lower():
            _print(title, measure())
    on_pico: dict[str, Callable[[Path], Figures]] = {
        "Emulator: the banking game": partial(latency.measure, language=language, most_steps=inputs),
        "Emulator: the baseline": baseline.measure,
        "Emulator: a long game": long_game.on_emulator,
        "Emulator: Forbidden Bridge": partial(bridge.measure, language=language),
        "Emulator: a watching host": watching.measure,
        "Emulator: computer players": computers.measure,
        "Emulator: the worst case on a Pico": worst.measure,
    }
    emulated: dict[str, Callable[[], Figures]] = {}
    for variable, board, parts in (
        ("PICO_UF2", "Pico", on_pico),
        ("PICO_W_UF2", "Pico W", {"Emulator: the worst case on a Pico W": worst.measure}),
    ):
        if uf2 := os.environ.get(variable):
            emulated |= {title: partial(part, Path(uf2)) for title, part in parts.items()}
        else:
            print(f"\nSet {variable} to the stock MicroPython UF2 for the {board} to get its figures too.")
    with ProcessPoolExecutor() as pool:  # emulated time does not depend on the host's load
        jobs = {title: pool.submit(job) for title, job in emulated.items() if only.lower() in title.lower()}
        for title, job in jobs.items():
            _print(title, job.result())


if __name__ == "__main__":
    typer.run(main)
