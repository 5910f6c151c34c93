"""The receipts, read from a running unit or from its saved data."""

from collections.abc import Mapping, Sequence

from tapbank.banking.guided.rules import GuidedGame
from tapbank.banking.guided.views import GuidedReceipt
from tapbank.banking.views.receipts import UltimateReceipt
from tapbank.host_sim.games.banking.saved import unpack, unpack_note
from tapbank.host_sim.games.interface import Entry
from tapbank.money import editions
from tapbank.money.rules.setups import unpack_names
from tapbank.store.head import Head


def names(head: Head, settings: Mapping[str, str]) -> Sequence[str]:
    return unpack_names(head.setup) or editions.names(settings)


def receipt(entry: Entry, setup: bytes, names: Sequence[str]) -> UltimateReceipt:
    before, after = unpack(entry[1], setup), unpack(entry[2], setup)
    note = unpack_note(entry[0], after)
    if isinstance(before, GuidedGame) and isinstance(after, GuidedGame):
        return GuidedReceipt(note, before, after, names)
    return UltimateReceipt(note, before, after, names)


def wealth(data: bytes, setup: bytes) -> dict[int, int]:
    game = unpack(data, setup)
    return {player: game.wealth(player) for player in game.players}
