"""The pages after the winner's: the standings, the graph and the records."""

from tapbank.engine.money.rules import common
from tapbank.engine.money.rules.transactions import unpack_note
from tapbank.engine.money.views import screens, titles
from tapbank.inputs import TIMEOUT
from tapbank.store.entries import BATCH, note_of, state_before
from tapbank.ui import icons
from tapbank.ui.fonts import NORMAL, SMALL
from tapbank.ui.screen import ROWS, Screen, message
from tapbank.ui.text import money, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from tapbank.engine.money.dialogues.landlord import Landlord
    from tapbank.engine.money.rules.state import S, State
    from tapbank.engine.money.rules.transactions import Note
    from tapbank.inputs import Dialogue
    from tapbank.store.journal import Journal
    from tapbank.ui.canvas import Canvas

_POINTS = 40


class Statistics:
    """What the history says of a whole game: wealth over time, and the rents."""

    def __init__(self, game: "State") -> None:
        self.wealth: "dict[int, list[int]]" = {player: [] for player in game.seats()}
        self.largest_rent: "Note | None" = None
        self.earnings = [0] * (1 + len(game.deeds))

    def best_deed(self) -> int:
        return self.earnings.index(max(self.earnings))

    def read(self, journal: "Journal", unpack: "Callable[[bytes], State]") -> "Iterator[None]":
        """Goes from the newest entry to the oldest, and yields after each batch."""
        head = journal.head
        first, last = head.oldest * BATCH, head.count() - 1
        stride = (last - first) // _POINTS + 1
        self._sample(unpack(head.state))
        for number in range(head.archived, head.oldest - 1, -1):
            state, entries = journal.batch(number) or (b"", [])
            for at in range(len(entries) - 1, -1, -1):
                index = number * BATCH + at
                if index < last and (index - first) % stride == 0:
                    self._sample(unpack(state))
                if entries[at][2] == common.RENT.number:
                    self._count(unpack_note(note_of(entries[at]), (common.RENT,)))
                state = state_before(entries[at], state)
            yield
        journal.archive.close()

    def _sample(self, game: "State") -> None:
        for player, line in self.wealth.items():
            line.insert(0, game.wealth(player))

    def _count(self, rent: "Note") -> None:
        self.earnings[rent.deed] += rent.amount
        if self.largest_rent is None or rent.amount >= self.largest_rent.amount:
            self.largest_rent = rent


def _draw_graph(canvas: "Canvas", figures: Statistics, ranked: "list[int]") -> None:
    # A bankrupt player's last point is left out of the range, since it would squeeze everything else.
    lines = [line for line in figures.wealth.values() if any(line)] or [[1]]
    low, high = min([min(filter(None, line)) for line in lines]), max([max(line) for line in lines])
    canvas.keep(13, 51)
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
            if at and line[at - 1]:  # a latecomer had nothing before
                canvas.line(x, y, to_x, to_y, 1)
            x, y = to_x, to_y
        icon_y = 13 + rank * 29 // max(1, len(ranked) - 1)
        for step in (3, 6, 9):  # dotted, so that it is not taken for data
            canvas.pixel(right + step, y + (icon_y + 4 - y) * step // 9, 1)
        canvas.stamp(icons.SMALL_TOKENS[player], right + 12 + 12 * (rank % columns), icon_y)
    canvas.text(money(high), 2, 20)
    canvas.text(money(low), 2, 48)


def _draw_record(canvas: "Canvas", label: str, amount: int, deed: str, baseline: int) -> None:
    canvas.place(label, 0, canvas.place(money(amount), 64, 128, baseline, NORMAL, 2) - 2, baseline, NORMAL, 0)
    canvas.place(deed, 0, 128, baseline + 9, SMALL, 0)


def _draw_records(canvas: "Canvas", figures: Statistics, names: "Sequence[str]") -> None:
    if figures.largest_rent is None:
        canvas.paragraph(tr("No rent was paid."))
        return
    rent, best = figures.largest_rent, figures.best_deed()
    _draw_record(canvas, tr("Largest rent"), rent.amount, titles.deed_title(names, rent.deed), 22)
    _draw_record(canvas, tr("Earned most"), figures.earnings[best], titles.deed_title(names, best), 43)


def pages_of(banker: "Landlord[S]") -> "Dialogue[list[Screen]]":
    game, figures = banker.game, Statistics(banker.game)
    ranked = game.standings()
    counting = message(tr("The game is over"), tr("Counting..."), tr("Please wait"))
    # A long game takes seconds to read, so the main loop gets a turn between the pieces.
    for piece, _ in enumerate(figures.read(banker.journal, banker.unpack)):
        if piece & 15 == 15:
            while (yield from banker.ui.frame(counting, 1)) != TIMEOUT:
                pass
    pages = [
        Screen(tr("Wealth"), "", screens.draw_standings, ranked[at : at + ROWS], game)
        for at in range(0, len(ranked), ROWS)
    ]
    pages.append(Screen(tr("Wealth over the game"), "", _draw_graph, figures, ranked))
    if game.deeds:
        pages.append(Screen(tr("Records"), "", _draw_records, figures, banker.names))
    return pages
