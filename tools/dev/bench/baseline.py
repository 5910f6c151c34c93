"""The same stopwatch on `baseline_main.py`."""

import random
import statistics
from pathlib import Path

from tapbank.host_sim import profiles
from tapbank.host_sim.bench.chips.tag import Tag
from tapbank.host_sim.profiles import libraries
from tapbank.host_sim.storage import data, images
from tapbank.tools.dev.bench.latency import Figures, field_duty, switched_on

_TAPS = 24


def measure(uf2: Path) -> Figures:
    library = libraries.modules_for(profiles.load("pico-spi"))["ssd1306"]
    main = Path(__file__).with_name("baseline_main.py").read_bytes()
    pico = switched_on(uf2, images.make({"main.py": main, "ssd1306.py": library.encode()}))
    rng, reader = random.Random(0), pico.parts.reader
    screens, sounds = [], []
    for at in range(_TAPS):
        pico.wait(rng.uniform(120, 200))
        began, tag = pico.us, Tag(data.sticker(at % 2 * 8))
        reader.place(tag)
        if not pico.wait_until(lambda: any(us > began and pitch for us, pitch in pico.parts.tones), 1000):  # noqa: B023
            raise RuntimeError(f"the baseline did not answer. {pico.serial.decode()}")
        reader.lift(tag)
        screens.append((pico.parts.panel.changed_us - began) / 1000)
        sounds.append((pico.parts.tones[-1][0] - began) / 1000)
    return [
        ("tap to deed page, median", statistics.median(screens[::2]), "ms"),
        ("tap to receipt, median", statistics.median(screens[1::2]), "ms"),
        ("tap to finished screen, worst", max(screens), "ms"),
        ("tap to sound, median", statistics.median(sounds), "ms"),
        ("field on, at home", field_duty(pico, 300), "%"),
        ("erases a save, mean", pico.erases / (_TAPS // 2), ""),
    ]
