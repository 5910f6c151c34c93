"""The receipts, read from a running unit or from its saved data."""

from collections.abc import Mapping, Sequence

from tapbank.classic.box import all_names
from tapbank.classic.rules.state import unpack
from tapbank.classic.views.receipts import ClassicReceipt
from tapbank.host_sim.games.classic.saved import unpack_note
from tapbank.host_sim.games.interface import Entry
from tapbank.money import editions
from tapbank.money.rules.setups import unpack_names


def names(setup: bytes, settings: Mapping[str, str]) -> Sequence[str]:
    return all_names(unpack_names(setup) or editions.names(settings))


def receipt(entry: Entry, setup: bytes, names: Sequence[str]) -> ClassicReceipt:
    after = unpack(entry[2])
    return ClassicReceipt(unpack_note(entry[0], after), unpack(entry[1]), after, names)


def wealth(data: bytes, setup: bytes) -> dict[int, int]:
    game = unpack(data)
    return {player: game.wealth(player) for player in game.players}
