"""A profile's wires, as a table and as a diagram. `python -m tapbank.tools.dev.wiring` writes boards/wiring/."""

from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from tapbank.host_sim import paths, profiles
from tapbank.host_sim.errors import UserError, write_whole
from tapbank.host_sim.profiles import Profile

FOLDER = paths.BOARDS / "wiring"
DRAWN = {
    "pico": "4-pin I2C screen (profiles pico, pico-w and pico2)",
    "pico-spi": "7-pin SPI screen (profile pico-spi)",
}

# The same on the Pico, Pico W and Pico 2: down the left side from the USB socket, then up the right.
_LEFT = "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15"
_RIGHT = "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 GND GP28 VREF 3V3 3V3_EN GND VSYS VBUS"
_PINS = dict(enumerate(f"{_LEFT} {_RIGHT}".split(), 1))
_3V3, _CELLS_GROUND, _VSYS = 36, 38, 39

_READER, _SCREEN, _PIEZO = "RC522 reader", "OLED screen", "Piezo"
_READER_MARKS = {"cs": "SDA", "sck": "SCK", "mosi": "MOSI", "miso": "MISO", "rst": "RST"}
_I2C_MARKS = {"scl": "SCL", "sda": "SDA"}
_SPI_MARKS = {"sck": "D0 or SCK", "mosi": "D1 or SDA", "rst": "RES", "dc": "DC", "cs": "CS"}


@dataclass(frozen=True)
class Wire:
    part: str
    marking: str
    pin: int  # the Pico's physical pin

    def __str__(self) -> str:
        return f"{self.part} {self.marking}: {_PINS[self.pin]}, pin {self.pin}"


def wires(profile: Profile) -> list[Wire]:
    """Every wire that ends at the Pico."""
    found = []
    grounds = [pin for pin, name in _PINS.items() if name == "GND" and pin != _CELLS_GROUND]
    for part, supply, marks, gps in (
        (_READER, "3.3V", _READER_MARKS, profile.reader),
        (_SCREEN, "VCC", _I2C_MARKS if "i2c" in profile.panel else _SPI_MARKS, profile.panel),
    ):
        signals = [Wire(part, mark, _pin_of(gps[role])) for role, mark in marks.items() if role in gps]
        ground = _nearest(grounds, signals)
        grounds.remove(ground)
        found += [Wire(part, supply, _3V3), Wire(part, "GND", ground), *signals]
    two_legged = [Wire(f"Button {name}", "one leg", _pin_of(gp)) for name, gp in profile.buttons.items()]
    two_legged.append(Wire(_PIEZO, "+", _pin_of(profile.piezo)))
    for wire in two_legged:
        ground = _nearest(grounds, [other for other in two_legged if _side(other.pin) == _side(wire.pin)])
        found += [wire, Wire(wire.part, "-" if wire.part == _PIEZO else "other leg", ground)]
    return [*found, Wire("Schottky diode", "banded end", _VSYS), Wire("Three cells", "- (black)", _CELLS_GROUND)]


def table(profile: Profile) -> str:
    """The wiring as a Markdown table."""
    rows: list[tuple[object, ...]] = [("Part", "Its pin", "Goes to", "Pico pin"), ("---",) * 4]
    rows += [(wire.part, wire.marking, _PINS[wire.pin], wire.pin) for wire in wires(profile)]
    rows += [
        ("Three cells", "+ (red)", "one leg of the switch", ""),
        ("Switch", "other leg", "the diode's plain end", ""),
        (_READER, "IRQ", "nothing", ""),
    ]
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in rows)


def diagram(profile: Profile) -> str:
    """The wiring as an SVG picture. It needs schemdraw, which `make test` installs."""
    connections = wires(profile)
    svg = _Diagram(connections, f"Tapbank wiring: {profile.name}").svg()
    start = svg.index(">", svg.index("<svg")) + 1
    described = escape("\n".join(map(str, connections)))
    paper = '<rect x="-2000" y="-2000" width="4000" height="4000" fill="white"/>'  # for pages with a dark theme
    return f"{svg[:start]}<desc>{described}</desc>{paper}{svg[start:]}\n"


def page() -> str:
    """boards/wiring/README.md."""
    text = "# Wiring\n\n`python -m tapbank.tools.dev.wiring` writes this page and its pictures from the profiles.\n"
    for name, title in DRAWN.items():
        text += f"\n## {title}\n\n![Wiring diagram]({name}.svg)\n\n{table(profiles.load(name))}"
    return text


def write_all(folder: Path = FOLDER) -> None:
    folder.mkdir(exist_ok=True)
    for name in DRAWN:
        write_whole(folder / f"{name}.svg", diagram(profiles.load(name)).encode())
    write_whole(folder / "README.md", page().encode())


def _pin_of(gp: int) -> int:
    for pin, name in _PINS.items():
        if name == f"GP{gp}":
            return pin
    raise UserError(f"GP{gp} has no pin on the Pico's edge, so no wire can go to it")


