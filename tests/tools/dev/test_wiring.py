import struct
from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from tapbank.host_sim import paths, profiles
from tapbank.host_sim.errors import UserError
from tapbank.tools.dev import wiring

STALE = "Run: python -m tapbank.tools.dev.wiring"


def described(svg):
    return ElementTree.fromstring(svg).find("{*}desc").text.splitlines()


def beside(svg, gp):
    """The words that a reader finds by following the row of a GP pin outwards."""
    texts = ElementTree.fromstring(svg).findall(".//{*}text")
    placed = [("".join(text.itertext()), float(text.get("x")), float(text.get("y"))) for text in texts]
    ((x, y),) = [(x, y) for text, x, y in placed if text == f"GP{gp}"]
    return {text for text, other_x, other_y in placed if other_x / x > 1 and abs(other_y - y) < 14}


def assert_shows(svg, profile):
    assert described(svg) == [str(wire) for wire in wiring.wires(profile)], STALE
    marks = {"sck": "D0 or SCK", "mosi": "D1 or SDA", "rst": "RES"}
    expected = {gp: role.replace("cs", "sda").upper() for role, gp in profile.reader.items() if role != "spi"}
    expected |= {gp: marks.get(role, role.upper()) for role, gp in profile.panel.items() if role not in ("spi", "i2c")}
    expected |= {gp: f"Button {name}" for name, gp in profile.buttons.items()} | {profile.piezo: "Piezo"}
    for gp, label in expected.items():
        assert label in beside(svg, gp), STALE


@pytest.mark.parametrize("name", ["pico", "pico-w", "pico2", "pico-spi"])
def test_committed_diagrams_agree_with_the_profiles(name):
    drawn = name if name in wiring.DRAWN else "pico"
    assert_shows((wiring.FOLDER / f"{drawn}.svg").read_text(encoding="utf-8"), profiles.load(name))


def test_committed_tables_agree_with_the_profiles():
    assert (wiring.FOLDER / "README.md").read_text(encoding="utf-8") == wiring.page(), STALE


def test_a_diagram_follows_its_profile():
    moved = replace(profiles.load("pico"), piezo=28, panel={"i2c": 1, "sda": 2, "scl": 3})
    assert_shows(wiring.diagram(moved), moved)
    with pytest.raises(AssertionError):
        assert_shows((wiring.FOLDER / "pico.svg").read_text(encoding="utf-8"), moved)


def test_the_table_gives_physical_pins():
    lines = wiring.table(profiles.load("pico")).splitlines()
    assert {
        "| RC522 reader | SDA | GP17 | 22 |",
        "| RC522 reader | 3.3V | 3V3 | 36 |",
        "| OLED screen | SCL | GP5 | 7 |",
        "| OLED screen | GND | GND | 8 |",
        "| Button back | one leg | GP13 | 17 |",
        "| Piezo | + | GP15 | 20 |",
        "| Schottky diode | banded end | VSYS | 39 |",
        "| Three cells | - (black) | GND | 38 |",
    } <= set(lines)
    assert "| OLED screen | D1 or SDA | GP27 | 32 |" in wiring.table(profiles.load("pico-spi"))


def test_a_pin_that_is_not_on_the_edge_is_named():
    with pytest.raises(UserError, match="GP23"):
        wiring.table(replace(profiles.load("pico"), piezo=23))


@pytest.mark.parametrize("part", ["base", "lid"])
def test_the_cases_meshes_are_manifold(part):
    data = (paths.BOARDS / "case" / f"{part}.stl").read_bytes()
    triangles = list(struct.iter_unpack("12x12s12s12s2x", data[84:]))
    assert len(triangles) == int.from_bytes(data[80:84], "little") > 0
    edges = Counter((corners[i - 1], corners[i]) for corners in triangles for i in range(3))
    assert all(count == edges[end, start] == 1 for (start, end), count in edges.items())
