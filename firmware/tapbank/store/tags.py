"""The learned tags: a dict from UID to card."""

from tapbank.store.pair import Pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.store.files import Files

UID_LENGTHS = (4, 7, 10)


def _read(body: bytes, width: int) -> "dict[bytes, int]":
    """Decodes the tags from a body that has `width` bytes in front of each UID."""
    tags = {}
    at = 0
    while at < len(body):
        mark = int.from_bytes(body[at : at + width], "little")
        end = at + width + 1 + (mark & 3) * 3
        if end > len(body) or not mark & 3:
            raise ValueError("no UID")
        tags[body[at + width : end]] = mark >> 2
        at = end
    return tags


class Tags(Pair["dict[bytes, int]"]):
    mirrored = True

    def __init__(self, files: "Files") -> None:
        super().__init__(files, "cards", {})

    def encode(self, value: "dict[bytes, int]") -> bytes:
        # Two bytes hold the card and the UID's length, which keeps 53 stickers inside littlefs's cheap 512 bytes.
        learned = sorted([(card, uid) for uid, card in value.items()])
        return b"".join([(card << 2 | len(uid) // 3).to_bytes(2, "little") + uid for card, uid in learned])

    def decode(self, body: bytes) -> "dict[bytes, int]":
        return _read(body, 2)

    def upgrade(self, body: bytes) -> bytes:
        return self.encode(_read(body, 1))

    def learned(self, uid: bytes, card: int) -> "dict[bytes, int]":
        """Returns a copy of the tags in which `uid` replaces the card's old tag."""
        tags = {old: owner for old, owner in self.value.items() if owner != card}
        tags[uid] = card
        return tags
