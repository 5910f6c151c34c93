"""A banking game's receipts, read from a running unit or from its saved data."""

from collections.abc import Sequence

from tapbank.banking.receipts import Receipt
from tapbank.banking.state import unpack, unpack_note, unpack_prices


def receipt(entry: tuple[bytes, bytes, bytes], setup: bytes, names: Sequence[str]) -> Receipt:
    note, before, after = entry
    prices = unpack_prices(setup)
    return Receipt(unpack_note(note), unpack(before, prices), unpack(after, prices), names)
