"""Notices an undo, which leaves no entry of its own: the game only has one entry less than it had."""

from collections.abc import Callable

from tapbank.host_sim.games.interface import Entry
from tapbank.host_sim.view import GameView


class UndoWatch:
    def __init__(self, read_entry: Callable[[int], Entry | None]) -> None:
        self._read_entry = read_entry
        self._seen: tuple[object, ...] = ()
        self._latest: Entry | None = None
        self.undone: Entry | None = None  # This entry was taken back, and nothing has been played since.

    def observe(self, game: GameView | None) -> None:
        seen = (game.id, game.generation, game.entries, game.state) if game else ()
        if seen == self._seen:
            return
        one_less = game and self._latest and self._seen[:3] == (game.id, game.generation, game.entries + 1)
        self.undone = self._latest if one_less else None
        self._seen, self._latest = seen, self._read_entry(game.entries - 1) if game else None
