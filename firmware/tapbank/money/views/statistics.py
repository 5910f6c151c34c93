"""The pages after the winner's: the standings, the graph and the records."""

from tapbank.money.views import standings, titles
from tapbank.ui import icons
from tapbank.ui.fonts import NORMAL, SMALL
from tapbank.ui.screen import ROWS, Screen
from tapbank.ui.text import money, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.dialogues.tally import Statistics
    from tapbank.money.rules.state import State
    from tapbank.typed import Sequence
    from tapbank.ui.canvas import Canvas


def _draw_graph(canvas: "Canvas", figures: "Statistics", ranked: "list[int]") -> None:
    # A bankrupt player's last point is left out of the range, since it would squeeze everything else.
    lines = [line for line in figures.wealth.values() if any(line)] or [[1]]
    low, high = min([min(filter(None, line)) for line in lines]), max([max(line) for line in lines])
    canvas.mark_picture(13, 51)
    # Each line leads to its token, and the tokens stand in the order of the standings.
    columns = (len(ranked) + ROWS - 1) // ROWS
    right = 117 - 12 * columns
    canvas.vline(0, 13, 38, 1)
    canvas.vline(right, 13, 38, 1)
    canvas.hline(0, 50, right, 1)
    for rank, player in enumerate(ranked):
        line = figures.wealth[player]
        x = y = 0
        for at in range(len(line)):
            to_x, to_y = at * right // max(1, len(line) - 1), 49 - max(0, line[at] - low) * 36 // max(1, high - low)
            if at and line[at - 1]:  # A latecomer had nothing before.
                canvas.line(x, y, to_x, to_y, 1)
            x, y = to_x, to_y
        icon_y = 13 + rank * 29 // max(1, len(ranked) - 1)
        for step in (3, 6, 9):  # This line is dotted, so that it is not taken for data.
            canvas.pixel(right + step, y + (icon_y + 4 - y) * step // 9, 1)
        canvas.stamp(icons.SMALL_TOKENS[player], right + 12 + 12 * (rank % columns), icon_y)
    canvas.text(money(high), 2, 20)
    canvas.text(money(low), 2, 48)


def _draw_record(canvas: "Canvas", label: str, amount: int, deed: str, baseline: int) -> None:
    canvas.place(label, 0, canvas.place(money(amount), 64, 128, baseline, NORMAL, 2) - 2, baseline, NORMAL, 0)
    canvas.place(deed, 0, 128, baseline + 9, SMALL, 0)


def _draw_records(canvas: "Canvas", figures: "Statistics", names: "Sequence[str]") -> None:
    if figures.largest_rent is None:
        canvas.paragraph(tr("No rent was paid."))
        return
    rent, best = figures.largest_rent, figures.best_deed()
    _draw_record(canvas, tr("Largest rent"), rent.amount, titles.deed_title(names, rent.deed), 22)
    _draw_record(canvas, tr("Earned most"), figures.earnings[best], titles.deed_title(names, best), 43)


def pages_of(game: "State", figures: "Statistics", names: "Sequence[str]") -> "list[Screen]":
    ranked = game.standings()
    pages = [
        Screen(tr("Wealth"), "", standings.draw_standings, ranked[at : at + ROWS], game)
        for at in range(0, len(ranked), ROWS)
    ]
    pages.append(Screen(tr("Wealth over the game"), "", _draw_graph, figures, ranked))
    if game.deeds:
        pages.append(Screen(tr("Records"), "", _draw_records, figures, names))
    return pages
