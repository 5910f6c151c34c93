"""The houses on the board's steps, and which of them to move."""

from tapbank.money.views import titles
from tapbank.money.views.rows import DeedRow
from tapbank.ui.fonts import NORMAL
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.rules.state import Game
    from tapbank.money.views.rows import Row
    from tapbank.typed import Sequence
    from tapbank.ui.canvas import Canvas


def draw_steps(canvas: "Canvas", level: int, x: int, bottom: int, size: int = 1) -> None:
    """Draws the board's five steps, solid up to the level. They are 19 by 8 at size 1, and 24 by 18 at size 2."""
    wide = 2 + size
    for step in range(5):
        height = 2 + 4 * step if size == 2 else 2 + step * 3 // 2
        if step < level:
            canvas.fill_rect(x, bottom - height, wide, height, 1)
        elif size == 2:
            canvas.rect(x, bottom - height, wide, height, 1)
        else:
            canvas.hline(x, bottom - 1, wide, 1)
        x += wide + 1


class HouseRow(DeedRow):
    def __init__(self, deed: int, level: int) -> None:
        self.deed = deed
        self.level = level

    def as_text(self, names: "Sequence[str]") -> str:
        street, level = titles.street(names, self.deed), self.level
        return tr("{0}: house to level {1}", street, level) if level else tr("{0}: house comes off", street)

    def draw(self, canvas: "Canvas", names: "Sequence[str]", baseline: int) -> None:
        level = self.level
        left = canvas.place(str(level) if level else tr("off"), 100, 128, baseline, NORMAL, 2)
        if canvas.text(titles.street(names, self.deed, left - 3), 0, baseline) < 100 and level:
            draw_steps(canvas, level, 101, baseline)


def moved_houses(before: "Game", after: "Game") -> "list[Row]":
    old, new = before.deeds, after.deeds
    return [HouseRow(at + 1, new[at] & 15) for at in range(len(old)) if (old[at] ^ new[at]) & 15]
