"""Reads a stock MicroPython UF2, and writes it out again with a file system."""

import re
import struct
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tapbank.host_sim.errors import UserError
from tapbank.host_sim.storage import images

LARGEST = 40_000_000  # a full 16 MB flash takes 33.6
_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_NOT_FOR_FLASH, _HAS_FAMILY = 0x0001, 0x2000
_ABSOLUTE = 0xE48BFF57
_FAMILIES = {0xE48BFF56: "RP2040", 0xE48BFF59: "RP2350", 0xE48BFF5A: "RP2350"}  # the last is RISC-V
_FLASH = range(0x10000000, 0x11000000)
_PAGE, _SECTOR = 256, 4096

# The Pico SDK's "binary info" is a list of facts that the image carries about itself.
_INFO = re.compile(rb"\xf2\xeb\x88\x71(.{12})\x90\xa3\x1a\xe7", re.DOTALL)
_STRING, _BLOCK_DEVICE = 6, 7
_VERSION, _BOARD = 0x11A9BC3A, 0xB63CFFBB
_MOST_FACTS = 5000


@dataclass(frozen=True)
class Image:
    family: int
    preamble: bytes  # blocks that are for the boot ROM itself
    pages: dict[int, bytes]  # by address
    board: str  # as a profile names it
    version: tuple[int, ...]  # empty if the image does not say
    file_system: range  # addresses

    @property
    def chip(self) -> str:
        return _FAMILIES[self.family]


def parse(data: bytes, name: str) -> Image:
    if data[:8] != struct.pack("<2I", *_MAGIC[:2]):
        raise UserError(f"{name}: not a UF2 file")
    damaged = UserError(f"{name}: this UF2 is cut off or damaged. Download it again.")
    if len(data) % _BLOCK.size:
        raise damaged
    pages: dict[int, bytes] = {}
    preamble, kinds, numbers = b"", set(), set()
    for block in _BLOCK.iter_unpack(data):
        first, second, flags, address, size, number, total, family, payload, last = block
        if (first, second, last) != _MAGIC:
            raise damaged
        if family == _ABSOLUTE and not pages:
            preamble += _BLOCK.pack(*block)  # this block cures erratum RP2350-E10, and must stay first
        elif not flags & _NOT_FOR_FLASH:
            if not flags & _HAS_FAMILY or family not in _FAMILIES or address not in _FLASH:
                raise UserError(f"{name}: this UF2 is for another board, not for a Raspberry Pi Pico's flash")
            if size != _PAGE or address % _PAGE:
                raise damaged
            pages[address] = payload[:_PAGE]
            kinds.add((family, total))
            numbers.add(number)
    if len({family for family, _ in kinds}) > 1:
        raise UserError(f"{name}: this UF2 is for several chips at once. Use the one for your board.")
    if len(kinds) != 1 or len(numbers) != min(kinds)[1]:
        raise damaged
    try:
        board, version, place = _facts(_Memory(pages))
    except (LookupError, struct.error) as error:
        raise UserError(f"{name}: not a MicroPython image: it does not say where its file system goes") from error
    whole_sectors = not place.start % _SECTOR and not len(place) % _SECTOR and len(place) > 2 * _SECTOR
    if not whole_sectors or place.start <= _FLASH.start or place.stop > _FLASH.stop:
        raise damaged
    return Image(min(kinds)[0], preamble, pages, board, version, place)


class _Memory:
    """Reads the image as its program sees it, with some of the flash copied to RAM at start-up."""

    def __init__(self, pages: Mapping[int, bytes]) -> None:
        self._pages = pages
        self.copies: list[tuple[int, ...]] = []  # source, start, end

    def read(self, address: int, size: int) -> bytes:
        address += next((source - start for source, start, end in self.copies if start <= address < end), 0)
        first = address - address % _PAGE
        data = b"".join(self._pages.get(at, bytes(_PAGE)) for at in range(first, address + size, _PAGE))
        return data[address - first :][:size]

    def words(self, address: int, count: int) -> tuple[int, ...]:
        return struct.unpack(f"<{count}I", self.read(address, 4 * count))

    def string(self, address: int) -> str:
        return self.read(address, 80).partition(b"\0")[0].decode("ascii", "replace")


def _entries(memory: _Memory) -> Iterator[tuple[int, bytes, tuple[int, ...]]]:
    """Yields each fact of the binary info as its type, its owner's tag and its first words."""
    start, end, copies = struct.unpack("<3I", _INFO.findall(memory.read(_FLASH.start, 2 * _SECTOR))[0])
    while len(memory.copies) < 10 and (copy := memory.words(copies + 12 * len(memory.copies), 3))[0]:
        memory.copies.append(copy)
    for at in range(start, end, 4)[:_MOST_FACTS]:
        kind, tag, *words = struct.unpack("<H2s3I", memory.read(memory.words(at, 1)[0], 16))
        yield kind, tag, tuple(words)


def _facts(memory: _Memory) -> tuple[str, tuple[int, ...], range]:
    strings, devices = {}, {}
    for kind, tag, words in _entries(memory):
        if (kind, tag) == (_STRING, b"RP"):
            strings[words[0]] = memory.string(words[1])
        elif (kind, tag) == (_BLOCK_DEVICE, b"MP"):
            devices[memory.string(words[0])] = range(words[1], words[1] + words[2])
    version = re.match(r"v(\d+)\.(\d+)", strings.get(_VERSION, ""))
    board = strings.get(_BOARD, "")
    board = f"RPI_{board.upper()}" if re.fullmatch("pico2?(_w)?", board) else board
    return board, tuple(map(int, version.groups())) if version else (), devices["MicroPython"]


def with_files(image: Image, files: Mapping[str, bytes]) -> bytes:
    """Returns a UF2 of the image whose file system holds these files. Raises images.NoRoom."""
    place = image.file_system
    system = images.make(files, len(place) // _SECTOR)
    # Free blocks are written too: littlefs would take an old block with a higher revision for the newer one.
    pages = image.pages | {at: system[at - place.start : at - place.start + _PAGE] for at in place[::_PAGE]}
    # Sectors are written whole, since the RP2040's boot ROM erases by the block's number (erratum E14).
    sectors = sorted({address - address % _SECTOR for address in pages})
    addresses = [at for sector in sectors for at in range(sector, sector + _SECTOR, _PAGE)]
    # All blocks share one total, since the boot ROM restarts the Pico once it has counted that many.
    blocks = (
        _BLOCK.pack(
            *(*_MAGIC[:2], _HAS_FAMILY, at, _PAGE, number, len(addresses), image.family),
            *(pages.get(at, b"\xff" * _PAGE), _MAGIC[2]),
        )
        for number, at in enumerate(addresses)
    )
    return image.preamble + b"".join(blocks)
