"""The board has 36 spaces round a square. Each space faces the player who sits on its side."""

from collections.abc import Sequence
from functools import partial

from tapbank.banking.rules import board as rules
from tapbank.banking.rules.state import Game
from tapbank.host_sim import icons
from tapbank.host_sim.colours import DARK_INK, LIGHT_INK, ink_on
from tapbank.host_sim.games.banking import faces
from tapbank.host_sim.games.banking.printed.cards import GOLD
from tapbank.host_sim.games.money.faces import GROUP_COLOURS, colour_of
from tapbank.host_sim.games.money.printed import house
from tapbank.host_sim.printing import Board, Drawing, Piece
from tapbank.host_sim.printing.area import HEIGHT, WIDTH, Area, Box
from tapbank.host_sim.printing.common import PAPER, QUIET_INK, RULE
from tapbank.ui.text import money, tr

_WIDE, _DEEP = 45, 67.5  # This is the size of a space. A corner is _DEEP each way.
_SPACES_PER_SIDE = len(rules.SPACES) // 4
_SIZE = 2 * _DEEP + (_SPACES_PER_SIDE - 1) * _WIDE
_LEVELS = 5
_STEP = _WIDE / _LEVELS
_BAND = 19
_GREEN, _RED, _BLUE = (GROUP_COLOURS[name] for name in ("green", "red", "dark-blue"))


def _line(y: float, height: float, width: float = _WIDE) -> Box:
    return Box(3, y, width - 6, height)


def _outline(area: Area, width: float) -> None:
    area.outline(Box(0, 0, width, _DEEP), DARK_INK, 0.5)


def _street(area: Area, deed: int, name: str, price: int) -> None:
    """Draws a street's space. Its house stands on one of five steps, which rise with the rent."""
    colour = colour_of(deed)
    area.fill(Box(0, 0, _WIDE, _BAND), colour)
    for level in range(_LEVELS):
        top = 7.5 - 1.5 * level
        area.fill(Box(level * _STEP + 0.6, top, _STEP - 1.2, _BAND - top - 1.5), PAPER, 1)
        area.text(str(level + 1), Box(level * _STEP, _BAND - 9, _STEP, 7), 12, DARK_INK, bold=True)
    area.text(name, _line(22, 21), 14, DARK_INK, bold=True)
    area.disc(_WIDE / 2, 49, 4.6, colour)
    area.text(str(deed), Box(_WIDE / 2 - 4, 46, 8, 6), 13, ink_on(colour), bold=True)
    area.text(money(price), _line(56.5, 8), 14, DARK_INK)
    _outline(area, _WIDE)


def _event(area: Area) -> None:
    area.text(tr("EVENT"), _line(5, 9), 14, faces.EVENT_COLOUR, bold=True)
    area.fill(Box(12.5, 18, 20, 30), faces.EVENT_COLOUR, 2.5)
    area.text("!", Box(12.5, 20, 20, 26), 48, GOLD, bold=True)
    area.text(tr("Draw a card, and tap it"), _line(52, 11), 9, DARK_INK)
    _outline(area, _WIDE)


def _location(area: Area) -> None:
    middle = _WIDE / 2
    area.text(tr("Location").upper(), _line(5, 9), 14, _BLUE, bold=True)
    area.disc(middle, 28, 10, _BLUE)
    area.shape([(middle - 8.6, 33), (middle + 8.6, 33), (middle, 48)], _BLUE)
    area.disc(middle, 28, 4, PAPER)
    area.text(tr("You may pay M100 to move to any property"), _line(51, 13), 9, DARK_INK)
    _outline(area, _WIDE)


def _arrow(area: Area, tip: float, y: float, length: float, colour: str) -> None:
    """Draws an arrow that points left, which is the direction of play."""
    neck, tail = tip + 10, tip + length
    upper = [(neck, y - 7), (neck, y - 2.5), (tail, y - 2.5)]
    area.shape([(tip, y), *upper, *((x, 2 * y - up) for x, up in reversed(upper))], colour)


def _bars(area: Area, box: Box, colour: str) -> None:
    for bar in range(1, 6):
        area.fill(Box(box.x + bar * box.width / 6 - 0.6, box.y, 1.2, box.height), colour)
    area.outline(box, colour, 1.2)


def _go(area: Area) -> None:
    area.text(tr("GO").upper(), _line(7, 22, _DEEP), 46, _GREEN, bold=True)
    area.text(tr("Collect {0} as you pass", money(Game(()).go_money)), Box(10, 30, _DEEP - 20, 12), 11, DARK_INK)
    _arrow(area, 9, 54, _DEEP - 18, _GREEN)
    _outline(area, _DEEP)


