"""Times `baseline_main.py` with the same tags and the same stopwatch as the firmware."""

import itertools
import json
import random
from pathlib import Path

from tapbank import cards
from tapbank.host_sim import profiles
from tapbank.host_sim.bench.chips.tag import Tag
from tapbank.host_sim.profiles import libraries
from tapbank.host_sim.storage import data, images
from tapbank.tools.dev.bench import matrix, recording
from tapbank.tools.dev.bench.latency import Timing, field_duty, switched_on
from tapbank.tools.dev.bench.recording import Step
from tapbank.tools.dev.bench.replay import PATIENCE_MS, Tape

_BANK_CARDS = [data.sticker(token) for token in range(len(cards.TOKENS))]


def _image(run: matrix.Run) -> bytes:
    library = libraries.modules_for(profiles.load(matrix.SEVEN_PIN))["ssd1306"]
    settings = {"bank": [list(uid) for uid in _BANK_CARDS], "spi": bool(run.wiring)}
    files = {
        "main.py": Path(__file__).with_name("baseline_main.py").read_bytes(),
        "ssd1306.py": library.encode(),
        "settings.json": json.dumps(settings).encode(),
    }
    return images.make(files, recording.board_of(run.uf2)[1])


def measure(run: matrix.Run, tape: Tape) -> dict[str, float]:
    pico = switched_on(run.uf2, _image(run), profiles.load(run.wiring) if run.wiring else None, run.slowdown)
    rng, parts, taps = random.Random(0), pico.parts, []
    uids = [step.action for step in tape.steps if isinstance(step.action, bytes)]
    for uid, _ in itertools.groupby(uids):  # The baseline ignores the same tag twice in a row.
        pico.wait(rng.uniform(150, 250))
        began = pico.us
        parts.tones.clear()
        parts.reader.place(tag := Tag(uid))
        if not pico.wait_until(lambda: any(pitch for _, pitch in parts.tones), PATIENCE_MS):
            raise RuntimeError(f"the baseline did not answer. {pico.serial.decode()}")
        parts.reader.lift(tag)
        step = Step(uid, pico.pixels(), saves=uid in _BANK_CARDS)
        taps.append(Timing(step, (parts.panel.changed_us - began) / 1000, (parts.tones[-1][0] - began) / 1000))
    return {
        **matrix.tap_figures(taps),
        "field on at home (%)": field_duty(pico, 300),
        "erases in 100 saves": 100 * pico.erases / sum(tap.step.saves for tap in taps),
    }
