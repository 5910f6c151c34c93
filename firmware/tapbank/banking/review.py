"""The pages after the winner's: the standings, the graph, the records and the last receipt."""

from tapbank.banking import books, receipt_pages, rules, words
from tapbank.banking.state import BANK
from tapbank.banking.story import Story
from tapbank.events import TIMEOUT
from tapbank.ui import icons
from tapbank.ui.fonts import NORMAL, SMALL
from tapbank.ui.screen import ROWS, Screen, message
from tapbank.ui.text import money, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.table import Table
    from tapbank.events import Dialogue
    from tapbank.ui.canvas import Canvas


def _draw_graph(canvas: "Canvas", story: Story, ranked: "list[int]") -> None:
    top = max(1, max([max(line) for line in story.wealth.values()]))
    # Each line leads to its token, and the tokens stand in the order of the standings.
    columns = (len(ranked) + ROWS - 1) // ROWS
    right = 117 - 12 * columns
    canvas.vline(0, 13, 41, 1)
    canvas.vline(right, 13, 41, 1)
    canvas.hline(0, 53, right, 1)
    for rank, player in enumerate(ranked):
        line = story.wealth[player]
        x = y = 0
        for at, wealth in enumerate(line):
            to_x, to_y = at * right // max(1, len(line) - 1), 52 - wealth * 39 // top
            if at:
                canvas.line(x, y, to_x, to_y, 1)
            x, y = to_x, to_y
        icon_y = 13 + rank * 33 // (len(ranked) - 1)
        for step in (3, 6, 9):  # dotted, so that it is not taken for data
            canvas.pixel(right + step, y + (icon_y + 4 - y) * step // 9, 1)
        canvas.stamp(icons.SMALL_TOKENS[player], right + 12 + 12 * (rank % columns), icon_y)


def _draw_record(canvas: "Canvas", label: str, amount: int, deed: str, baseline: int) -> None:
    canvas.place(label, 0, canvas.place(money(amount), 64, 128, baseline, NORMAL, 2) - 2, baseline, NORMAL, 0)
    canvas.place(deed, 0, 128, baseline + 9, SMALL, 0)


def _draw_records(canvas: "Canvas", story: Story, table: "Table") -> None:
    if story.largest_rent is None:
        canvas.paragraph(tr("No rent was paid."))
        return
    rent, best = story.largest_rent, story.best_deed()
    _draw_record(canvas, tr("Largest rent"), rent.amount, words.deed_title(table.names, rent.deed), 22)
    _draw_record(canvas, tr("Earned most"), story.earnings[best], words.deed_title(table.names, best), 43)


def pages_of(table: "Table") -> "Dialogue[list[Screen]]":
    game, story = table.game, Story(table.game.players)
    ranked = rules.standings(game)
    counting = message(tr("The game is over"), tr("Counting..."), tr("Please wait"))
    # A long game takes seconds to read, so the main loop gets a turn between the pieces.
    for piece, _ in enumerate(story.read(table.journal, table.unpack)):
        if piece & 15 == 15:
            while (yield from table.ui.frame(counting, 1)) != TIMEOUT:
                pass
    pages = [
        Screen(tr("Wealth"), "", books.draw_standings, ranked[at : at + ROWS], game)
        for at in range(0, len(ranked), ROWS)
    ]
    pages.append(Screen(tr("Wealth over the game"), "", _draw_graph, story, ranked))
    pages.append(Screen(tr("Records"), "", _draw_records, story, table))
    if table.receipt and game.bankrupt != BANK:
        pages += [receipt_pages.page(table.receipt, at) for at in range(receipt_pages.count(table.receipt))]
    return pages
