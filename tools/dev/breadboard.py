"""Which hole of a half-size breadboard each of a profile's wires goes into."""

from collections import Counter
from dataclasses import dataclass

from tapbank.host_sim.profiles import Profile
from tapbank.tools.dev.wires import CELLS, DIODE, PIEZO, PINS, RESISTOR, SUPPLY, SWITCH, VSYS, Wire, side_of, wires

ROWS = range(1, 31)
RAIL_ROWS = [row for row in ROWS if row % 6 != 1]
JUMPER = "Jumper"
# The Pico covers all but two holes of each row. Plugs go in the outer one, clear of its edge.
_PICO, _INNER, _OUTER = ({-1: left, 1: right} for left, right in ("ch", "bi", "aj"))
_RESISTOR_ROW, _BAND_ROW, _ANODE_ROW = 23, 24, 28


@dataclass(frozen=True)
class Hole:
    side: int
    column: str  # A column is a to j, or + or - for a rail.
    row: int

    @property
    def on_rail(self) -> bool:
        return self.column in "+-"

    def __str__(self) -> str:
        if self.on_rail:
            return f"{'left' if self.side < 0 else 'right'} {self.column} rail"
        return f"{self.column}{self.row}"


@dataclass(frozen=True)
class Lead:
    """A wire from a part that lies beside the breadboard."""

    part: str
    marking: str
    hole: Hole
    pin: int | None  # The wire reaches this pin of the Pico.


@dataclass(frozen=True)
class Link:
    """A jumper, the resistor or the diode: both ends are in the breadboard."""

    part: str
    start: Hole
    end: Hole
    pin: int
    ends: str = ""


@dataclass(frozen=True)
class Layout:
    links: list[Link]
    leads: list[Lead]


def pico_hole(pin: int) -> Hole:
    return Hole(side_of(pin), _PICO[side_of(pin)], pin if pin <= 20 else 41 - pin)


def layout(profile: Profile) -> Layout:
    return _Planner(wires(profile)).plan()


class _Planner:
    def __init__(self, connections: list[Wire]) -> None:
        self._wires = connections
        self._links: list[Link] = []
        self._taken: set[Hole] = set()

    def plan(self) -> Layout:
        sharers = Counter(wire.pin for wire in self._wires)
        railed = [
            wire
            for wire in self._wires
            if wire.pin == SUPPLY or wire.part == CELLS or (PINS[wire.pin] == "GND" and sharers[wire.pin] > 1)
        ]
        for pin in dict.fromkeys(wire.pin for wire in railed):
            rail = self._rail(side_of(pin), _sign(pin), pico_hole(pin).row)
            self._links.append(Link(JUMPER, self._beside(pin), rail, pin))
        leads = {wire: self._direct(wire) for wire in self._wires if wire not in railed}
        for wire in railed:
            leads[wire] = self._by_rail(wire, [lead.hole for lead in leads.values() if lead.part == wire.part])
        if any(lead.hole.column == "+" and lead.hole.side < 0 for lead in leads.values()):
            self._links.append(Link(JUMPER, self._rail(1, "+", ROWS[-1]), self._rail(-1, "+", ROWS[-1]), SUPPLY))
        # The links to VSYS come last, since USB power needs none of them.
        links = sorted(self._links, key=lambda link: link.pin == VSYS)
        return Layout(links, [leads[wire] for wire in self._wires])

    def _direct(self, wire: Wire) -> Lead:
        side = side_of(wire.pin)
        if wire.part == DIODE:
            band, anode = (Hole(side, _PICO[side], row) for row in (_BAND_ROW, _ANODE_ROW))
            self._links.append(Link(DIODE, anode, band, VSYS, f"band at {band}"))
            self._links.append(Link(JUMPER, self._in_row(side, _BAND_ROW), self._beside(VSYS), VSYS))
            return Lead(SWITCH, "one leg", self._in_row(side, _ANODE_ROW), None)
        if wire.part == PIEZO and wire.marking == "+":
            start, end = (Hole(side, _INNER[side], row) for row in (pico_hole(wire.pin).row, _RESISTOR_ROW))
            self._links.append(Link(RESISTOR, start, end, wire.pin, "either way round"))
            return Lead(PIEZO, "+", self._in_row(side, _RESISTOR_ROW), wire.pin)
        return Lead(wire.part, wire.marking, self._beside(wire.pin), wire.pin)

    def _by_rail(self, wire: Wire, others: list[Hole]) -> Lead:
        """Leads a wire to a rail, at a hole near the part's other wires."""
        side = side_of(wire.pin)
        if wire.pin == SUPPLY:
            side = 1 if sum(hole.side for hole in others) >= 0 else -1
        rows = [hole.row for hole in others if hole.side == side]
        row = min(rows) if wire.pin == SUPPLY else max(rows, default=ROWS[-1] - 1)
        return Lead(wire.part, wire.marking, self._rail(side, _sign(wire.pin), row), wire.pin)

    def _beside(self, pin: int) -> Hole:
        return self._in_row(side_of(pin), pico_hole(pin).row)

    def _in_row(self, side: int, row: int) -> Hole:
        hole = Hole(side, _OUTER[side], row)
        if hole in self._taken:  # A reader and a screen may share a bus.
            hole = Hole(side, _INNER[side], row)
        self._taken.add(hole)
        return hole

    def _rail(self, side: int, sign: str, near: int) -> Hole:
        """Takes a hole of a rail, in a row that no other wire crosses, so that the picture is plain."""
        crossed = {hole.row for hole in self._taken if hole.side == side}
        free = [row for row in RAIL_ROWS if Hole(side, sign, row) not in self._taken]
        row = min(free, key=lambda row: (row in crossed, abs(row - near), row))
        self._taken.add(Hole(side, sign, row))
        return Hole(side, sign, row)


def _sign(pin: int) -> str:
    return "+" if pin == SUPPLY else "-"
