import random
from pathlib import Path

import fuzz_targets
import pytest

FINDINGS = sorted((Path(__file__).parents[1] / "fuzz-findings").glob("*"))


@pytest.mark.parametrize("path", FINDINGS, ids=lambda path: path.name)
def test_a_finding_stays_fixed(path):
    assert getattr(fuzz_targets, path.name.split("-")[0])(path.read_bytes()) is None


@pytest.mark.parametrize("target", fuzz_targets.SEEDS, ids=lambda target: target.__name__)
def test_seeds_with_a_changed_byte_raise_nothing(target):
    rng = random.Random(0)
    for _ in range(60):
        seed = bytearray(rng.choice(fuzz_targets.SEEDS[target]))
        seed[rng.randrange(len(seed))] = rng.randrange(256)
        assert target(bytes(seed)) is None
