"""A profile's breadboard as an SVG picture."""

from xml.sax.saxutils import escape

from tapbank.host_sim.profiles import Profile
from tapbank.tools.dev import breadboard
from tapbank.tools.dev.breadboard import RAIL_ROWS, ROWS, Hole, Lead, Link
from tapbank.tools.dev.wires import CELLS, DIODE, PIEZO, PINS, READER, RESISTOR, SCREEN, SUPPLY, SWITCH, VSYS

# Lengths are in hole pitches. x runs from the middle of the breadboard, and y is the row.
_SCALE = 24
_COLUMNS = {letter: at + (-5.5 if at < 5 else -3.5) for at, letter in enumerate("abcdefghij")}
_RAILS = {(-1, "+"): -9.5, (-1, "-"): -8.5, (1, "+"): 8.5, (1, "-"): 9.5}
_EDGE, _PART_NEAR, _PART_FAR = 10.7, 14.5, 22.5
_INK, _GREY, _RED, _ORANGE, _BLUE, _GREEN = "#1b1f27", "#59606d", "#d42a30", "#c75f00", "#2164c0", "#17703f"
_PLASTIC, _HOLE = "#f3f1ea", "#b9b5a8"
_COLOURS = {READER: _BLUE, SCREEN: "#6b3fa0", PIEZO: "#8a6d00", SWITCH: _ORANGE, CELLS: _ORANGE}
_NOTES = (
    "The five holes of a row on one side of the groove are joined. So is a whole rail: any of its holes will do.",
    "Go by the words beside each module's pins: their order differs between makers. Leave the reader's IRQ free.",
    "The + rails carry 3.3 V. Never join the cells or pin 40 to them.",
    "On USB alone, leave out the cells, the switch, the diode and the jumpers at j2 and j3.",
)


def picture(profile: Profile) -> str:
    layout = breadboard.layout(profile)
    used = {each.pin for each in layout.leads} | {each.pin for each in layout.links}
    shapes = [_box(-23.5, -4.5, 23.5, 38, "white"), _text(f"Tapbank on a breadboard: {profile.name}", 0, -3.2, 0.9)]
    shapes += [*_board(), *_pico(used)]
    for side in (-1, 1):
        shapes += _parts(side, layout.leads)
    for link in layout.links:
        shapes += _link(link)
    shapes += _row_numbers()
    shapes += [_text(note, -_PART_FAR, 34 + line, 0.64, _GREY, "start") for line, note in enumerate(_NOTES)]
    frame = " ".join(_px(length) for length in (-23.5, -4.5, 47, 42.5))
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{frame}" font-family="Helvetica, Arial, sans-serif">'
    return "\n".join([head, *shapes, "</svg>\n"])


def _board() -> list[str]:
    shapes = [_box(-_EDGE, -0.8, _EDGE, 31.8, _PLASTIC, _HOLE), _box(-0.4, -0.7, 0.4, 31.7, "#dedacd")]
    for (side, sign), x in _RAILS.items():
        colour, stripe = (_RED, x - 0.6) if sign == "+" else (_BLUE, x + 0.6)
        shapes += [_path(f"M{_at(stripe, 1.4)} L{_at(stripe, 30.6)}", colour, 0.06), _text(sign, x, 0.7, 0.9, colour)]
        shapes += [_dot(*_place(Hole(side, sign, row)), 0.15, _HOLE) for row in RAIL_ROWS]
    for letter, x in _COLUMNS.items():
        shapes += [_text(letter, x, y, 0.6, _GREY) for y in (-0.2, 30.9)]
        shapes += [_dot(x, row, 0.15, _HOLE) for row in ROWS]
    return shapes


def _row_numbers() -> list[str]:
    places = [(x, row) for row in ROWS for x in (-6.45, 6.45)]
    return [shape for x, row in places for shape in (_dot(x, row, 0.36, _PLASTIC), _text(str(row), x, row, 0.52))]


def _pico(used: set[int | None]) -> list[str]:
    shapes = [_box(-4.1, 0.45, 4.1, 20.55, _GREEN), _box(-1.3, -0.1, 1.3, 1.9, "#d5d8de", _GREY)]
    shapes += [_text("USB", 0, 0.9, 0.6), _box(-1, 9.5, 1, 11.5, _INK), _text("Pico", 0, 10.5, 0.7, "white")]
    for pin, name in PINS.items():
        hole, live = breadboard.pico_hole(pin), pin in used
        x, y = _place(hole)
        shapes.append(_dot(x, y, 0.27, "#f0b400" if live else "#8fc2a5"))
        shapes.append(_text(name, x - hole.side * 0.45, y, 0.5, "white" if live else "#8fc2a5", _towards(-hole.side)))
    return shapes


def _parts(side: int, leads: list[Lead]) -> list[str]:
    """Draws a box for each part, as near to level with its holes as the other boxes allow."""
    groups: dict[str, list[Lead]] = {}
    for lead in sorted(leads, key=lambda lead: (lead.hole.on_rail, lead.hole.row)):
        if lead.hole.side == side:
            groups.setdefault(lead.part, []).append(lead)
    shapes, bottom = [], 32.5
    tops = {}
    for part, own in reversed(groups.items()):
        middle = sum(lead.hole.row for lead in own) / len(own)
        bottom = tops[part] = min(bottom - len(own) - 2, middle - len(own) / 2 - 1.3)
    for part, own in groups.items():
        top, colour = tops[part], _COLOURS.get(part, _GREEN)
        stray = 2 * len(own) < sum(lead.part == part for lead in leads)
        shapes.append(_box(side * _PART_NEAR, top, side * _PART_FAR, top + len(own) + 1.5, "white", colour))
        title = f"the same {part}" if stray else part
        shapes.append(_text(title, side * (_PART_NEAR + _PART_FAR) / 2, top + 0.75, 0.7, colour))
        for line, lead in enumerate(sorted(own, key=lambda lead: lead.hole.row)):
            shapes += _lead(lead, top + 1.8 + line)
    if CELLS in tops:
        shapes += _cells_to_switch(tops[CELLS], tops[SWITCH])
    return shapes


