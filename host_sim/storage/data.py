"""The unit's data folder on the host, for the firmware's own store to read and write."""

from collections.abc import Generator, Iterable, Mapping
from typing import Literal

from tapbank.app.games import BOX
from tapbank.host_sim.storage import images
from tapbank.store.files import ROOT, SET_ASIDE, Files
from tapbank.store.tags import Tags, pack_tags

FOLDER = ROOT.lstrip("/")
KnownCards = Literal["all", "boxed", "none"]
KNOWN_CARDS: dict[str, list[int]] = {"all": BOX.numbers(), "boxed": BOX.boxed(), "none": []}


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
    return {uid: card for uid, card in Tags(files).cards().items() if uid != sticker(card)}


def stickers_for(files: MemoryFiles) -> dict[int, bytes]:
    """Returns each card's UID: the simulator's own, unless the flash is from a real unit with a box of other tags."""
    own, known = {card: sticker(card) for card in BOX.numbers()}, Tags(files).cards()
    others = {card: uid for uid, card in _real_tags(files).items() if own.get(card) not in known}
    return own | others if len(others) > len(BOX.boxed()) // 2 else own


def keep_real_tags(restored: MemoryFiles, unit: MemoryFiles) -> bool:
    """Gives a backup from a simulator or a phone the unit's own tags, and returns whether it did.

    A real reader never meets the simulator's stickers, so they must not push out the tags that a family has taught it.
    """
    backed_up, real = Tags(restored).cards(), _real_tags(restored)
    if backed_up == real or not _real_tags(unit):
        return False
    taught = set(real.values())
    kept = {uid: card for uid, card in Tags(unit).cards().items() if card not in taught}
    _learn(restored, kept | {uid: card for uid, card in backed_up.items() if card in taught})
    return True
