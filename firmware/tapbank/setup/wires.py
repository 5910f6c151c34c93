"""Which wires to check, by the marks on the parts and their GP numbers."""

from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.drivers.parts import Profile


def _listed(pins: "dict[str, int]", marks: "tuple[tuple[str, str], ...]") -> str:
    return ", ".join("%s GP%d" % (mark, pins[key]) for mark, key in marks if key in pins)


def no_reader(profile: "Profile") -> str:
    marks = (("SDA", "cs"), ("SCK", "sck"), ("MOSI", "mosi"), ("MISO", "miso"), ("RST", "rst"))
    return tr("Check the reader's 3.3V, GND, {0}.", _listed(profile.READER, marks))


def no_panel(profile: "Profile") -> str:
    return tr("The OLED does not answer. Check its VCC, GND, {0}.", panel_pins(profile))


def panel_pins(profile: "Profile") -> str:
    marks = (("SDA", "sda"), ("SCL", "scl"), ("D0", "sck"), ("D1", "mosi"), ("RES", "rst"), ("DC", "dc"), ("CS", "cs"))
    return _listed(profile.PANEL, marks)
