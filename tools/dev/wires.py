"""Which wire goes to which of the Pico's pins, for a profile."""

from dataclasses import dataclass

from tapbank.host_sim.errors import UserError
from tapbank.host_sim.profiles import Profile

# The Pico, Pico W and Pico 2 share these pins, which go down the left side from the USB socket and up the right.
_LEFT = "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15"
_RIGHT = "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 GND GP28 VREF 3V3 3V3_EN GND VSYS VBUS"
PINS = dict(enumerate(f"{_LEFT} {_RIGHT}".split(), 1))
SUPPLY, CELLS_GROUND, VSYS = 36, 38, 39

READER, SCREEN, PIEZO = "RC522 reader", "OLED screen", "Piezo"
RESISTOR, DIODE, CELLS, SWITCH = "220 ohm resistor", "Schottky diode", "Three cells", "Switch"
_READER_MARKS = {"cs": "SDA", "sck": "SCK", "mosi": "MOSI", "miso": "MISO", "rst": "RST"}
_I2C_MARKS = {"scl": "SCL", "sda": "SDA"}
_SPI_MARKS = {"sck": "D0 or SCK", "mosi": "D1 or SDA", "rst": "RES", "dc": "DC", "cs": "CS"}


@dataclass(frozen=True)
class Wire:
    part: str
    marking: str
    pin: int  # This is the Pico's physical pin.

    def __str__(self) -> str:
        return f"{self.part} {self.marking}: {PINS[self.pin]}, pin {self.pin}"


def wires(profile: Profile) -> list[Wire]:
    """Returns every wire that ends at the Pico."""
    found = []
    grounds = [pin for pin, name in PINS.items() if name == "GND" and pin != CELLS_GROUND]
    for part, supply, marks, gps in (
        (READER, "3.3V", _READER_MARKS, profile.reader),
        (SCREEN, "VCC", _I2C_MARKS if "i2c" in profile.panel else _SPI_MARKS, profile.panel),
    ):
        signals = [Wire(part, mark, _pin_of(gps[role])) for role, mark in marks.items() if role in gps]
        ground = _nearest(grounds, signals)
        grounds.remove(ground)
        found += [Wire(part, supply, SUPPLY), Wire(part, "GND", ground), *signals]
    two_legged = [Wire(f"Button {name}", "one leg", _pin_of(gp)) for name, gp in profile.buttons.items()]
    two_legged.append(Wire(PIEZO, "+", _pin_of(profile.piezo)))
    for wire in two_legged:
        ground = _nearest(grounds, [other for other in two_legged if side_of(other.pin) == side_of(wire.pin)])
        found += [wire, Wire(wire.part, "-" if wire.part == PIEZO else "other leg", ground)]
    return [*found, Wire(DIODE, "banded end", VSYS), Wire(CELLS, "- (black)", CELLS_GROUND)]


def _pin_of(gp: int) -> int:
    for pin, name in PINS.items():
        if name == f"GP{gp}":
            return pin
    raise UserError(f"GP{gp} has no pin on the Pico's edge, so no wire can go to it")


def side_of(pin: int) -> int:
    """Returns -1 for a pin on the Pico's left side, and 1 for the right."""
    return -1 if pin <= 20 else 1


def _nearest(pins: list[int], signals: list[Wire]) -> int:
    return min(
        pins, key=lambda pin: sum(abs(pin - wire.pin) + 40 * (side_of(pin) != side_of(wire.pin)) for wire in signals)
    )
