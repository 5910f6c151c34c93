"""A language's texts as the build packs them: a quarter of a dict's memory, and far quicker to load."""

from binascii import crc32

BUCKETS = 32


def locate(english: str) -> "tuple[int, bytes]":
    """A text's bucket, and the mark that stands in front of it there."""
    checksum = crc32(english.encode())
    return checksum % BUCKETS, bytes((0, checksum >> 8 & 255 | 1, checksum >> 16 & 255 | 1, checksum >> 24 | 1))


class Packed:
    def __init__(self, buckets: "tuple[bytes, ...]") -> None:
        self._buckets = buckets

    def update(self, other: "Packed") -> None:
        self._buckets = tuple([ours + theirs for ours, theirs in zip(self._buckets, other._buckets)])

    def get(self, english: str, otherwise: str) -> str:
        number, mark = locate(english)
        bucket = self._buckets[number]
        start = bucket.find(mark) + len(mark)
        return bucket[start : bucket.find(b"\0", start)].decode() if start >= len(mark) else otherwise
