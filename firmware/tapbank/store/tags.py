"""The learned tags. They stay packed as in the flash, since a dict from UID to card would take six times the heap."""

from tapbank.inputs import STRANGER
from tapbank.store.pair import Pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.store.files import Files

UID_LENGTHS = (4, 7, 10)
MOST_OF_A_CARD = 3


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


def pack_tags(cards: "dict[bytes, int]") -> bytes:
    # Two bytes hold the card and the UID's length, which keeps 53 stickers inside littlefs's cheap 512 bytes.
    learned = sorted([(card, uid) for uid, card in cards.items()])
    return b"".join([(card << 2 | len(uid) // 3).to_bytes(2, "little") + uid for card, uid in learned])


class Tags(Pair[bytes]):
    mirrored = True

    def __init__(self, files: "Files") -> None:
        super().__init__(files, "cards", b"")

    def encode(self, value: bytes) -> bytes:
        return value

    def decode(self, body: bytes) -> bytes:
        _read(body, 2)
        return body

    def upgrade(self, body: bytes) -> bytes:
        return pack_tags(_read(body, 1))

    def cards(self) -> "dict[bytes, int]":
        """Returns a new dict of each learned UID's card."""
        return _read(self.value, 2)

    def known(self) -> "list[int]":
        """Returns the card of each tag. Unlike `cards`, this takes little heap."""
        body, at, found = self.value, 0, []
        while at < len(body):
            found.append(body[at + 1] << 6 | body[at] >> 2)
            at += 3 + (body[at] & 3) * 3
        return found

    def card_of(self, uid: bytes) -> int:
        """Returns the UID's card, or STRANGER. This allocates nothing."""
        body, at = self.value, 2
        found = body.find(uid, at)
        while found >= 0:  # The same bytes may also stand inside another UID, or across two.
            size = 1 + (body[at - 2] & 3) * 3
            if at == found and size == len(uid):
                return body[at - 1] << 6 | body[at - 2] >> 2
            at += size + 2
            if at > found:
                found = body.find(uid, at)
        return STRANGER

    def learned(self, uid: bytes, card: int, is_extra: bool = False) -> bytes:
        """Returns the packed tags with `uid` in place of the card's old tags, or if it `is_extra` beside them."""
        tags = {old: owner for old, owner in self.cards().items() if owner != card or is_extra}
        tags[uid] = card
        return pack_tags(tags)
