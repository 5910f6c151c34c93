"""Reading a whole game's history for its statistics."""

from tapbank.inputs import TIMEOUT
from tapbank.money.rules import common
from tapbank.money.rules.transactions import unpack_note
from tapbank.store.entries import BATCH, note_of, state_before
from tapbank.ui.screen import MOVING, message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.dialogues.banker import Banker
    from tapbank.money.rules.state import S, State
    from tapbank.money.rules.transactions import Note
    from tapbank.typed import Dialogue, Iterator

_POINTS = 40


class Statistics:
    """What the history says of a whole game: wealth over time, and the rents."""

    def __init__(self, game: "State") -> None:
        self.wealth: "dict[int, list[int]]" = {player: [] for player in game.seats()}
        self.largest_rent: "Note | None" = None
        self.earnings = [0] * (1 + len(game.deeds))

    def best_deed(self) -> int:
        return self.earnings.index(max(self.earnings))

    def read(self, banker: "Banker[S]") -> "Iterator[None]":
        """Goes from the newest entry to the oldest, and yields after each batch."""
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
            yield
        journal.archive.close()

    def _sample(self, game: "State") -> None:
        for player, line in self.wealth.items():
            line.insert(0, game.wealth(player))

    def _count(self, rent: "Note") -> None:
        self.earnings[rent.deed] += rent.amount
        if self.largest_rent is None or rent.amount >= self.largest_rent.amount:
            self.largest_rent = rent


def count(banker: "Banker[S]") -> "Dialogue[Statistics]":
    figures = Statistics(banker.game)
    counting = message(tr("The game is over"), tr("Counting..."), tr("Please wait"))
    # A long game takes seconds to read, so the screen says so, and the main loop gets a turn now and then.
    for piece, _ in enumerate(figures.read(banker)):
        if piece & 15 == 1:
            while (yield from banker.ui.wait(counting, 1, MOVING)) != TIMEOUT:
                pass
    return figures
