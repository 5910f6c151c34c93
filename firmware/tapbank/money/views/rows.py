"""The lists that follow a receipt or an undo: texts, and what to move on the table."""

from tapbank.money.rules.transactions import BANK
from tapbank.money.views import titles
from tapbank.money.views.amounts import party_name
from tapbank.ui.fonts import NORMAL, SMALL
from tapbank.ui.measure import fitting, shortened, width
from tapbank.ui.screen import ROWS, Screen, row_baseline
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.rules.state import State
    from tapbank.typed import Sequence
    from tapbank.ui.canvas import Canvas


class DeedRow:
    """A deed's name, which gives way if it must, and what became of the deed."""

    def __init__(self, deed: int, news: str) -> None:
        self.deed = deed
        self.news = news

    def as_text(self, names: "Sequence[str]") -> str:
        return titles.street(names, self.deed) + ": " + self.news

    def fitted(self, names: "Sequence[str]") -> str:
        ending = ": " + self.news
        return fitting(128, self.as_text(names), shortened(names[self.deed - 1], 127 - width(ending, SMALL)) + ending)

    def draw(self, canvas: "Canvas", names: "Sequence[str]", baseline: int) -> None:
        canvas.text(self.fitted(names), 0, baseline)


if TYPE_CHECKING:
    Row = str | DeedRow


def moved_cards(before: "State", after: "State", from_the_bank: bool) -> "list[Row]":
    """Lists the deeds that changed hands. Purchases are listed only with `from_the_bank`, since a buyer knows."""
    old, new = before.deeds, after.deeds
    return [
        DeedRow(at + 1, tr("to {0}", party_name(new[at] >> 4)))
        for at in range(len(old))
        if old[at] ^ new[at] > 15 and (from_the_bank or old[at] >> 4 != BANK)
    ]


def as_text(row: "Row", names: "Sequence[str]") -> str:
    return row if isinstance(row, str) else row.as_text(names)


def _draw(canvas: "Canvas", rows: "Sequence[Row]", names: "Sequence[str]") -> None:
    for at, row in enumerate(rows):
        if canvas.large:
            canvas.centre(as_text(row, names), row_baseline(at))
        elif isinstance(row, str):
            canvas.place(shortened(row, 128), 0, 128, row_baseline(at), NORMAL, 0)
        else:
            row.draw(canvas, names, row_baseline(at))


def page(title: str, rows: "Sequence[Row]", number: int, names: "Sequence[str]") -> Screen:
    return Screen(title, "", _draw, rows[number * ROWS : number * ROWS + ROWS], names)


def page_count(rows: "Sequence[object]") -> int:
    return (len(rows) + ROWS - 1) // ROWS
