"""The breadboard's layout, followed through its metal strips, makes the circuit that the profile asks for."""

from dataclasses import replace

import pytest

from tapbank.host_sim import profiles
from tapbank.tools.dev import breadboard, breadboard_picture, wires, wiring

PICO = profiles.load("pico")
PROFILES = {name: profiles.load(name) for name in profiles.built_in()} | {
    "swapped sides": replace(
        PICO,
        reader={"spi": 1, "miso": 12, "cs": 13, "sck": 10, "mosi": 11, "rst": 14},
        panel={"i2c": 0, "sda": 16, "scl": 17},
        buttons={"up": 18, "down": 19, "ok": 20, "back": 2},
        piezo=21,
    ),
    "no RST": replace(PICO, reader={role: gp for role, gp in PICO.reader.items() if role != "rst"}),
    "one bus": replace(PICO, panel={"spi": 0, "sck": 18, "mosi": 19, "rst": 22, "dc": 21, "cs": 9}),
}
each_profile = pytest.mark.parametrize("profile", PROFILES.values(), ids=PROFILES)


def strip(hole):
    return (hole.side, hole.column) if hole.column in "+-" else (hole.column in "abcde", hole.row)


def reached(layout, hole):
    """The Pico's pins that a hole is joined to by strips and jumpers alone."""
    jumpers = [{strip(link.start), strip(link.end)} for link in layout.links if link.part == "Jumper"]
    joined = {strip(hole)}
    for _ in jumpers:
        joined = joined.union(*(ends for ends in jumpers if ends & joined))
    return {row if left else 41 - row for left, row in joined if row in range(1, 21)}


def only(items, part):
    (item,) = [item for item in items if item.part == part and getattr(item, "marking", "") != "-"]
    return item


@each_profile
def test_each_wire_reaches_its_pin_and_no_other(profile):
    layout = breadboard.layout(profile)
    holes = {(lead.part, lead.marking): lead.hole for lead in layout.leads}
    holes["Piezo", "+"] = only(layout.links, "220 ohm resistor").start
    holes["Schottky diode", "banded end"] = only(layout.links, "Schottky diode").end
    for wire in wires.wires(profile):
        pins = reached(layout, holes[wire.part, wire.marking])
        assert wire.pin in pins and {wires.PINS[pin] for pin in pins} == {wires.PINS[wire.pin]}, wire


@each_profile
@pytest.mark.parametrize(
    ("part", "through", "end"), [("Piezo", wires.RESISTOR, "end"), ("Switch", wires.DIODE, "start")]
)
def test_nothing_bypasses_the_resistor_or_the_diode(profile, part, through, end):
    layout = breadboard.layout(profile)
    hole = only(layout.leads, part).hole
    assert strip(hole) == strip(getattr(only(layout.links, through), end))
    assert reached(layout, hole) == set()


@each_profile
def test_each_hole_is_used_once_and_is_not_under_the_pico(profile):
    layout = breadboard.layout(profile)
    holes = [lead.hole for lead in layout.leads] + [hole for link in layout.links for hole in (link.start, link.end)]
    assert len(set(holes)) == len(holes)
    assert [hole for hole in holes if hole.column in "cdefgh" and hole.row <= 20] == []


@pytest.mark.parametrize("name", profiles.built_in())
def test_a_committed_picture_serves_every_built_in_profile(name):
    profile = profiles.load(name)
    drawn = "pico" if "i2c" in profile.panel else "pico-spi"
    committed = (wiring.FOLDER / f"{drawn}-breadboard.svg").read_text(encoding="utf-8")
    assert committed == breadboard_picture.picture(replace(profile, name=drawn)), "Run tapbank.tools.dev.wiring"


def test_the_picture_follows_its_profile():
    picture = breadboard_picture.picture(PROFILES["swapped sides"])
    assert ">MISO to a16<" in picture and ">SCL to j19<" in picture and ">+ to j23<" in picture