def _jail(area: Area) -> None:
    """Draws the Jail corner. The cell is towards the middle of the board, and visitors stand outside it."""
    _bars(area, Box(3, 3, 44, 44), QUIET_INK)
    area.fill(Box(7, 19.5, 36, 11), DARK_INK, 1.5)
    area.text(tr("Jail").upper(), Box(9, 20.5, 32, 9), 16, LIGHT_INK, bold=True)
    area.text(tr("Just Visiting"), _line(52, 11, _DEEP), 18, DARK_INK, bold=True)
    _outline(area, _DEEP)


def _free_parking(area: Area) -> None:
    area.fill(Box(_DEEP / 2 - 16, 9, 32, 32), _BLUE, 4)
    area.text("P", Box(_DEEP / 2 - 16, 9, 32, 32), 66, LIGHT_INK, bold=True)
    area.text(tr("Free Parking"), _line(46, 16, _DEEP), 18, DARK_INK, bold=True)
    _outline(area, _DEEP)


def _go_to_jail(area: Area) -> None:
    _bars(area, Box(8, 11, 26, 28), QUIET_INK)
    _arrow(area, 38, 25, 22, _RED)
    area.text(tr("Go To Jail"), _line(46, 16, _DEEP), 18, _RED, bold=True)
    _outline(area, _DEEP)


def _title(area: Area, title: str) -> None:
    area.art(icons.BANK, 80, 22, 2.4, faces.EVENT_COLOUR)
    area.text(title or "TAPBANK", Box(0, 46, 160, 30), 68, faces.EVENT_COLOUR, bold=True)
    for level in range(1, _LEVELS + 1):
        x, top = 15 + level * 18.5, 128 - level * 5
        area.fill(Box(x, top, 18, level * 5 + 5), faces.EVENT_COLOUR)
        area.text(str(level), Box(x, 124, 18, 8), 16, LIGHT_INK, bold=True)
    house(area, 73, 98, GOLD, 5)
    area.text(tr("Each house stands on the step of its rent level."), Box(0, 136, 160, 9), 13, QUIET_INK)


def _pile(area: Area, label: str) -> None:
    area.fill(Box(0, 0, WIDTH + 6, HEIGHT + 6), PAPER, 4, outline=RULE)
    area.text(label, Box(4, 4, WIDTH - 2, HEIGHT - 2), 16, QUIET_INK, bold=True)


_PLAIN: dict[int, Drawing] = {
    rules.EVENT: _event,
    rules.LOCATION: _location,
    rules.GO: _go,
    rules.JAIL: _jail,
    rules.FREE_PARKING: _free_parking,
    rules.GO_TO_JAIL: _go_to_jail,
}


def _placed(at: int, draw: Drawing) -> Piece:
    """Puts space number `at` in its place. GO is at the bottom right, and play goes clockwise."""
    side, step = divmod(at, _SPACES_PER_SIDE)
    width = _WIDE if step else _DEEP
    y = (_SIZE - _DEEP) / 2  # x and y go from the board's middle to the space's, as if on the bottom side.
    x = (_SPACES_PER_SIDE / 2 - step) * _WIDE if step else y
    for _ in range(side):
        x, y = -y, x
    return Piece(Box((_SIZE - width) / 2 + x, (_SIZE - _DEEP) / 2 + y, width, _DEEP), -90 * side, draw)


def board(names: Sequence[str], prices: Sequence[Sequence[int]], title: str = "") -> Board:
    drawings = _PLAIN | {
        deed: partial(_street, deed=deed, name=names[deed - 1], price=prices[deed - 1][0]) for deed in rules.DEEDS
    }
    pieces = [_placed(at, drawings[space]) for at, space in enumerate(rules.SPACES)]
    middle = _SIZE / 2
    pieces.append(Piece(Box(middle - 80, 90, 160, 146), 0, partial(_title, title=title)))
    for left, label in ((middle - WIDTH - 16, tr("Events")), (middle + 10, tr("Deeds"))):
        pieces.append(Piece(Box(left, 290, WIDTH + 6, HEIGHT + 6), 0, partial(_pile, label=label)))
    # The cuts fall between spaces.
    seam = _DEEP + 2 * _WIDE
    return Board((0, seam, _SIZE - seam, _SIZE), (0, middle, _SIZE), pieces)
