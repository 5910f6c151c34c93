"""What a save writes of a game: its state, its latest entries, and where the older ones are."""

from tapbank.store.entries import BATCH


class Head:
    def __init__(self, generation: int, state: bytes, setup: bytes) -> None:
        self.generation = generation  # This number tells this game's files from other games' files.
        self.state = state
        self.setup = setup  # The setup is fixed for the game, and has files of its own.
        self.shelved = False  # A shelved game was left through `new-game`, and waits for `resume`.
        self.archived = 0  # This many batches come before the tail.
        self.oldest = 0  # This is the first batch that is still kept.
        self.seconds = 0  # The time played counts towards a time limit.
        self.corrections = 0  # The count includes rewinds, but not corrections that were undone.
        self.tail: "list[bytes]" = []

    def copy(self) -> "Head":
        head = Head(self.generation, self.state, self.setup)
        head.shelved = self.shelved
        head.archived = self.archived
        head.oldest = self.oldest
        head.seconds = self.seconds
        head.corrections = self.corrections
        head.tail = self.tail[:]
        return head

    def count(self) -> int:
        return self.archived * BATCH + len(self.tail)