def _side(pin: int) -> int:
    return -1 if pin <= 20 else 1


def _height(pin: int) -> float:
    return (20 - pin if pin <= 20 else pin - 21) * _PITCH


def _nearest(pins: list[int], signals: list[Wire]) -> int:
    return min(
        pins, key=lambda pin: sum(abs(pin - wire.pin) + 40 * (_side(pin) != _side(wire.pin)) for wire in signals)
    )


_PITCH = 0.8
# Distances from the Pico's centre line.
_EDGE, _PART_NEAR, _PART_FAR, _GROUND_RAIL, _SUPPLY_RAIL = 2.7, 5.6, 12, 12.6, 13.4
_BLACK, _RED, _ORANGE, _GREY = "#1b1f27", "#d42a30", "#c75f00", "#59606d"
_COLOURS = {_READER: ("#2164c0", "#e3edfb"), _SCREEN: ("#6b3fa0", "#efe8f8")}
_GREEN = "#17703f"
_NOTES = (
    "Hold the Pico with its chip towards you and the USB socket up. The numbers outside it are the physical pins.",
    "Go by the words beside each module's pins: their order differs between makers. Leave the reader's IRQ free.",
    "Both modules share pin 36 (3.3 V). Never give them 5 V. Any GND pin serves as well as another.",
    "The diode keeps USB power out of the cells. On USB alone, leave out the cells, the switch and the diode.",
)


