"""Finding, selecting and halting ISO 14443-3A tags. Only a new tag allocates."""

from micropython import const

from tapbank.drivers.mfrc522 import ANSWERED, COLLIDED, FIFO, GARBLED, STUCK
from tapbank.loops import crc_a

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.drivers.mfrc522 import Mfrc522

REQUEST = FIFO + b"\x26"
WAKE_UP = FIFO + b"\x52"
_HALT = FIFO + b"\x50\x00\x57\xcd"
_ANTICOLLISION = (FIFO + b"\x93\x20", FIFO + b"\x95\x20", FIFO + b"\x97\x20")
_SELECT = FIFO + b"\0\x70" + bytes(7)  # `read` fills in the level, a part of the UID and the checksum.
_UID_GOES_ON = const(0x04)

# Each exchange is on the air for this long, until the answer has ended.
_REQUEST_US = const(350)
_ANTICOLLISION_US = const(680)
_SELECT_US = const(1100)
_HALT_US = const(700)


class Tag:
    def __init__(self) -> None:
        self.uid = b""
        self.selects: "list[bytearray]" = []
        self.missed_at: "int | None" = None


class Radio:
    def __init__(self, chip: "Mfrc522") -> None:
        self._chip = chip
        self._part = bytearray(6)
        self._sak = bytearray(4)
        self.outcome = ANSWERED

    def call(self) -> bool:
        """Sends the loaded REQUEST or WAKE_UP. Several tags may answer at once, so any answer will do."""
        self.outcome = self._chip.exchange(7, _REQUEST_US)
        return self.outcome == ANSWERED

    def _ask(self, frame: "bytes | bytearray", air_us: int, addresses: bytes, into: bytearray) -> bool:
        chip = self._chip
        chip.load(frame)
        outcome = chip.exchange(0, air_us)
        self.outcome = chip.collect(addresses, into) if outcome == ANSWERED else outcome
        return self.outcome == ANSWERED

    def _select(self, frame: bytearray) -> bool:
        sak = self._sak
        return self._ask(frame, _SELECT_US, b"\x92\x92\x92\x00", sak) and crc_a(sak, 1, 4) == 0

    def read(self) -> "Tag | None":
        """Returns the single tag that answered `call`, or None with the reason in `outcome`."""
        tag = Tag()
        part = self._part
        for frame in _ANTICOLLISION:
            if not self._ask(frame, _ANTICOLLISION_US, b"\x92\x92\x92\x92\x92\x00", part):
                return None
            if part[1] ^ part[2] ^ part[3] ^ part[4] != part[5]:
                break
            select = bytearray(_SELECT)
            select[1], select[3:8] = frame[1], part[1:]
            crc = crc_a(select, 1, 8)
            select[8] = crc & 0xFF
            select[9] = crc >> 8
            if not self._select(select):
                if self.outcome == COLLIDED:  # only one tag answers to its name, so this is noise
                    self.outcome = GARBLED
                return None
            tag.selects.append(select)
            # SAK decides, because a true 4-byte UID may start with the filler 88.
            if not self._sak[1] & _UID_GOES_ON:
                tag.uid += bytes(part[1:5])
                return tag
            tag.uid += bytes(part[2:5])
        self.outcome = GARBLED
        return None

    def halt(self, tag: Tag) -> bool:
        """Halts a known tag, and returns whether it had answered `call`. Other tags go back to waiting."""
        selects = tag.selects
        level = 0
        while level < len(selects) and self._select(selects[level]):
            level += 1
        if self.outcome != STUCK:
            self._chip.load(_HALT)
            self._chip.exchange(0, _HALT_US)
        return level == len(selects)
