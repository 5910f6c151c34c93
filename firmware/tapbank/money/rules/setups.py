"""A game's setup is the family's own edition that it began with, and is empty for a published one.

An edition that describes a classic board has that part in front, after two zeros and the part's size.
"""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Sequence

PRICES_SIZE = 22 * 12
_HAS_CLASSIC = b"\0\0"  # No price is 0, so no other setup starts like this.


def pack_setup(
    prices: "Sequence[Sequence[int]]", names: "Sequence[str]", letters: bytes = b"", classic: bytes = b""
) -> bytes:
    parts = [_HAS_CLASSIC, struct.pack("<H", len(classic)), classic] if classic else []
    parts += [struct.pack("<6H", *row) for row in prices]
    return b"".join(parts + ["\n".join(names).encode(), letters and b"\0", letters])


def prices_at(setup: bytes) -> int:
    return 4 + (setup[2] | setup[3] << 8) if setup.startswith(_HAS_CLASSIC) else 0


def _names_end(setup: bytes) -> int:
    end = setup.find(b"\0", prices_at(setup) + PRICES_SIZE)
    return end if end > 0 else len(setup)


def unpack_names(setup: bytes) -> "list[str]":
    return setup[prices_at(setup) + PRICES_SIZE : _names_end(setup)].decode().split("\n") if setup else []


def unpack_letters(setup: bytes) -> memoryview:
    return memoryview(setup)[_names_end(setup) + 1 :]


def unpack_classic(setup: bytes) -> "tuple[list[str], memoryview]":
    """Returns the names of the stations and utilities and then the money's sign, and the board's own amounts.

    Whatever the edition leaves out is empty.
    """
    end = prices_at(setup)
    words_end = setup.find(b"\0", 4) if end else 0
    words = setup[4:words_end].decode().split("\n") if end else [""] * 7
    return words, memoryview(setup)[words_end + 1 : end]
