"""The whole board in rows 0 to 45: the idol and the bridge above; the left bank, the river and the right bank below.

The land is drawn in thin lines and each explorer as a solid tile, so that a child finds the explorers first.
"""

from tapbank.bridge.rules import trail
from tapbank.bridge.rules.trail import BEACH, FIRST_PLANK, LEFT, PLATFORM, SPACES
from tapbank.bridge.views import art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.bridge.rules.state import Game
    from tapbank.typed import Sequence
    from tapbank.ui.canvas import Canvas

_COLUMNS = (29, 46, 63, 80, 97)
_DECK = 17
_SKY = 11  # Tiles on the bridge end at this row, so that they do not hide the planks.
_PITCH = 10
# X has the middle of each space, and Y has the row of its ground.
X = _COLUMNS + (110, 121, 121, 119) + tuple(range(108, 23, -7)) + (17,) + _COLUMNS * 2
Y = (36,) * 6 + (33, 25) + (_DECK,) * 15 + (28,) * 5 + (45,) * 5
STILL = (0,) * 13
# One to four explorers who share a space stand at these offsets.
_HUDDLES = (((0, 0),), ((-5, 0), (5, 0)), ((-5, -4), (5, -4), (0, 4)), ((-5, -4), (5, -4), (-5, 4), (5, 4)))

_background = b""  # This caches the drawn land and the bridge at rest.


def _draw_land(canvas: "Canvas") -> None:
    canvas.stamp(art.SMALL_IDOL, 0, 0)
    canvas.fill_rect(0, _DECK, 20, 2, 1)
    canvas.hline(21, 29, 84, 1)
    canvas.hline(21, 38, 81, 1)
    for at, x in enumerate(_COLUMNS):
        canvas.stamp(b".#...\n#.#.#\n...#.", x - 2, 32)
        for ground in (28, 45):
            canvas.pixel(x, ground - 3, 1)
            if at < 4:
                canvas.stamp(art.SMALL_PALM, x + 6, ground - 5)
        if at < 4:
            canvas.stamp(b"\n#\n\n#\n\n\n#\n\n#" if at & 1 else b"#\n" * 9, x + 8, 29)
    canvas.stamp(b"###\n###\n#\n#\n#", 21, 31)
    canvas.stamp(b"..#.#.#.#.#.#.#.#.#.#.#.#\n.#...#...#...#...#...#...", 103, 36)
    canvas.fill_rect(112, _DECK, 16, 2, 1)
    canvas.stamp(b".#\n##\n.#\n.#\n" * 4 + b".#", 126, _DECK + 2)
    canvas.hline(119, 25, 8, 1)
    canvas.hline(117, 33, 10, 1)


def _draw_bridge(canvas: "Canvas", sway: "Sequence[int]") -> None:
    for plank in range(13):
        x, y = X[FIRST_PLANK + plank] - 3, _DECK + sway[plank]
        if trail.has_railing(FIRST_PLANK + plank):
            canvas.rect(x, y - 3, 6, 4, 1)
        canvas.fill_rect(x, y, 6, 2, 1)


def _draw_background(canvas: "Canvas") -> None:
    global _background
    if _background:
        canvas.frame[:] = _background
        return
    _draw_land(canvas)
    _draw_bridge(canvas, STILL)
    _background = bytes(canvas.frame)


