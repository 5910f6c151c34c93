"""A game's setup is the family's own edition that it began with, and is empty for a published one."""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Sequence

PRICES_SIZE = 22 * 12


def pack_setup(prices: "Sequence[Sequence[int]]", names: "Sequence[str]", letters: bytes = b"") -> bytes:
    setup = b"".join([struct.pack("<6H", *row) for row in prices]) + "\n".join(names).encode()
    return setup + b"\0" + letters if letters else setup


def _names_end(setup: bytes) -> int:
    end = setup.find(b"\0", PRICES_SIZE)
    return end if end > 0 else len(setup)


def unpack_names(setup: bytes) -> "list[str]":
    return setup[PRICES_SIZE : _names_end(setup)].decode().split("\n") if setup else []


def unpack_letters(setup: bytes) -> memoryview:
    return memoryview(setup)[_names_end(setup) + 1 :]
