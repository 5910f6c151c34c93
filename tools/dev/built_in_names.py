"""The names that MicroPython has built in, which the build borrows.

`python -m tapbank.tools.dev.built_in_names PICO_UF2 PICO_W_UF2` writes those that all the given stock images have.
"""

import keyword
import struct
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

import typer

from tapbank.host_sim.errors import UserError, read_limited, write_whole
from tapbank.tools import cli
from tapbank.tools.device import uf2
from tapbank.tools.device.linker import sharing

FILE = Path(sharing.__file__).with_name("built_in_names.txt")
_POOL_SIZES = range(100, 5000)


def _interned(image: uf2.Image) -> Iterator[bytes]:
    """The strings of each `qstr_pool_t` in the image's flash.

    Word 3 of a pool is its size, word 5 points to the strings' lengths, and the strings' addresses start at word 6.
    """
    start = min(image.pages)
    flash = b"".join(image.pages.get(at, bytes(256)) for at in range(start, max(image.pages) + 1, 256))
    words, inside = struct.unpack(f"<{len(flash) // 4}I", flash), range(start, start + len(flash))
    for at, size in enumerate(words):
        if size in _POOL_SIZES and all(word in inside for word in words[at + 1 : at + 3 + size]):
            lengths, *places = (word - start for word in words[at + 2 : at + 3 + size])
            strings = [flash[place : flash.index(0, place)] for place in places]
            if list(map(len, strings)) == list(flash[lengths : lengths + size]):
                yield from strings


def _names(file: Path) -> set[str]:
    image = uf2.parse(read_limited(file, uf2.LARGEST, "a UF2"), str(file))
    names = {name.decode() for name in _interned(image) if name.isascii() and not name.startswith(b"_")}
    if "bytearray" not in names:
        raise UserError(f"{file}: its built-in names were not found. This MicroPython may keep them in a new way.")
    return {name for name in names if name.isidentifier() and not keyword.iskeyword(name)}


def text(images: Iterable[Path]) -> str:
    return textwrap.fill(" ".join(sorted(set.intersection(*map(_names, images)))), 120) + "\n"


def write(images: list[Path]) -> None:
    write_whole(FILE, text(images).encode())


if __name__ == "__main__":
    with cli.plain_errors():
        typer.run(write)