def _lead(lead: Lead, y: float) -> list[str]:
    side, (x, row) = lead.hole.side, _place(lead.hole)
    bend = side * (_EDGE + _PART_NEAR) / 2
    curve = f"M{_at(x, row)} L{_at(side * _EDGE, row)} C{_at(bend, row)} {_at(bend, y)} {_at(side * _PART_NEAR, y)}"
    where = f"{lead.hole.column} rail" if lead.hole.on_rail else str(lead.hole)
    return [
        *_wire(curve, _colour(lead.part, lead.pin), lead.hole),
        _text(f"{lead.marking} to {where}", side * (_PART_NEAR + 0.3), y, 0.6, _INK, _towards(side)),
    ]


def _cells_to_switch(cells: float, switch: float) -> list[str]:
    start, end = cells + 1.8, switch + 1.8
    loop = f"M{_at(_PART_FAR, start)} C{_at(23.4, start)} {_at(23.4, end)} {_at(_PART_FAR, end)}"
    return [
        *_wire(loop, _ORANGE),
        _text("+ (red)", _PART_FAR - 0.3, start, 0.6, _INK, "end"),
        _text("other leg", _PART_FAR - 0.3, end, 0.6, _INK, "end"),
    ]


def _link(link: Link) -> list[str]:
    (x1, y1), (x2, y2) = _place(link.start), _place(link.end)
    route = f"L{_at(x2, y2)}"
    if link.part in (RESISTOR, DIODE):
        return [*_wire(f"M{_at(x1, y1)} {route}", "#7d838f", link.start, link.end), *_body(link)]
    if link.start.side != link.end.side:
        route = f"C{_at(x1, 33.4)} {_at(x2, 33.4)} {_at(x2, y2)}"
    elif x1 == x2:
        lane = link.start.side * 7.25
        route = f"L{_at(lane, y1)} L{_at(lane, y2)} {route}"
    return _wire(f"M{_at(x1, y1)} {route}", _colour(link.part, link.pin), link.start, link.end)


def _body(link: Link) -> list[str]:
    x, y = _place(link.end)
    inwards = -link.end.side
    if link.part == RESISTOR:
        bands = zip((-2.05, -1.7, -1.35), (_RED, _RED, "#6b3b12"), strict=True)
        return [
            _box(x - 0.33, y - 2.3, x + 0.33, y - 0.7, "#e2c48f", _GREY),
            *(_box(x - 0.33, y + at, x + 0.33, y + at + 0.18, colour) for at, colour in bands),
            *_label("220 ohms", x + inwards * 2.3, y - 1.5),
        ]
    return [
        _box(x - 0.42, y + 1, x + 0.42, y + 3, _INK),
        _box(x - 0.38, y + 1.2, x + 0.38, y + 1.55, "#d5d8de"),
        *_label("band", x + inwards * 1.6, y + 1.4),
        *_label("diode", x + inwards * 1.7, y + 2.5),
    ]


def _label(words: str, x: float, y: float) -> list[str]:
    half = 0.19 * len(words) + 0.1
    return [_box(x - half, y - 0.45, x + half, y + 0.45, "white"), _text(words, x, y, 0.6)]


def _colour(part: str, pin: int | None) -> str:
    if pin is None or pin == VSYS:
        return _ORANGE
    return _RED if pin == SUPPLY else _INK if PINS[pin] == "GND" else _COLOURS.get(part, _GREEN)


def _place(hole: Hole) -> tuple[float, float]:
    return _RAILS[hole.side, hole.column] if hole.on_rail else _COLUMNS[hole.column], hole.row


def _wire(route: str, colour: str, *plugs: Hole) -> list[str]:
    dots = [_dot(*_place(hole), 0.3, colour) for hole in plugs]
    return [_path(route, "white", 0.3), _path(route, colour, 0.17), *dots]


def _path(route: str, colour: str, width: float) -> str:
    return f'<path d="{route}" fill="none" stroke="{colour}" stroke-width="{_px(width)}" stroke-linejoin="round"/>'


def _box(x1: float, y1: float, x2: float, y2: float, fill: str, edge: str = "none") -> str:
    size = f'width="{_px(abs(x2 - x1))}" height="{_px(y2 - y1)}"'
    return f'<rect x="{_px(min(x1, x2))}" y="{_px(y1)}" {size} rx="3" fill="{fill}" stroke="{edge}" stroke-width="2"/>'


def _dot(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{_px(x)}" cy="{_px(y)}" r="{_px(radius)}" fill="{colour}"/>'


def _text(words: str, x: float, y: float, size: float, colour: str = _INK, anchor: str = "middle") -> str:
    style = f'font-size="{_px(size)}" fill="{colour}" text-anchor="{anchor}"'
    return f'<text x="{_px(x)}" y="{_px(y + 0.35 * size)}" {style}>{escape(words)}</text>'


def _towards(side: int) -> str:
    return "start" if side > 0 else "end"


def _at(x: float, y: float) -> str:
    return f"{_px(x)},{_px(y)}"


def _px(length: float) -> str:
    return f"{round(length * _SCALE, 1):g}"
