from dataclasses import replace
from xml.etree import ElementTree

import pytest

from tapbank.host_sim import profiles
from tapbank.host_sim.errors import UserError
from tapbank.tools.dev import schematic, wires, wiring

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
    assert described(svg) == [str(wire) for wire in wires.wires(profile)], STALE
    marks = {"sck": "D0 or SCK", "mosi": "D1 or SDA", "rst": "RES"}
    expected = {gp: role.replace("cs", "sda").upper() for role, gp in profile.reader.items() if role != "spi"}
    expected |= {gp: marks.get(role, role.upper()) for role, gp in profile.panel.items() if role not in ("spi", "i2c")}
    expected |= {gp: f"Button {name}" for name, gp in profile.buttons.items()} | {profile.piezo: "Piezo"}
    for gp, label in expected.items():
        assert label in beside(svg, gp), STALE
    assert ">220 ohms<" in svg, STALE


@pytest.mark.parametrize("name", ["pico", "pico-w", "pico2", "pico2-w", "pico-spi"])
def test_committed_diagrams_agree_with_the_profiles(name):
    drawn = name if name in wiring.DRAWN else "pico"
    assert_shows((wiring.FOLDER / f"{drawn}.svg").read_text(encoding="utf-8"), profiles.load(name))


def test_committed_wire_lists_agree_with_the_profiles():
    assert (wiring.FOLDER / "README.md").read_text(encoding="utf-8") == wiring.page(), STALE


def test_a_diagram_follows_its_profile():
    moved = replace(profiles.load("pico"), piezo=28, panel={"i2c": 1, "sda": 2, "scl": 3})
    assert_shows(schematic.diagram(moved), moved)
    with pytest.raises(AssertionError):
        assert_shows((wiring.FOLDER / "pico.svg").read_text(encoding="utf-8"), moved)


def test_the_wire_list_gives_physical_pins():
    lines = wiring.wire_list(profiles.load("pico")).splitlines()
    assert {
        "| RC522 reader | SDA | j19 | GP17 | 22 |",
        "| RC522 reader | 3.3V | right + rail | 3V3 | 36 |",
        "| OLED screen | SCL | a7 | GP5 | 7 |",
        "| OLED screen | GND | a8 | GND | 8 |",
        "| Button back | one leg | a17 | GP13 | 17 |",
        "| 220 ohm resistor | either way round | b20 to b23 | GP15 | 20 |",
        "| Schottky diode | band at h24 | h28 to h24 | VSYS | 39 |",
        "| Three cells | - (black) | right - rail | GND | 38 |",
    } <= set(lines)
    assert "| OLED screen | D1 or SDA | j9 | GP27 | 32 |" in wiring.wire_list(profiles.load("pico-spi"))


def test_a_pin_that_is_not_on_the_edge_is_named():
    with pytest.raises(UserError, match="GP23"):
        wiring.wire_list(replace(profiles.load("pico"), piezo=23))
