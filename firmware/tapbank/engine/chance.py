"""All chance comes through here. Rules are handed a `Chance`, so a test or a script can supply the dice."""

import random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Callable


class Chance:
    def below(self, limit: int) -> int:
        return random.randrange(limit)

    def die(self) -> int:
        return 1 + self.below(6)

    def outcome(self, name: str, draw: "Callable[[], tuple[int, int]]") -> "tuple[int, int]":
        """Draws something that a script may know by name, such as `roll`. The simulator replaces this method."""
        return draw()
