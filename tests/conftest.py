import os
from pathlib import Path

import pytest
from helpers import Rig
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(params=["cpython", "micropython"])
def runtime(request):
    return request.param


@pytest.fixture
def table():
    """Makes switched-on units: `table("tap car; tap boat; press ok")`, with any of Simulator's arguments."""
    made = []

    def make(script="", **options):
        made.append(Rig(**options))
        return made[-1].do(script)

    yield make
    for one in made:
        one.unit.power_off()


@pytest.fixture(scope="session")
def stock_uf2():
    if not os.environ.get("PICO_UF2"):
        pytest.skip("PICO_UF2 does not name a stock MicroPython image")
    return Path(os.environ["PICO_UF2"])
