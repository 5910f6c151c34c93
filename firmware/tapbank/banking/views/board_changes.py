"""What to move on the table to get from one state to another: deed cards and houses, a row each."""

from tapbank.banking.views import titles
from tapbank.banking.views.receipt_pages import draw_steps
from tapbank.engine.money.amounts import party_name
from tapbank.engine.money.transactions import BANK
from tapbank.ui.fonts import NORMAL, SMALL
from tapbank.ui.measure import fitting, shortened, width
from tapbank.ui.screen import ROWS, Screen, row_baseline
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.banking.rules.state import Game
    from tapbank.ui.canvas import Canvas

    Row = str | tuple[int, int, int]  # a text; or CARD, a deed and its new owner; or HOUSE, a deed and its new level

CARD = 0
HOUSE = 1


def between(before: "Game", after: "Game", from_the_bank: bool) -> "tuple[list[Row], list[Row]]":
    """The cards, and the houses. A buyer needs no telling to take the card, hence `from_the_bank`."""
    cards: "list[Row]" = []
    houses: "list[Row]" = []
    old, new = before.deeds, after.deeds
    for at in range(len(old)):
        if old[at] != new[at]:
            deed = at + 1
            if before.owner(deed) != after.owner(deed) and (from_the_bank or before.owner(deed) != BANK):
                cards.append((CARD, deed, after.owner(deed)))
            if before.level(deed) != after.level(deed):
                houses.append((HOUSE, deed, after.level(deed)))
    return cards, houses


def is_house(row: "Row") -> bool:
    return not isinstance(row, str) and row[0] == HOUSE


def as_text(row: "Row", names: "Sequence[str]") -> str:
    if isinstance(row, str):
        return row
    what, deed, to = row
    street = titles.street(names, deed)
    if what == CARD:
        return tr("{0}: to {1}", street, party_name(to))
    return tr("{0}: house to level {1}", street, to) if to else tr("{0}: house comes off", street)


def _draw(canvas: "Canvas", rows: "Sequence[Row]", names: "Sequence[str]") -> None:
    for at, row in enumerate(rows):
        baseline = row_baseline(at)
        if canvas.large:
            canvas.centre(as_text(row, names), baseline)
            continue
        if isinstance(row, str):
            canvas.place(shortened(row, 128), 0, 128, baseline, NORMAL, 0)
            continue
        what, deed, to = row
        if what == CARD:
            name = shortened(names[deed - 1], 127 - width(tr("{0}: to {1}", "", party_name(to)), SMALL))
            canvas.text(fitting(128, as_text(row, names), tr("{0}: to {1}", name, party_name(to))), 0, baseline)
            continue
        left = canvas.place(str(to) if to else tr("off"), 100, 128, baseline, NORMAL, 2)
        if canvas.text(titles.street(names, deed, left - 3), 0, baseline) < 100 and to:
            draw_steps(canvas, to, 101, baseline)


def page(title: str, rows: "Sequence[Row]", number: int, names: "Sequence[str]") -> Screen:
    return Screen(title, "", _draw, rows[number * ROWS : number * ROWS + ROWS], names)


def page_count(rows: "Sequence[Row]") -> int:
    return (len(rows) + ROWS - 1) // ROWS
