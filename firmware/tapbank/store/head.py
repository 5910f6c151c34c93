"""What a save writes of a game: its state, its latest entries, and where the older ones are."""

from tapbank.store.entries import BATCH

LATEST_SETUP = [b""]


def shared(setup: bytes) -> bytes:
    """Returns the same object for equal setups. A setup is large, and a family's games usually have the same one."""
    if setup and setup != LATEST_SETUP[0]:
        LATEST_SETUP[0] = setup
    return setup and LATEST_SETUP[0]


class Head:
    def __init__(self, generation: int, state: bytes, setup: bytes) -> None:
        self.generation = generation  # This number tells this game's files from other games' files.
        self.state = state
        self.setup = setup  # The setup is fixed for the game, and has files of its own.
        self.shelved = False  # A shelved game was left through `new-game`, and waits for `resume`.
        self.only_set_up = False  # So far players have only joined or left, and only computers have moved.
        self.archived = 0  # This many batches come before the tail.
        self.oldest = 0  # This is the first batch that is still kept.
        self.seconds = 0  # The time played counts towards a time limit.
        self.corrections = 0  # The count includes rewinds, but not corrections that were undone.
        self.tail: "list[bytes]" = []

    def copy(self, tail: "list[bytes] | None" = None) -> "Head":
        head = Head(self.generation, self.state, self.setup)
        head.shelved, head.archived, head.oldest = self.shelved, self.archived, self.oldest
        head.seconds, head.corrections, head.only_set_up = self.seconds, self.corrections, self.only_set_up
        head.tail = self.tail[:] if tail is None else tail
        return head

    def is_unplayed(self) -> bool:
        """Returns whether no person has played. A game with only its start has one entry, which changes no byte."""
        return self.only_set_up or (self.count() == 1 and bool(self.tail) and not self.tail[0][1])

    def count(self) -> int:
        return self.archived * BATCH + len(self.tail)
