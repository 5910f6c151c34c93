"""Lays each case's figures out in a column for each board and speed."""

import dataclasses
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from tapbank.tools.dev.bench import baseline, cases, matrix

Column = Callable[[], dict[str, float]]


def _of_tapbank(case: cases.Case, taps: int, run: matrix.Run) -> dict[str, float]:
    return matrix.measure(run, *cases.record(case, taps)).figures()


def _of_the_baseline(case: cases.Case, taps: int, run: matrix.Run) -> dict[str, float]:
    return baseline.measure(run, cases.record(case, taps)[0])


def planned(images: Mapping[str, Path], language: str, taps: int) -> dict[str, dict[str, Column]]:
    """Returns what measures each column, by title and heading. `images` has the stock image of each board."""
    speeds = (("", 1), (" slowed", matrix.SLOWED))
    four_pin = {board + word: matrix.Run(uf2, slowdown) for board, uf2 in images.items() for word, slowdown in speeds}
    seven_pin = {name: dataclasses.replace(run, wiring=matrix.SEVEN_PIN) for name, run in four_pin.items()}
    speaking = f"choose settings language {language}; wait 2s" * (language != "en")
    spoken = {name: dataclasses.replace(case, before=case.before or speaking) for name, case in cases.CASES.items()}
    ordinary = spoken["ordinary"]
    # Our UF2 for a Pico W holds the Pico's image, so its speed when slowed is the Pico's.
    ours = {"W, our UF2": matrix.Run(images["Pico"], 1, "pico-w")} if "Pico" in images else {}
    rows = [(case.title, _of_tapbank, case, four_pin | ours) for case in spoken.values()] + [
        ("ordinary play on a 7-pin panel", _of_tapbank, ordinary, seven_pin),
        ("the baseline, with ordinary play's tags", _of_the_baseline, ordinary, four_pin),
        ("the baseline on a 7-pin panel", _of_the_baseline, ordinary, seven_pin),
    ]
    return {
        title: {heading: partial(measure, case, taps, run) for heading, run in runs.items()}
        for title, measure, case, runs in rows
        if runs
    }


def lines(columns: Mapping[str, Mapping[str, float]]) -> list[str]:
    names = next(iter(columns.values()))
    return [" " * 32 + "".join(f"{heading:>15}" for heading in columns)] + [
        f"  {name:<30}" + "".join(f"{column[name]:>15.1f}" for column in columns.values()) for name in names
    ]
