"""Which wires to check, by the marks on the parts and their GP numbers."""

from tapbank.ui.text import tr


def _listed(pins: "dict[str, int]", marks: "tuple[tuple[str, str], ...]") -> str:
    return ", ".join("%s GP%d" % (mark, pins[key]) for mark, key in marks if key in pins)


def no_reader(pins: "dict[str, int]") -> str:
    marks = (("SDA", "cs"), ("SCK", "sck"), ("MOSI", "mosi"), ("MISO", "miso"), ("RST", "rst"))
    return tr("Check the reader's 3.3V, GND, {0}.", _listed(pins, marks))


def no_panel(pins: "dict[str, int]") -> str:
    return tr("The OLED does not answer. Check its VCC, GND, {0}.", panel_pins(pins))


def panel_pins(pins: "dict[str, int]") -> str:
    marks = (("SDA", "sda"), ("SCL", "scl"), ("D0", "sck"), ("D1", "mosi"), ("RES", "rst"), ("DC", "dc"), ("CS", "cs"))
    return _listed(pins, marks)
