"""What the history says of a whole game: wealth over time, and the rents."""

from tapbank.banking.state import KINDS, unpack_note
from tapbank.store.journal import BATCH, note_of, state_before

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from tapbank.banking.state import Game, Note
    from tapbank.store.journal import Journal

_POINTS = 40
_RENT = KINDS.index("rent")


class Story:
    def __init__(self, players: "Sequence[int]") -> None:
        self.wealth: "dict[int, list[int]]" = {player: [] for player in players}
        self.largest_rent: "Note | None" = None
        self.earnings = [0] * 23

    def best_deed(self) -> int:
        return self.earnings.index(max(self.earnings))

    def read(self, journal: "Journal", unpack: "Callable[[bytes], Game]") -> "Iterator[None]":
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
                if entries[at][2] == _RENT:
                    self._count(unpack_note(note_of(entries[at])))
                state = state_before(entries[at], state)
            yield

    def _sample(self, game: "Game") -> None:
        for player, line in self.wealth.items():
            line.insert(0, game.wealth(player))

    def _count(self, rent: "Note") -> None:
        self.earnings[rent.deed] += rent.amount
        if self.largest_rent is None or rent.amount >= self.largest_rent.amount:
            self.largest_rent = rent
