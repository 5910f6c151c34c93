"""The unit's data folder on the host, for the firmware's own store to read and write."""

from collections.abc import Generator, Iterable, Mapping
from typing import Literal

from tapbank.app.games import BOX
from tapbank.host_sim.storage import images
from tapbank.store.files import ROOT, SET_ASIDE, Files
from tapbank.store.tags import MOST_OF_A_CARD, Tags, pack_tags

FOLDER = ROOT.lstrip("/")
KnownCards = Literal["all", "boxed", "none"]
KNOWN_CARDS: dict[str, list[int]] = {"all": BOX.numbers(), "boxed": BOX.boxed(), "none": []}

SPARES = [bytes.fromhex(f"04E1F0A1B2C30{number}") for number in (1, 2, 3)]  # The page has these blank stickers.


class MemoryFiles(Files):
    """Stands in for the data folder. The keys of `contents` are paths within that folder."""

    def __init__(self, contents: Mapping[str, bytes] | None = None) -> None:
        super().__init__()
        self.contents = dict(contents or {})

    @classmethod
    def among(cls, files: Mapping[str, bytes]) -> "MemoryFiles":
        """Picks the data folder out of a whole file system's files."""
        for folder in (f"{FOLDER}/", f"{SET_ASIDE[1:]}/"):
            if contents := {path[len(folder) :]: data for path, data in files.items() if path.startswith(folder)}:
                return cls(contents)
        return cls()

    @classmethod
    def in_image(cls, image: bytes | bytearray) -> "MemoryFiles":
        return cls.among(images.files_in(image))

    def by_full_path(self) -> dict[str, bytes]:
        return {f"{FOLDER}/{name}": data for name, data in self.contents.items()}

    def read(self, name: str) -> bytes | None:
        return self.contents.get(name)

    def holds(self, name: str, parts: list[bytes]) -> bool:
        return self.contents.get(name, b"").startswith(b"".join(parts))

    def write(self, name: str, data: bytes) -> None:
        self.contents[name] = data

    def pieces(self, name: str) -> Generator[bytes, None, None]:
        yield self.read(name) or b""

    def write_pieces(self, name: str, pieces: Iterable[bytes]) -> None:
        self.write(name, b"".join(pieces))

    def remove(self, name: str) -> None:
        self.contents.pop(name, None)

    def names(self, folder: str) -> list[str]:
        return [name[len(folder) + 1 :] for name in self.contents if name.startswith(f"{folder}/")]


def sticker(card: int) -> bytes:
    """Returns the UID on a simulated card. As in one bag of NTAG213s, neighbours share their first bytes."""
    return bytes([0x04, 0x5A, 0x10 + card % 256 // 4, 0xC2, card % 256, 0x6B + card // 256, 0x80])


def _learn(files: MemoryFiles, learned: dict[bytes, int]) -> None:
    tags, packed = Tags(files), pack_tags(learned)
    if packed:
        tags.write(packed)
        tags.write(packed)  # Both files of the pair get them.


def with_cards_learned(cards: Iterable[int] = KNOWN_CARDS["all"]) -> MemoryFiles:
    _learn(files := MemoryFiles(), {sticker(card): card for card in cards})
    return files


def _real_tags(files: MemoryFiles) -> dict[bytes, int]:
    simulated = {*map(sticker, BOX.numbers()), *SPARES}
    return {uid: card for uid, card in Tags(files).cards().items() if uid not in simulated}


def has_simulated_tags(files: MemoryFiles) -> bool:
    return Tags(files).cards() != _real_tags(files)


def stickers_for(files: MemoryFiles) -> dict[int, bytes]:
    """Returns each card's UID: the simulator's own, unless the flash is from a real unit with a box of other tags.

    If only a few cards have other tags, a script has replaced them as lost, and their old stickers must stay unknown.
    """
    own, known = {card: sticker(card) for card in BOX.numbers()}, Tags(files).cards()
    others = {card: uid for uid, card in _real_tags(files).items() if own.get(card) not in known}
    return own | others if len(others) > len(BOX.boxed()) // 2 else own


def keep_real_tags(restored: MemoryFiles, unit: MemoryFiles) -> bool:
    """Puts a unit's real tags in place of the simulated ones in a phone's or a simulator's backup.

    A real reader never meets those, so they must not push out what a family has taught it. Returns whether it did so.
    """
    if not (has_simulated_tags(restored) and _real_tags(unit)):
        return False
    tags = _real_tags(unit)
    for uid, card in _real_tags(restored).items():
        if uid not in tags and list(tags.values()).count(card) < MOST_OF_A_CARD:
            tags[uid] = card
    _learn(restored, tags)
    return True
