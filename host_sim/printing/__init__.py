"""What a game gives `tapbank labels` to print. Lengths are in millimetres."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tapbank.host_sim.printing.area import Area, Box

Drawing = Callable[[Area], None]


class Card(NamedTuple):
    face: Drawing
    back: Drawing


class Piece(NamedTuple):
    """A part of a board. It is drawn upright in its box, which is then turned anticlockwise about its middle."""

    box: Box
    degrees: int
    draw: Drawing


@dataclass(frozen=True)
class Board:
    """`across` and `down` give the board's edges and its cuts. A sheet has room for 185 by 250 mm."""

    across: Sequence[float]
    down: Sequence[float]
    pieces: Sequence[Piece]


@dataclass(frozen=True)
class Deeds:
    """What a game's cards and board are printed from."""

    names: Sequence[str]  # These are as the firmware's `editions.names` gives them.
    prices: Sequence[Sequence[int]]
    setup: bytes = b""  # This is an own edition, as a game stores it.
    title: str = ""
    box: str = ""  # Only classic Monopoly has a box and a scale.
    scale: int | None = None


@dataclass(frozen=True)
class Printed:
    cards: Sequence[Card]  # The bank cards are not among these.
    board: Board | None = None
    own_words: str = ""  # The edition's words decide the typeface.
