"""An ISO 14443-3A tag. Frames are tuples of bits in the order that they are sent."""

from enum import Enum, auto
from functools import lru_cache

WAKE_US = 5000
FORGET_US = 5000

Bits = tuple[int, ...]


@lru_cache(1024)
def to_bits(data: bytes) -> Bits:
    return tuple(byte >> bit & 1 for byte in data for bit in range(8))


@lru_cache(1024)
def to_bytes(bits: Bits) -> bytes:
    return bytes(sum(bit << at for at, bit in enumerate(bits[start : start + 8])) for start in range(0, len(bits), 8))


@lru_cache(1024)
def crc_a(data: bytes, preset: int = 0x6363) -> bytes:
    """Computes the checksum bit by bit from the polynomial, so that it checks the firmware's byte-wise form."""
    crc = preset
    for bit in to_bits(data):
        crc = crc >> 1 ^ (0x8408 if crc & 1 != bit else 0)
    return crc.to_bytes(2, "little")


class State(Enum):
    IDLE = auto()
    READY = auto()
    ACTIVE = auto()
    HALT = auto()


class Tag:
    def __init__(self, uid: bytes) -> None:
        if len(uid) not in (4, 7, 10):
            raise ValueError("a UID has 4, 7 or 10 bytes")
        self.uid = uid
        self.entered_us = 0.0
        self.wake_us: float | None = None  # If set, this overrides the wake-up time that all tags share.
        self.skips_every_second = False  # A badly placed card misses every second wake-up.
        self.renews_uid = False  # A phone takes a new UID at each power-up.
        self._calls = 0
        self.forget()

    def forget(self) -> None:
        self._state = self._resting = State.IDLE
        self._level = 0
        if self.renews_uid:
            self.uid = b"\x08" + ((int.from_bytes(self.uid[1:], "big") * 421 + 17) % 2**24).to_bytes(3, "big")

    def _part(self) -> tuple[bytes, bool]:
        """Returns this cascade level's four bytes and their check byte, and whether the UID goes on."""
        rest = self.uid[3 * self._level :]
        part = rest if len(rest) == 4 else b"\x88" + rest[:3]
        return part + bytes([part[0] ^ part[1] ^ part[2] ^ part[3]]), len(rest) > 4

    def answer(self, frame: Bits) -> Bits | None:
        data = to_bytes(frame)
        if self._state in (State.IDLE, State.HALT):
            return self._wake(data[0]) if len(frame) == 7 else None
        state, self._state = self._state, self._resting  # Any unexpected frame sends the tag back to rest.
        if state is State.ACTIVE:
            if data == b"\x50\x00" + crc_a(b"\x50\x00"):
                self._state = self._resting = State.HALT
            return None
        if len(frame) < 16 or data[0] != 0x93 + 2 * self._level:
            return None
        part, goes_on = self._part()
        if data[1] == 0x70:
            if data[2:] != part + crc_a(data[:2] + part):
                return None
            self._level += goes_on
            self._state = State.READY if goes_on else State.ACTIVE
            sak = bytes([0x04 if goes_on else 0x08 if len(self.uid) == 4 else 0x00])
            return to_bits(sak + crc_a(sak))
        if len(frame) != (data[1] >> 4) * 8 + (data[1] & 7):
            return None
        self._state = State.READY
        known = frame[16:]
        return to_bits(part)[len(known) :] if to_bits(part)[: len(known)] == known else None

    def _wake(self, command: int) -> Bits | None:
        if command != 0x52 and not (command == 0x26 and self._state is State.IDLE):
            return None
        self._calls += 1
        if self.skips_every_second and self._calls % 2:
            return None
        self._state = State.READY
        self._level = 0
        return to_bits(bytes([{4: 0x04, 7: 0x44, 10: 0x84}[len(self.uid)], 0]))
