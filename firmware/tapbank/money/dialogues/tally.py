"""Reading a whole game's history for its statistics."""

from tapbank.inputs import BACK, TIMEOUT, Cancel
from tapbank.money.rules import common
from tapbank.money.rules.transactions import unpack_note
from tapbank.store.entries import BATCH, note_of, state_before
from tapbank.ui.fonts import NORMAL
from tapbank.ui.screen import MOVING, Screen
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.dialogues.banker import Banker
    from tapbank.money.rules.state import S, State
    from tapbank.money.rules.transactions import Note
    from tapbank.typed import Dialogue, Iterator
    from tapbank.ui.canvas import Canvas

_POINTS = 40
_BATCHES_AT_A_TIME = 4


class Statistics:
    """What the history says of a whole game: wealth over time, and the rents."""

    def __init__(self, game: "State") -> None:
        self.wealth: "dict[int, list[int]]" = {player: [] for player in game.seats()}
        self.largest_rent: "Note | None" = None
        self.earnings = [0] * (1 + len(game.deeds))

    def best_deed(self) -> int:
        return self.earnings.index(max(self.earnings))

    def read(self, banker: "Banker[S]") -> "Iterator[int]":
        """Goes from the newest entry to the oldest, and now and then yields the percentage that is done."""
        journal, unpack = banker.journal, banker.unpack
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
                before = state_before(entries[at], state)
                if entries[at][2] == common.RENT.number:
                    rent = unpack_note(note_of(entries[at]), (common.RENT,))
                    # A state changes its length when a bankrupt player leaves it, and they paid less than the rent.
                    receipt = banker.receipt_at(index) if len(before) != len(state) else None
                    rent.amount = min(rent.amount, receipt.paid) if receipt else rent.amount
                    self._count(rent)
                state = before
            done = head.archived - number
            if done % _BATCHES_AT_A_TIME == 1:
                yield 100 * done // (head.archived - head.oldest + 1)

    def _sample(self, game: "State") -> None:
        for player, line in self.wealth.items():
            line.insert(0, game.wealth(player))

    def _count(self, rent: "Note") -> None:
        self.earnings[rent.deed] += rent.amount
        if self.largest_rent is None or rent.amount >= self.largest_rent.amount:
            self.largest_rent = rent


def _draw_progress(canvas: "Canvas", percent: int) -> None:
    canvas.centre(tr("Counting: {0}%", percent), 32, NORMAL)
    canvas.rect(13, 40, 102, 7, 1)
    canvas.fill_rect(14, 40, percent, 7, 1)


def count(banker: "Banker[S]") -> "Dialogue[Statistics]":
    """A long game takes seconds to read, so the screen shows the progress, and `back` cancels."""
    figures = Statistics(banker.game)
    try:
        for percent in figures.read(banker):
            screen = Screen(tr("The game is over"), tr("Back: leave"), _draw_progress, percent)
            while (given := (yield from banker.ui.wait(screen, 1, MOVING))) != TIMEOUT:
                if given == BACK:
                    raise Cancel
    finally:
        banker.journal.archive.close()
    return figures
