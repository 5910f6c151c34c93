"""A profile's wires as a circuit diagram."""

from itertools import groupby
from typing import Any
from xml.sax.saxutils import escape

from tapbank.host_sim.profiles import Profile
from tapbank.tools.dev.wires import CELLS_GROUND, PIEZO, PINS, READER, SCREEN, SUPPLY, VSYS, Wire, side_of, wires

_PITCH = 0.8
# These are distances from the Pico's centre line.
_EDGE, _PART_NEAR, _PART_FAR, _GROUND_RAIL, _SUPPLY_RAIL = 2.7, 5.6, 12, 12.6, 13.4
_BLACK, _RED, _ORANGE, _GREY = "#1b1f27", "#d42a30", "#c75f00", "#59606d"
_COLOURS = {READER: ("#2164c0", "#e3edfb"), SCREEN: ("#6b3fa0", "#efe8f8")}
_GREEN = "#17703f"
_NOTES = (
    "Hold the Pico with its chip towards you and the USB socket up. The numbers outside it are the physical pins.",
    "Go by the words beside each module's pins: their order differs between makers. Leave the reader's IRQ free.",
    "The reader works without its RST wire, but with it the unit can reset a reader that hangs.",
    "Both modules share pin 36 (3.3 V). Never give them 5 V. Any GND pin serves as well as another.",
    "The diode keeps USB power out of the cells. On USB alone, leave out the cells, the switch and the diode.",
)


def diagram(profile: Profile) -> str:
    """Returns the wiring as an SVG picture. This needs schemdraw, which `make test` installs."""
    connections = wires(profile)
    svg = _Diagram(connections, f"Tapbank wiring: {profile.name}").svg()
    start = svg.index(">", svg.index("<svg")) + 1
    described = escape("\n".join(map(str, connections)))
    # A page with a dark theme needs a white ground.
    paper = '<rect x="-2000" y="-2000" width="4000" height="4000" fill="white"/>'
    return f"{svg[:start]}<desc>{described}</desc>{paper}{svg[start:]}\n"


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
        self._buttons_and_piezo([wire for wire in connections if wire.part.startswith(("Button", PIEZO))])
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
        for pin, name in PINS.items():
            side, y, live = side_of(pin), _height(pin), pin in used
            self._dot(side * _EDGE, y, "#f0b400" if live else "#c5cbd3", 0.17)
            self._text(name, side * (_EDGE - 0.35), y, 13, "white" if live else "#8fc2a5", _towards(-side))
            self._text(
                str(pin), side * (_EDGE + 0.3), y + 0.27 * live, 12, _BLACK if live else "#9aa1ac", _towards(side)
            )

    def _modules(self, connections: list[Wire]) -> None:
        supplies = {wire.part: wire.marking for wire in connections if wire.pin == SUPPLY}
        grounded = {wire.part: wire.pin for wire in connections if wire.marking == "GND"}
        level = sorted((wire for wire in connections if wire.pin != SUPPLY), key=lambda wire: wire.pin)
        fed = []
        for (part, side), neighbours in groupby(level, lambda wire: (wire.part, side_of(wire.pin))):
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
        source = _height(SUPPLY)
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
            side, y = side_of(wire.pin), _height(wire.pin)
            near, far = side * _PART_NEAR, side * (_PART_NEAR + 1)
            if wire.part == PIEZO:
                self._line(_GREEN, (side * _EDGE, y), (side * 4.2, y))
                self._box(side * 4.2, y - 0.18, side * 5.4, y + 0.18, _BLACK, "white")
                self._text("220 ohms", side * 4.8, y + 0.5, 13)
                near, far = near + side, far + side
                self._line(_GREEN, (side * 5.4, y), (near, y))
                self._dot((near + far) / 2, y, _BLACK, 0.45)
                self._dot((near + far) / 2, y, "white", 0.1)
                self._text("+", near - side * 0.3, y + 0.3, 14)
            else:
                self._line(_GREEN, (side * _EDGE, y), (near, y))
                self._drawing.add(self._symbols.Button().endpoints((min(near, far), y), (max(near, far), y)))
            self._line(_BLACK, (far, y), (side * _GROUND_RAIL, y))
            self._text(wire.part, far + side * 0.5, y + 0.3, 14, _GREEN, _towards(side))
            grounds.setdefault(back.pin, []).append(y)
        for pin, heights in grounds.items():
            self._line(_BLACK, (side_of(pin) * _EDGE, _height(pin)), (side_of(pin) * _GROUND_RAIL, _height(pin)))
            self._rail(side_of(pin) * _GROUND_RAIL, [*heights, _height(pin)], _BLACK)

    def _cells(self) -> None:
        low, high, right = _height(CELLS_GROUND), _height(VSYS) + 2.6, _PART_FAR
        self._line(_ORANGE, (_EDGE, _height(VSYS)), (4.2, _height(VSYS)), (4.2, high), (4.6, high))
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
    """Returns the alignment of text that runs from its anchor towards one side."""
    return "left" if side > 0 else "right"


def _height(pin: int) -> float:
    return (20 - pin if pin <= 20 else pin - 21) * _PITCH
