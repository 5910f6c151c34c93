"""The closer view: the same board, three times as wide, through a window that follows the action."""

from tapbank.bridge.rules import trail
from tapbank.bridge.rules.trail import BEACH, FIRST_PLANK, LEFT, PLATFORM, SPACES
from tapbank.bridge.views import art, overview
from tapbank.ui import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.bridge.rules.state import Game
    from tapbank.typed import Sequence
    from tapbank.ui.canvas import Canvas

HEIGHT = 54
_DECK, _LEFT_BANK, RIVER, _RIGHT_BANK = 40, 92, 116, 150
X = [3 * x for x in overview.X]
Y = (RIVER,) * 5 + (114, 96, 68) + (_DECK,) * 15 + (_LEFT_BANK,) * 5 + (_RIGHT_BANK,) * 5
IDOL = (20, _DECK - 2)  # The idol's jewels lie here.
_SAND = b"#..." * 15 + b"\n\n" + b"..#....." * 7
_LADDER = b"#...#\n#####\n#...#\n#...#\n" * 7
_CRAG = b"..######\n.###o###\n.##o####\n..######\n...###o#\n..###o##\n.#######\n########\n.#o#####\n..#o####\n" * 4


def _scenery() -> "tuple[list[tuple[int, int, int, int]], list[tuple[bytes, int, int]]]":
    """Returns blocks (x, y, width, height), and pictures with their top left corners."""
    blocks = [(0, _DECK, 60, 4), (6, _DECK + 5, 44, 2), (14, _DECK + 8, 28, 2), (336, _DECK, 48, 4)]
    blocks += [(350, Y[7], 32, 3), (348, Y[6], 34, 3), (312, Y[BEACH], 74, 2), (58, 97, 256, 1), (58, 123, 250, 1)]
    pictures = [(art.FLAG, 58, RIVER - 17), (_SAND, 312, 117), (_LADDER, 343, _DECK + 4), (_LADDER, 343, _DECK + 32)]
    pictures += [(_CRAG, 378, _DECK), (_CRAG, 378, _DECK + 36)]
    for at in range(5):
        x = X[at]
        for ground in (_LEFT_BANK, _RIGHT_BANK):
            blocks.append((x - 10, ground, 21, 2))
            pictures.append(
                (art.PALM, x - 35, ground - 16) if at or ground == _LEFT_BANK else (art.FERN, x - 30, ground - 5)
            )
        if at in (0, 2):
            blocks += [(x + 23, 95, 2, 31), (x + 26, 95, 2, 31)]
        elif at < 4:
            pictures += [(art.ROCK, x + 20 + y % 2 * 3, y) for y in (101, 108, 115)]
    return blocks, pictures


_BLOCKS, _PICTURES = _scenery()


def spot(game: "Game", seat: int) -> "tuple[int, int]":
    """Returns where an explorer's feet are."""
    me = game.explorers[seat]
    sharing = [other for other, who in enumerate(game.explorers) if who.at == me.at]
    rank = 2 * sharing.index(seat) - len(sharing) + 1
    if me.edge and len(sharing) < 3:  # Three explorers fill a plank from end to end anyway.
        return X[me.at] + (-8 if rank < 0 else 8), Y[me.at]
    return X[me.at] + rank * (9 if me.at < BEACH else 6), Y[me.at]


def canoe_spot(game: "Game", seat: int) -> "tuple[int, int]":
    return spot(game, seat) if game.explorers[seat].at < BEACH else (322 + 27 * seat, 131)


