"""The checksummed, versioned wrapper around everything stored. Its layout is the same in every format."""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Iterable, Iterator

FORMAT = 2
_MAGIC = b"TB"
_HEADER = "<2sBIH"  # magic, format, number, length of the body
_HEADER_SIZE = 9
_CRC_SIZE = 4


class Newer(Exception):
    """An intact frame of a format that this version does not know."""


def pack(number: int, body: bytes) -> bytes:
    frame = struct.pack(_HEADER, _MAGIC, FORMAT, number, len(body)) + body
    return frame + struct.pack("<I", crc32(frame))


def in_pieces(number: int, body: "list[bytes]") -> "Iterator[bytes]":
    """Yields what `pack` would return, for a body that may not fit any hole in the heap as a whole."""
    yield (header := struct.pack(_HEADER, _MAGIC, FORMAT, number, sum(map(len, body))))
    crc = crc32(header)
    for piece in body:
        crc = crc32(piece, crc)
        yield piece
    yield struct.pack("<I", crc)


def unpack(data: bytes, start: int = 0) -> "tuple[int, bytes, int, int]":
    """Returns the number, the body, the end and the format of the frame at `start`. Raises ValueError or Newer."""
    if len(data) < start + _HEADER_SIZE:
        raise ValueError("cut off")
    magic, version, number, length = struct.unpack_from(_HEADER, data, start)
    end = start + _HEADER_SIZE + length
    if magic != _MAGIC or not version or len(data) < end + _CRC_SIZE:
        raise ValueError("no frame")
    if struct.unpack_from("<I", data, end)[0] != crc32(memoryview(data)[start:end]):
        raise ValueError("wrong checksum")
    if version > FORMAT:
        raise Newer
    return number, data[start + _HEADER_SIZE : end], end + _CRC_SIZE, version


def each(pieces: "Iterable[bytes]") -> "Iterator[tuple[int, bytes]]":
    """Yields the number and the body of each intact frame of a file. Damage costs only the frame that it hits."""
    data = b""
    for piece in pieces:
        data += piece
        try:
            while True:
                number, body, end, _ = unpack(data)
                data = data[end:]
                yield number, body
        except (ValueError, Newer):  # The rest of the frame may be in the next piece.
            pass
    start = 0
    while 0 <= start < len(data):
        try:
            number, body, start, _ = unpack(data, start)
            yield number, body
        except (ValueError, Newer):
            start = data.find(_MAGIC, start + 1)
