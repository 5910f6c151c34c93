"""Dice, for guided play."""

from tapbank.banking import pictures
from tapbank.ui.dice import draw_die
from tapbank.ui.fonts import NORMAL, SMALL
from tapbank.ui.measure import width

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.ui.canvas import Canvas


def draw_roll(canvas: "Canvas", player: int, dice: "tuple[int, int]", place: str, news: str) -> None:
    pictures.party(canvas, player, 18)
    draw_die(canvas, dice[0], 46, 14, 4)
    draw_die(canvas, dice[1], 70, 14, 4)
    canvas.centre(place, pictures.LINE, NORMAL)
    canvas.centre(news, pictures.FOOTNOTE)


def draw_footnote(canvas: "Canvas", dice: "tuple[int, int]", news: str) -> None:
    if width(news, SMALL) > 107:
        canvas.centre(news, pictures.FOOTNOTE)
        return
    draw_die(canvas, dice[0], 0, 46, 1)
    draw_die(canvas, dice[1], 10, 46, 1)
    canvas.place(news, 21, 128, pictures.FOOTNOTE, SMALL, 1)