class Scene:
    """Draws the explorer in seat `actor` at `place` in `pose`, and everyone else as the game has them."""

    def __init__(self, game: "Game") -> None:
        self.game = game
        self.left = self.top = 0
        self.tick = 0
        self.sway: "Sequence[int]" = overview.STILL
        self.awake = False
        self.actor = -1
        self.place = (0, 0)
        self.pose = art.STANDING
        self.facing = 0  # The actor faces right with 1, left with -1, and the usual way with 0.
        self.extras: "Sequence[tuple[bytes, int, int]]" = ()  # These pictures are drawn in front of all else.

    def look_at(self, x: int, y: int, pan: bool = False) -> None:
        left, top = max(-8, min(x - 64, 310)), y - 37
        self.left = (self.left + left) // 2 if pan else left
        self.top = (self.top + top) // 2 if pan else top

    def draw(self, canvas: "Canvas") -> None:
        left, top, stamp = self.left, self.top, canvas.stamp
        right, bottom = left + 128, top + HEIGHT
        for x, y, width, height in _BLOCKS:
            if y < bottom and y + height > top and x < right and x + width > left:
                canvas.fill_rect(x - left, y - top, width, height, 1)
        for picture, x, y in _PICTURES:
            if top - 40 < y < bottom and left - 62 < x < right:
                stamp(picture, x - left, y - top)
        if top < _DECK + 14:
            self._draw_bridge(canvas)
            if left < 40:
                self._draw_idol(canvas)
        if bottom > 100:
            drift = self.tick >> 1 & 3
            for x in X[:5]:
                stamp(art.WAVE, x - 18 - drift - left, 104 - top)
                stamp(art.WAVE, x - 4 - drift - left, 117 - top)
        self._draw_pieces(canvas)
        for picture, x, y in self.extras:
            stamp(picture, x - left, y - top)
        canvas.fill_rect(0, HEIGHT, 128, 64 - HEIGHT, 0)

    def _draw_bridge(self, canvas: "Canvas") -> None:
        sway, deck = self.sway, _DECK - self.top
        for plank in range(13):
            x = X[FIRST_PLANK + plank] - self.left
            if -22 < x < 150:
                y = deck + 2 * sway[plank]
                canvas.fill_rect(x - 8, y, 17, 3, 1)
                canvas.line(x - 13, deck + 1 + (2 * sway[plank + 1] if plank < 12 else 0), x - 9, y + 1, 1)
                if not plank:
                    canvas.line(x + 9, y + 1, x + 12, deck + 1, 1)
                if trail.has_railing(FIRST_PLANK + plank):
                    canvas.rect(x - 8, y - 9, 17, 10, 1)
                    canvas.vline(x, y - 9, 9, 1)

    def _draw_idol(self, canvas: "Canvas") -> None:
        x, y = IDOL[0] - self.left, _DECK - 36 - self.top
        if self.awake:
            x += self.tick % 2 * 2 - 1
        canvas.stamp(art.IDOL, x - 16, y)
        canvas.stamp(art.IDOL, x + 15, y, -1)
        for side in (x - 17, x + 15):
            canvas.fill_rect(side, y + 22, 2, 14, 1)  # The idol's arms go round the jewels.
        canvas.hline(x - 15, y + 22, 30, 1)
        for eye in (x - 11, x + 3):
            if self.awake:
                canvas.fill_rect(eye, y + 9, 8, 6, 0)
                canvas.fill_rect(eye + 2 + (self.tick >> 2 & 1) * 2, y + 11, 3, 3, 1)
            else:
                canvas.stamp(b"o......o\n.oooooo.", eye, y + 11)
        canvas.fill_rect(x - 8, y + (19 if self.awake else 21), 16, 6 if self.awake else 1, 0)
        if self.awake:
            canvas.stamp(b".##.##.##.##.##\n.#...#..#..#..#", x - 8, y + 19)
        for jewel in range(self.game.idol):
            canvas.stamp(art.SMALL_JEWEL, IDOL[0] - self.left - 15 + jewel % 6 * 5, y + 31 - jewel // 6 * 4)

    def _draw_pieces(self, canvas: "Canvas") -> None:
        game, left, top = self.game, self.left, self.top
        if top + HEIGHT > 120 and left > 180:
            for seat, who in enumerate(game.explorers):
                if who.at >= BEACH:
                    x, y = canoe_spot(game, seat)
                    self._draw_canoe(canvas, x - left, y - top, who.canoe)
                    canvas.stamp(art.TOKENS[who.token], x - left - 8, y - top - 8)
        for seat in range(len(game.explorers)):
            if seat != self.actor:
                self._draw_explorer(canvas, seat)
        if any(game.loose):
            for space in range(LEFT, SPACES):
                for jewel in range(game.loose[space - LEFT]):
                    canvas.stamp(art.JEWEL, X[space] + 6 - jewel % 4 * 6 - left, Y[space] - 7 - jewel // 4 * 5 - top)
        if self.actor >= 0:
            self._draw_explorer(canvas, self.actor)

    def _draw_canoe(self, canvas: "Canvas", x: int, y: int, jewels: int) -> None:
        for jewel in range(min(jewels, 3)):
            canvas.stamp(art.JEWEL, x + 4 - 3 * jewel, y - 8)
        canvas.stamp(art.CANOE, x - 12, y - 3)

    def _draw_explorer(self, canvas: "Canvas", seat: int) -> None:
        who = self.game.explorers[seat]
        facing = 1 if bool(who.pack) == (FIRST_PLANK - 1 <= who.at <= PLATFORM) else -1
        if seat == self.actor:
            (x, y), pose, facing = self.place, self.pose, self.facing or facing
        else:
            x, y = spot(self.game, seat)
            pose = art.LYING if who.lying else art.WAVING if who.edge or self.awake else art.STANDING
        x -= self.left
        y -= self.top
        if not (-14 < x < 142 and -4 < y < HEIGHT + 26):
            return
        if trail.is_plank(who.at):
            y += 2 * self.sway[who.at - FIRST_PLANK]
        afloat = who.at < BEACH
        if afloat and pose is not art.WAVING:
            pose = art.SITTING
        head = y - pose.count(b"\n") - 1 - (2 if afloat else 0)
        shadow, side = pose.replace(b"#", b"o"), x - 6 * facing
        canvas.stamp(shadow, side - 1, head, facing)
        canvas.stamp(shadow, side + 1, head, facing)
        canvas.stamp(pose, side, head, facing)
        if who.pack:
            canvas.stamp(art.JEWEL, x - 4 - 6 * facing, head + 4)
        canvas.fill_rect(x - 6, head - 10, 13, 10, 0)
        canvas.stamp(icons.SMALL_TOKENS[who.token], x - 5, head - 10)
        if who.edge:
            canvas.stamp(art.ALARM, x + 8, head - 9)
        if afloat:
            self._draw_canoe(canvas, x, y, who.canoe)
