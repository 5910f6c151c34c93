"""Gathers the latest turns, as they go by, of a game that saves only its last turn."""

import collections
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from tapbank.host_sim.games.interface import Entry
from tapbank.host_sim.games.registry import GAMES
from tapbank.host_sim.language import spoken
from tapbank.host_sim.view import GameView

MOST_SAVES = 100


@dataclass(frozen=True)
class _Save:
    turn: int
    entry: Entry
    after_gap: bool  # The saves just before this turn were not seen.


class TurnLog:
    def __init__(self, read_entry: Callable[[int], Entry | None]) -> None:
        self._read_entry = read_entry
        self._book = ""
        self._saves: collections.deque[_Save] = collections.deque(maxlen=MOST_SAVES)

    def gather(self, game: GameView | None) -> None:
        if game is None or (narrator := GAMES[game.id].narrator) is None:
            return
        if (book := f"{game.id} {game.generation}") != self._book:
            self._book = book
            self._saves.clear()
        last = self._saves[-1] if self._saves else None
        if last and last.entry[2] == game.state:
            return
        entry = self._read_entry(game.entries - 1)
        if entry is None or entry[2] != game.state:
            return
        if last is None:
            self._saves.append(_Save(0, entry, False))
        elif narrator.continues(entry, last.entry):
            self._saves.append(_Save(last.turn, entry, last.after_gap))
        else:
            self._saves.append(_Save(last.turn + 1, entry, entry[1] != last.entry[2]))

    def report(self, shown: GameView | None, language: str, token_names: Sequence[str] = ()) -> dict[str, Any] | None:
        """Returns the turns, newest first, and no further than the state that the page is shown."""
        if shown is None or (narrator := GAMES[shown.id].narrator) is None:
            return None
        saves = list(self._saves)
        while saves and saves[-1].entry[2] != shown.state:
            saves.pop()
        turns = []
        with spoken(language, token_names):
            for save in reversed({save.turn: save for save in saves}.values()):
                player, lines = narrator.tell(save.entry)
                turns.append({"index": save.turn, "player": player, "lines": lines, "gap": save.after_gap})
        return {"book": f"{self._book} {language} {list(token_names)}", "turns": turns}
