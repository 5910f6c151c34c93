"""`make bench`. With PICO_UF2 or PICO_W_UF2 it also runs the emulator, on every core."""

import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from tapbank.tools.dev.bench import (
    bridge,
    cases,
    comparisons,
    computers,
    long_game,
    phone,
    reading,
    simulator,
    watching,
    worst,
)
from tapbank.tools.dev.bench import inputs as counted
from tapbank.tools.dev.bench.latency import Figures

_VARIABLES = {"Pico": "PICO_UF2", "Pico W": "PICO_W_UF2"}
_BY_THE_HOSTS_CLOCK = {
    "Simulator": simulator.measure,
    "A long game on unix MicroPython": long_game.on_micropython,
    "Phone: the site": phone.measure,
    "Phone: the bar codes": reading.measure,
}


def _print(title: str, figures: Figures) -> None:
    print(f"\n{title}")
    for name, value, unit in figures:
        print(f"  {name:<48}{value:>9.{2 if value < 10 and value % 1 else 0}f} {unit}", flush=True)


def _images() -> dict[str, Path]:
    images = {}
    for board, variable in _VARIABLES.items():
        if not (uf2 := os.environ.get(variable)):
            print(f"Set {variable} to the stock MicroPython UF2 for the {board} to get its figures too.")
        elif not Path(uf2).is_file():
            raise typer.BadParameter(f"there is no file {uf2}", param_hint=variable)
        else:
            images[board] = Path(uf2)
    return images


def _lists(images: dict[str, Path], language: str) -> dict[str, Callable[[], Figures]]:
    parts: dict[str, Callable[[], Figures]] = {
        f"Inputs: {mode}": partial(counted.measure, mode) for mode in counted.MODES
    }
    if pico := images.get("Pico"):
        parts |= {
            "Emulator: a long game": partial(long_game.on_emulator, pico),
            "Emulator: the end of a game": partial(long_game.endings, pico),
            "Emulator: Forbidden Bridge's animations": partial(bridge.measure, pico, language),
            "Emulator: a watching host": partial(watching.measure, pico),
            "Emulator: computer players": partial(computers.measure, pico),
        }
    if pico_w := images.get("Pico W"):
        parts |= {f"Emulator: {title}": partial(worst.measure, pico_w, title) for title in worst.EVENINGS}
    return parts


def main(
    only: Annotated[str, typer.Option(help="Only the parts whose title holds this word.")] = "",
    language: Annotated[str, typer.Option(help="The unit's language, in a case that names none.")] = "en",
    inputs: Annotated[int, typer.Option(min=20, max=120, help="The taps of play in each case.")] = cases.TAPS,
) -> None:
    images = _images()
    planned = {f"Emulator: {title}": runs for title, runs in comparisons.planned(images, language, inputs).items()}
    lists = _lists(images, language)
    titles = [*_BY_THE_HOSTS_CLOCK, *planned, *lists]
    if not (wanted := [title for title in titles if only.lower() in title.lower()]):
        raise typer.BadParameter("no title holds that. They are: " + "; ".join(titles), param_hint="--only")
    for title, measure in _BY_THE_HOSTS_CLOCK.items():
        if title in wanted:
            _print(title, measure())
    with ProcessPoolExecutor() as pool:  # emulated time does not depend on the host's load
        of_comparisons = {
            title: {heading: pool.submit(column) for heading, column in runs.items()}
            for title, runs in planned.items()
            if title in wanted
        }
        of_lists = {title: pool.submit(part) for title, part in lists.items() if title in wanted}
        for title, jobs in of_comparisons.items():
            columns = {heading: job.result() for heading, job in jobs.items()}
            print("", title, *comparisons.lines(columns), sep="\n", flush=True)
        for title, job in of_lists.items():
            _print(title, job.result())


if __name__ == "__main__":
    typer.run(main)
