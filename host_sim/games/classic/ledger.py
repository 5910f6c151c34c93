"""The receipts, read from a running unit or from its saved data."""

from collections.abc import Mapping, Sequence

from tapbank.classic.editions import names_of, sign_of
from tapbank.classic.rules.state import Game
from tapbank.classic.views.receipts import ClassicReceipt
from tapbank.host_sim.games.classic.saved import unpack, unpack_note
from tapbank.host_sim.games.interface import Entry
from tapbank.host_sim.language import in_money
from tapbank.money.rules.transactions import Note
from tapbank.store.head import Head


class _InItsOwnMoney(ClassicReceipt):
    """A unit has one game's sign of money at a time, whereas the host may tell of several games."""

    def __init__(self, note: Note, before: Game, after: Game, names: Sequence[str], sign: str) -> None:
        self._sign = sign
        with in_money(sign):
            super().__init__(note, before, after, names)

    def lines(self) -> list[str]:
        with in_money(self._sign):
            return super().lines()


def names(head: Head, settings: Mapping[str, str]) -> Sequence[str]:
    return names_of(unpack(head.state, head.setup), head.setup, settings)


def receipt(entry: Entry, setup: bytes, names: Sequence[str]) -> ClassicReceipt:
    before, after = unpack(entry[1], setup), unpack(entry[2], setup)
    return _InItsOwnMoney(unpack_note(entry[0], after), before, after, names, sign_of(after, setup))


def wealth(data: bytes, setup: bytes) -> dict[int, int]:
    game = unpack(data, setup)
    return {player: game.wealth(player) for player in game.players}