class _Diagram:
    """Each part lies level with its pins, so that every signal is one straight line."""

    def __init__(self, connections: list[Wire], title: str) -> None:
        import schemdraw
        from schemdraw import elements

        self._symbols: Any = elements
        self._drawing: Any = schemdraw.Drawing(
            canvas="svg", show=False, font="Helvetica, Arial, sans-serif", margin=0.5
        )
        self._top = _height(1) + 4.2
        self._modules([wire for wire in connections if wire.part in _COLOURS])
        self._buttons_and_piezo([wire for wire in connections if wire.part.startswith(("Button", _PIEZO))])
        self._cells()
        self._pico({wire.pin for wire in connections})
        self._text(title, 0, self._top + 1.1, 20)
        for line, note in enumerate(_NOTES):
            self._text(note, -_SUPPLY_RAIL, -2 - 0.7 * line, 14, _GREY, "left")

    def svg(self) -> str:
        return str(self._drawing.get_imagedata("svg").decode())

    def _pico(self, used: set[int]) -> None:
        self._box(-_EDGE, -0.6, _EDGE, _height(1) + 0.7, _GREEN, _GREEN)
        self._box(-0.8, _height(1) + 0.1, 0.8, _height(1) + 1.3, _GREY, "#d5d8de")
        self._text("USB", 0, _height(1) + 0.7, 13)
        self._text("Pico", 0, _height(10), 20, "white")
        for pin, name in _PINS.items():
            side, y, live = _side(pin), _height(pin), pin in used
            self._dot(side * _EDGE, y, "#f0b400" if live else "#c5cbd3", 0.17)
            self._text(name, side * (_EDGE - 0.35), y, 13, "white" if live else "#8fc2a5", _towards(-side))
            self._text(
                str(pin), side * (_EDGE + 0.3), y + 0.27 * live, 12, _BLACK if live else "#9aa1ac", _towards(side)
            )

    def _modules(self, connections: list[Wire]) -> None:
        supplies = {wire.part: wire.marking for wire in connections if wire.pin == _3V3}
        grounded = {wire.part: wire.pin for wire in connections if wire.marking == "GND"}
        level = sorted((wire for wire in connections if wire.pin != _3V3), key=lambda wire: wire.pin)
        fed = []
        for (part, side), neighbours in groupby(level, lambda wire: (wire.part, _side(wire.pin))):
            run = list(neighbours)
            colour, tint = _COLOURS[part]
            low, high = min(_height(wire.pin) for wire in run), max(_height(wire.pin) for wire in run)
            self._box(side * _PART_NEAR, low - 0.33, side * _PART_FAR, high + 0.33, colour, tint)
            for wire in run:
                y = _height(wire.pin)
                self._line(_BLACK if wire.marking == "GND" else colour, (side * _EDGE, y), (side * _PART_NEAR, y))
                self._text(wire.marking, side * (_PART_NEAR + 0.2), y, 13, _BLACK, _towards(side))
            main = any(wire.pin == grounded[part] for wire in run)
            title = part if main else f"the same {part}"
            self._text(title, side * (_PART_FAR - 0.25), low, 16 if main else 14, colour, _towards(-side))
            if main:
                y = high if high > low else high + 0.25
                self._text(supplies[part], side * (_PART_FAR - 0.25), y, 13, _RED, _towards(-side))
                self._line(_RED, (side * _PART_FAR, y), (side * _SUPPLY_RAIL, y))
                fed.append((side, y))
        self._supply(fed)

    def _supply(self, fed: list[tuple[int, float]]) -> None:
        source = _height(_3V3)
        self._line(_RED, (_EDGE, source), (_SUPPLY_RAIL, source))
        self._text("3.3 V to the reader and the screen", _PART_NEAR, source - 0.35, 13, _RED, "left")
        joints = {side: [y for each, y in fed if each == side] for side in (-1, 1)}
        joints[1].append(source)
        if joints[-1]:
            self._line(_RED, (-_SUPPLY_RAIL, self._top), (_SUPPLY_RAIL, self._top))
            joints = {side: [*heights, self._top] for side, heights in joints.items()}
        for side, heights in joints.items():
            self._rail(side * _SUPPLY_RAIL, heights, _RED)

    def _buttons_and_piezo(self, connections: list[Wire]) -> None:
        grounds: dict[int, list[float]] = {}
        for wire, back in zip(connections[::2], connections[1::2], strict=True):
            side, y = _side(wire.pin), _height(wire.pin)
            near, far = side * _PART_NEAR, side * (_PART_NEAR + 1)
            self._line(_GREEN, (side * _EDGE, y), (near, y))
            if wire.part == _PIEZO:
                self._dot((near + far) / 2, y, _BLACK, 0.45)
                self._dot((near + far) / 2, y, "white", 0.1)
                self._text("+", near - side * 0.3, y + 0.3, 14)
            else:
                self._drawing.add(self._symbols.Button().endpoints((min(near, far), y), (max(near, far), y)))
            self._line(_BLACK, (far, y), (side * _GROUND_RAIL, y))
            self._text(wire.part, far + side * 0.5, y + 0.3, 14, _GREEN, _towards(side))
            grounds.setdefault(back.pin, []).append(y)
        for pin, heights in grounds.items():
            self._line(_BLACK, (_side(pin) * _EDGE, _height(pin)), (_side(pin) * _GROUND_RAIL, _height(pin)))
            self._rail(_side(pin) * _GROUND_RAIL, [*heights, _height(pin)], _BLACK)

    def _cells(self) -> None:
        low, high, right = _height(_CELLS_GROUND), _height(_VSYS) + 2.6, _PART_FAR
        self._line(_ORANGE, (_EDGE, _height(_VSYS)), (4.2, _height(_VSYS)), (4.2, high), (4.6, high))
        self._box(5.3, high - 0.25, 6.6, high + 0.25, _BLACK, _BLACK)
        self._box(5.42, high - 0.22, 5.62, high + 0.22, "#d5d8de", "#d5d8de")
        self._line(_ORANGE, (4.6, high), (5.25, high))
        self._line(_ORANGE, (6.65, high), (8.4, high))
        self._text("Schottky diode", 5.95, high + 0.85, 14)
        self._text("band towards pin 39", 4.45, high - 0.65, 12, _GREY, "left")
        self._drawing.add(self._symbols.Switch().endpoints((8.4, high), (10.4, high)))
        self._text("On/off switch", 9.4, high + 0.85, 14)
        self._line(_ORANGE, (10.4, high), (right, high), (right, high - 0.9))
        self._drawing.add(self._symbols.Battery().endpoints((right, high - 0.9), (right, low + 0.9)))
        self._text("+ red", right - 0.2, high - 0.85, 13, _ORANGE, "right")
        self._text("3 AA or AAA cells", right - 0.7, (low + high) / 2, 14, _BLACK, "right")
        self._text("- black", right - 0.2, low + 0.7, 13, _BLACK, "right")
        self._line(_BLACK, (right, low + 0.9), (right, low), (_EDGE, low))

    def _rail(self, x: float, heights: list[float], colour: str) -> None:
        self._line(colour, *((x, y) for y in sorted(heights)))
        for y in sorted(heights)[1:-1]:
            self._dot(x, y, colour, 0.11)

    def _line(self, colour: str, *points: tuple[float, float]) -> None:
        for start, end in zip(points, points[1:], strict=False):
            self._drawing.add(self._symbols.Line().endpoints(start, end).color(colour).linewidth(2.5))

    def _box(self, x1: float, y1: float, x2: float, y2: float, colour: str, fill: str) -> None:
        self._drawing.add(self._symbols.Rect((x1, y1), (x2, y2)).at((0, 0)).theta(0).color(colour).fill(fill))

    def _dot(self, x: float, y: float, colour: str, radius: float) -> None:
        self._drawing.add(self._symbols.Dot(radius=radius).at((x, y)).color(colour))

    def _text(self, text: str, x: float, y: float, size: int, colour: str = _BLACK, align: str = "center") -> None:
        # schemdraw moves a label up and to the right.
        label = self._symbols.Label().at((x - 0.1, y - 0.1)).theta(0).zorder(9)
        self._drawing.add(label.label(text, fontsize=size, color=colour, halign=align, valign="center", ofst=(0, 0)))


def _towards(side: int) -> str:
    """The alignment of text that runs from its anchor towards one side."""
    return "left" if side > 0 else "right"


if __name__ == "__main__":
    write_all()
