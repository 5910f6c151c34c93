"""The learned tags: a dict from UID to card."""

from tapbank import cards
from tapbank.store.pair import Pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.store.files import Files

UID_LENGTHS = (4, 7, 10)


class Tags(Pair):
    mirrored = True
    value: "dict[bytes, int]"

    def __init__(self, files: "Files") -> None:
        super().__init__(files, "cards", {})

    def encode(self, value: "dict[bytes, int]") -> bytes:
        # One byte holds the card and the UID's length, which keeps 53 stickers inside littlefs's cheap 512 bytes.
        return b"".join(sorted(bytes((card << 2 | len(uid) // 3,)) + uid for uid, card in value.items()))

    def decode(self, body: bytes) -> "dict[bytes, int]":
        tags = {}
        at = 0
        while at < len(body):
            card, end = body[at] >> 2, at + 2 + (body[at] & 3) * 3
            uid = body[at + 1 : end]
            if card >= cards.COUNT or end > len(body) or len(uid) not in UID_LENGTHS:
                raise ValueError("no such card")
            tags[uid] = card
            at = end
        return tags

    def learned(self, uid: bytes, card: int) -> "dict[bytes, int]":
        """The tags with this one in place of the card's old one."""
        tags = {old: owner for old, owner in self.value.items() if owner != card}
        tags[uid] = card
        return tags
