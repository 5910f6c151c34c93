"""A money game's receipts and wealth over time. A refresh reads few entries, however long the game is."""

from collections.abc import Sequence
from typing import Any

from tapbank import cards
from tapbank.host_sim.games import interface
from tapbank.host_sim.games.registry import GAMES
from tapbank.host_sim.language import spoken
from tapbank.host_sim.view import GameView
from tapbank.host_sim.web.sources import Readable
from tapbank.money.rules.transactions import BANK
from tapbank.store.entries import BATCH
from tapbank.ui.text import token_name, tr

LATEST = 30
EARLIER = 200
_POINTS = 160


def _reader(game: GameView) -> interface.Ledger:
    reader = GAMES[game.id].ledger
    assert reader is not None
    return reader


def told(game: GameView, entry: interface.Entry) -> dict[str, Any]:
    """Returns a receipt as the page takes it. Call this within `language.spoken`."""
    receipt = _reader(game).receipt(entry, game.setup, game.names)
    before, after = receipt.before, receipt.game
    ruined = [player for player in before.players if after.is_bankrupt(player) and not before.is_bankrupt(player)]
    return {
        "player": None if receipt.note.player == BANK else receipt.note.player,
        "lines": receipt.lines(),
        "bankruptcies": [tr("{0} is bankrupt", token_name(player)) for player in ruined],
    }


class Ledger:
    def __init__(self, unit: Readable) -> None:
        self._unit = unit
        self._entries: dict[int, tuple[bytes, bytes, bytes] | None] = {}
        self._count = 0

    def _entry(self, index: int) -> tuple[bytes, bytes, bytes] | None:
        if index not in self._entries:
            self._entries[index] = self._unit.entry(index)
        return self._entries[index]

    def refresh(self, game: GameView, language: str, token_names: Sequence[str] = ()) -> dict[str, Any]:
        # Since the last look, the latest entries may have been undone and replaced.
        # If there are fewer entries now, older entries may have been joined into a gap too.
        settled = self._count - BATCH if game.entries >= self._count - 1 else 0
        self._entries = {index: entry for index, entry in self._entries.items() if index < settled}
        self._count = game.entries
        return {"wealth": self._wealth(game), **self.receipts(game, language, game.entries, LATEST, token_names)}

    def receipts(
        self, game: GameView, language: str, before: int, count: int, token_names: Sequence[str] = ()
    ) -> dict[str, Any]:
        """Returns receipts, newest first, and under `more` whether the unit still has earlier receipts."""
        before = min(before, game.entries)
        first = max(0, before - count)
        found = []
        with spoken(language, token_names):
            for index in reversed(range(first, before)):
                if entry := self._entry(index):
                    found.append({"index": index, **told(game, entry)})
        return {"receipts": found, "more": first > 0 and self._entry(first - 1) is not None}

    def _wealth(self, game: GameView) -> list[tuple[int, dict[str, int]]]:
        """Returns the chart's rows: an entry's index, and each player's wealth after that entry, by card."""
        stride = 1
        while game.entries > stride * _POINTS:
            stride *= 2  # Doubling lets the entries that were read for the last chart serve the next.
        states = {index: entry[2] for index in range(0, game.entries - 1, stride) if (entry := self._entry(index))}
        states[game.entries - 1] = game.state
        rows = ((index, _reader(game).wealth(state, game.setup)) for index, state in states.items())
        return [(index, {cards.TOKENS[token]: amount for token, amount in row.items()}) for index, row in rows]
