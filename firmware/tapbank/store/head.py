"""What a save writes of a game: its state, its latest entries, and where the older ones are."""

from tapbank.store.entries import BATCH


class Head:
    def __init__(self, generation: int, state: bytes, setup: bytes) -> None:
        self.generation = generation  # tells this game's files from the last one's
        self.state = state
        self.setup = setup  # fixed for the game, and in files of its own
        self.shelved = False  # left through `new-game`, and waiting for `resume`
        self.archived = 0  # batches before the tail
        self.oldest = 0  # the first batch that is still kept
        self.seconds = 0  # of play, for a time limit
        self.corrections = 0  # rewinds too, but not those that were undone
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
