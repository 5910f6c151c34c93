"""The host's copy of a real unit's game, made from its replies. The page's reporter reads it as it does a simulator."""

from typing import Any

from tapbank.host_sim.games.interface import Entry
from tapbank.host_sim.view import GameView, View
from tapbank.store.entries import BATCH, note_of, state_before
from tapbank.tools.watch.replies import Reply


class OutOfStep(Exception):
    """The game went on unseen, so the history that is here may not be the unit's."""


class Mirror:
    """Its first reply must be one that has everything."""

    def __init__(self) -> None:
        self._previews: dict[str, Any] = {}
        self._start_game(None)

    def _start_game(self, game: tuple[str, int] | None) -> None:
        self._game = game
        self._told: dict[str, Any] = {}
        self._tail: list[bytes] = []
        self._entries: dict[int, Entry] = {}
        self._fetched: int | None = None  # the earliest batch that is here, counting the tail as one

    def apply(self, reply: Reply) -> None:
        batch: list[bytes] = []
        number = after = None
        state = self._told.get("state", "")
        last = ""
        for name, value in reply:
            if name == "preview":
                self._previews = value
            elif name == "game":
                self._start_game(value and (value[0], value[1]))
            elif name == "tail":
                del self._tail[value:]
            elif name == "entry":
                self._tail.append(bytes.fromhex(value))
            elif name == "batch":
                number, after = value
            elif name == "read":
                batch.append(bytes.fromhex(value))
            elif name == "more":
                self._told[last] += value
            elif name not in ("version", "restart"):
                self._told[name], last = value, name
        if reply and self._game:
            if self._told["state"] is None:  # an entry's changes work in both directions
                self._told["state"] = state_before(self._tail[-1], bytes.fromhex(state)).hex()
            self._join_tail()
            if number is not None:
                self._fetched = number
                if after is not None:  # or it is damaged
                    self._add(number, batch, bytes.fromhex(after))

    def _add(self, number: int, entries: list[bytes], after: bytes) -> None:
        for index, entry in reversed(list(enumerate(entries, number * BATCH))):
            before = state_before(entry, after)
            self._entries[index], after = (note_of(entry), before, after), before

    def _join_tail(self) -> None:
        """Entries that move from the tail to the archive are not sent again."""
        oldest, archived = self._told["archived"]
        first = archived * BATCH
        was_here = first in self._entries and self._entries[first][1]
        self._entries = {index: entry for index, entry in self._entries.items() if oldest * BATCH <= index < first}
        self._add(archived, self._tail, bytes.fromhex(self._told["state"]))
        self._fetched = archived if self._fetched is None else min(self._fetched, archived)
        if oldest < archived > self._fetched and self._tail:
            last = self._entries.get(first - 1)
            if self._entries[first][1] != (last[2] if last else was_here):
                raise OutOfStep

    def lacks(self, since: int = 0) -> bool:
        """Whether the unit has entries from that index on that have not been fetched."""
        return self._fetched is not None and self._fetched > max(self._told["archived"][0], since // BATCH)

    def count(self) -> int:
        return int(self._told["archived"][1]) * BATCH + len(self._tail) if self._game else 0

    def entry(self, index: int) -> Entry | None:
        return self._entries.get(index)

    def previews(self) -> dict[str, Any]:
        return self._previews

    def view(self) -> View:
        """It has the game, and nothing of the screen."""
        details, game = dict(self._told), None
        language, moving = details.pop("language"), details.pop("moving")
        token_names = tuple(map(str, details.pop("token_names", ())))
        announcement = tuple(map(str, details.pop("announcement", ())))
        if self._game:
            state, setup = (bytes.fromhex(details.pop(name)) for name in ("state", "setup"))
            del details["archived"]
            game = GameView(*self._game, self.count(), state, setup, details)
        return View(
            texts=[],
            menu=[],
            highlighted="",
            wants_card=False,
            refused=None,
            refusing=False,
            resting=False,
            moving=moving,
            notice=False,
            unsaved=False,
            language=language,
            game=game,
            token_names=token_names,
            game_id=game.id if game else "",
            announcement=announcement,
        )
