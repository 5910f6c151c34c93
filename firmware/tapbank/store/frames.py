"""The checksummed, versioned wrapper around everything stored. Its layout is the same in every format."""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Iterable, Iterator

FORMAT = 3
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


def unpack(data: bytes) -> "tuple[int, bytes, int, int]":
    """Returns the number, the body, the end and the format of a file's first frame. Raises ValueError or Newer."""
    if len(data) < _HEADER_SIZE:
        raise ValueError("cut off")
    magic, version, number, length = struct.unpack_from(_HEADER, data)
    end = _HEADER_SIZE + length
    if magic != _MAGIC or not version or len(data) < end + _CRC_SIZE:
        raise ValueError("no frame")
    if struct.unpack_from("<I", data, end)[0] != crc32(memoryview(data)[:end]):
        raise ValueError("wrong checksum")
    if version > FORMAT:
        raise Newer
    return number, data[_HEADER_SIZE:end], end + _CRC_SIZE, version


def _part(pieces: "list[bytes]", start: int, end: int) -> "list[bytes]":
    """Returns what would be the slice [start:end] of the joined pieces."""
    part = []
    for piece in pieces:
        if start < len(piece) and end > 0:
            part.append(piece[max(0, start) : end])
        start, end = start - len(piece), end - len(piece)
    return part


def _take_frame(pieces: "list[bytes]") -> "tuple[int, list[bytes]] | None":
    """Removes the frame that the pieces start with, if it is whole and intact. Returns its number and its body."""
    size, header = sum(map(len, pieces)), b"".join(_part(pieces, 0, _HEADER_SIZE))
    if size < _HEADER_SIZE:
        return None
    magic, version, number, length = struct.unpack(_HEADER, header)
    end = _HEADER_SIZE + length
    if magic != _MAGIC or not 0 < version <= FORMAT or size < end + _CRC_SIZE:
        return None
    crc, body = crc32(header), _part(pieces, _HEADER_SIZE, end)
    for piece in body:
        crc = crc32(piece, crc)
    if b"".join(_part(pieces, end, end + _CRC_SIZE)) != struct.pack("<I", crc):
        return None
    pieces[:] = _part(pieces, end + _CRC_SIZE, size)
    return number, body


def each(pieces: "Iterable[bytes]") -> "Iterator[tuple[int, list[bytes]]]":
    """Yields the number and the body, in pieces, of each intact frame. Damage costs only the frame that it hits."""
    unread: "list[bytes]" = []
    for piece in pieces:
        unread.append(piece)
        while frame := _take_frame(unread):
            yield frame
    while unread:  # These start with damage, so a frame is looked for wherever one may start.
        start = unread[0].find(_MAGIC[:1], 1)
        unread[:1] = [unread[0][start:]] if start > 0 else []
        while frame := _take_frame(unread):
            yield frame
