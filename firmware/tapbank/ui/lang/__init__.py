"""The languages: one text file each, in this folder. The build puts `ui/packed.py` in place of this module.

A file is read a line at a time, and the English keys are kept only as checksums, since the heap is small.
"""

import os
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Iterator, Sequence

_FOLDER = __file__[: __file__.rfind("__init__")]
_BUCKETS = 32


def _locate(english: str) -> "tuple[int, bytes]":
    """Returns a text's bucket, and the mark that stands in front of it there."""
    checksum = crc32(english.encode())
    return checksum % _BUCKETS, bytes((0, checksum >> 8 & 255 | 1, checksum >> 16 & 255 | 1, checksum >> 24 | 1))


def codes() -> "list[str]":
    return ["en"] + sorted([name[:-4] for name in os.listdir(_FOLDER[:-1]) if name.endswith(".txt")])


def lines(code: str) -> "Iterator[tuple[str, str, str]]":
    """Yields (section, English, translation). The language's name and its amount 1,500 have the section ""."""
    if code == "en":
        return
    section = ""
    with open(_FOLDER + code + ".txt", "rb") as file:
        for data in file:
            line = data.decode().strip().replace("\\n", "\n")
            if line.startswith("["):
                section = line[1:-1]
            elif " => " in line and not line.startswith("#"):
                english, own = line.split(" => ")
                yield section, english, own


def name(code: str) -> str:
    return Texts(code, ()).get("English")


class Texts:
    def __init__(self, code: str, sections: "Sequence[str]") -> None:
        self._buckets = [b""] * _BUCKETS if code != "en" else []
        for section, english, own in lines(code):
            if not section or section in sections:
                number, mark = _locate(english)
                self._buckets[number] += mark + own.encode()
        self.thousands = self.get("1,500")[1:-3]

    def get(self, english: str) -> str:
        if not self._buckets:
            return english
        number, mark = _locate(english)
        bucket = self._buckets[number]
        start = bucket.find(mark)
        return english if start < 0 else bucket[start + len(mark) :].split(b"\0", 1)[0].decode()
