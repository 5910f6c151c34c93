import gc
import os
from pathlib import Path

import pytest
from helpers import Rig, is_clipped, slow
from hypothesis import HealthCheck, settings

from tapbank.host_sim.bench.cpus.cpython import CPython

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# The scripts that tests make fail must not be annotated.
os.environ.pop("GITHUB_ACTIONS", None)
# With either set, pytest diffs unequal values in full, which takes minutes for a picture or a flash image.
os.environ.pop("CI", None)
os.environ.pop("BUILD_NUMBER", None)


def pytest_collection_modifyitems(items):
    """The longest test goes first, so that no worker is left to end it alone."""
    items.sort(key=lambda item: item.path.name != "test_install.py")


def pytest_collection_finish():
    """Each unit imports the firmware afresh, and the collector would search all of pytest's objects again and again."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(autouse=True)
def no_text_leaves_the_screen(monkeypatch):
    """Watches every frame that firmware draws on CPython, also those that a script never stops at."""
    clipped, load = set(), CPython._load

    def load_and_watch(cpu, name):
        is_new, module = name not in cpu.modules, load(cpu, name)
        if is_new and name == "tapbank.ui.display":
            draw = module.draw

            def draw_and_check(canvas, *values):
                draw(canvas, *values)
                clipped.update(text[0] for text in canvas.texts if is_clipped(*text[1:]))

            module.draw = draw_and_check
        return module

    monkeypatch.setattr(CPython, "_load", load_and_watch)
    yield clipped
    assert not clipped, "these texts left the screen"


@pytest.fixture(params=["cpython", slow("micropython")])
def runtime(request):
    """`make test` plays every scenario on MicroPython, and leaves these tests' second run to `make test-all`."""
    return request.param


@pytest.fixture
def new_unit():
    """Makes switched-on units: `new_unit("tap car; tap boat; press ok")`, with any of Simulator's arguments."""
    made = []

    def make(script="", **options):
        made.append(Rig(**options))
        return made[-1].run(script)

    yield make
    for one in made:
        one.close()


def _stock_image(variable):
    if not os.environ.get(variable):
        pytest.skip(f"{variable} does not name a stock MicroPython image")
    return Path(os.environ[variable])


@pytest.fixture(scope="session")
def stock_uf2():
    return _stock_image("PICO_UF2")


@pytest.fixture(scope="session")
def stock_w_uf2():
    return _stock_image("PICO_W_UF2")


@pytest.fixture(params=["stock_uf2", "stock_w_uf2"])
def either_uf2(request):
    return request.getfixturevalue(request.param)