def spots(game: "Game") -> "list[tuple[int, int]]":
    """Returns, for each seat, the middle of the explorer's tile and the row under the tile."""
    spaces = [who.at for who in game.explorers]
    found = [(0, 0)] * len(spaces)
    aloft, below = [], []
    for seat, at in enumerate(spaces):
        sharing = spaces.count(at)
        if Y[at] == _DECK:
            aloft.append((X[at] - (sharing - 1) * _PITCH // 2, seat))
        else:
            across, down = _HUDDLES[sharing - 1][spaces[:seat].count(at)]
            y = Y[at] + down if sharing < 3 else max(32, min(Y[at], 41)) + down
            below.append((min(X[at], 123 if sharing == 1 else 118) + across, y, seat))
    for x, y, seat in sorted(below, reverse=True):
        for other_x, other_y in sorted(found, reverse=True):
            if abs(other_y - y) < 8 and abs(other_x - x) < _PITCH:
                x = other_x - _PITCH  # No tile may hide another.
        found[seat] = x, y
    x = 18 - _PITCH
    for rank, (wanted, seat) in enumerate(sorted(aloft)):
        x = min(max(wanted, x + _PITCH), 123 - _PITCH * (len(aloft) - 1 - rank))
        found[seat] = x, _SKY
    return found


def _draw_jewels(canvas: "Canvas", game: "Game") -> None:
    for row in (0, 1):
        canvas.stamp(b".#" * max(0, min(6, game.idol - 6 * row)), 0, 15 - 2 * row)
    if not any(game.loose):
        return
    for space in range(LEFT, SPACES):
        count = game.loose[space - LEFT]
        if count:
            # Jewels lie beside any explorer on the space, so that neither hides the other.
            x = X[space] + (5 if [who for who in game.explorers if who.at == space] else -3)
            for jewel in range(count):
                canvas.stamp(art.MAP_JEWEL, x + (0, 5, -5)[jewel % 3], Y[space] - 6 - jewel // 3)


def draw(canvas: "Canvas", game: "Game", sway: "Sequence[int]" = STILL, marked: int = -1) -> None:
    """Overwrites the canvas with the map. `sway` is how far each plank has sunk, and `marked` is a seat to frame."""
    stamp = canvas.stamp
    canvas.mark_picture(0, 46)
    _draw_background(canvas)
    if sway is not STILL:
        canvas.fill_rect(21, _DECK - 3, 91, 5, 0)
        _draw_bridge(canvas, sway)
        stamp(art.SMALL_GLARE, 2, 4)
    places = spots(game)
    for seat, who in enumerate(game.explorers):
        # The score has a row for each explorer, with two places for jewels.
        stamp(art.TOKENS[who.token], 0, 21 + 6 * seat)
        stamp(art.SCORES[min(2, who.pack + who.canoe)], 8, 22 + 6 * seat)
        if who.at >= BEACH:
            stamp(art.MOORED[min(2, who.canoe)], 105 + seat % 2 * 12, 38 + seat // 2 * 4)
    for seat, who in enumerate(game.explorers):
        x, y = places[seat]
        if y == _SKY:
            sunk = sway[who.at - FIRST_PLANK] if FIRST_PLANK <= who.at < PLATFORM else 0
            y += sunk
            feet = X[who.at] + 2 * who.edge
            canvas.line(x, y, feet, _DECK - 4 + sunk, 1)
            figure = art.SMALL_LYING if who.lying else art.SMALL_TEETERING if who.edge else art.SMALL_STANDING
            stamp(figure, feet - 2, _DECK - 4 + sunk)
        stamp(art.TILE, x - 5, y - 8)
        stamp((art.TOPPLED_TOKENS if who.lying else art.DARK_TOKENS)[who.token], x - 3, y - 6)
        if who.at < BEACH:
            stamp(art.SMALL_CANOE, x - 6, y - 2)
        places[seat] = x, y
    _draw_jewels(canvas, game)
    if marked >= 0:
        mark(canvas, *places[marked])
    for seat, who in enumerate(game.explorers):
        if who.pack:
            stamp(art.MAP_JEWEL, places[seat][0] - 3, places[seat][1] - 12)


def mark(canvas: "Canvas", x: int, y: int) -> None:
    canvas.rect(x - 7, y - 10, 15, 13, 0)
    canvas.rect(x - 6, y - 9, 13, 11, 1)


def point(canvas: "Canvas", game: "Game", space: int) -> None:
    """Draws an arrow at the jewels on a space."""
    x, y = X[space], Y[space]
    if space >= LEFT and [who for who in game.explorers if who.at == space]:
        x += 5 * min(2, game.jewels_at(space))  # A frame would cut jewels that lie beside an explorer.
    else:
        mark(canvas, x, y)
    canvas.stamp(art.POINTER, x + 7, y - 10)
