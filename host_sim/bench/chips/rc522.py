"""The MFRC522 at its SPI pins, with the tags in its field. Time passes only by the clock that it is given."""

import random
from collections import deque

from tapbank.host_sim.bench.chips import tag as tags
from tapbank.host_sim.bench.chips.tag import Bits, Tag
from tapbank.host_sim.bench.clock import Timepiece

COMMAND, COM_IRQ, DIV_IRQ, ERROR, FIFO_DATA, FIFO_LEVEL = 0x01, 0x04, 0x05, 0x06, 0x09, 0x0A
CONTROL, BIT_FRAMING, COLL, MODE, TX_MODE, RX_MODE, TX_CONTROL, TX_ASK = 0x0C, 0x0D, 0x0E, 0x11, 0x12, 0x13, 0x14, 0x15
CRC_HIGH, CRC_LOW, T_MODE, T_PRESCALER, T_RELOAD_HIGH, T_RELOAD_LOW, VERSION = 0x21, 0x22, 0x2A, 0x2B, 0x2C, 0x2D, 0x37
CALC_CRC, TRANSMIT, TRANSCEIVE, NO_CHANGE, SOFT_RESET = 0x3, 0x4, 0xC, 0x7, 0xF
POWER_DOWN, RECEIVER_OFF = 0x10, 0x20
TX_IRQ, RX_IRQ, IDLE_IRQ, ERR_IRQ, TIMER_IRQ = 0x40, 0x20, 0x10, 0x02, 0x01
OVERFLOW, COLLISION, CRC_ERROR, PARITY_ERROR = 0x10, 0x08, 0x04, 0x02

AFTER_RESET = {COMMAND: 0x20, 0x02: 0x80, COM_IRQ: 0x14, 0x07: 0x21, 0x0B: 0x08, CONTROL: 0x10, COLL: 0xA0, MODE: 0x3F}
AFTER_RESET |= {TX_CONTROL: 0x80, 0x16: 0x10, 0x17: 0x84, 0x18: 0x84, CRC_HIGH: 0xFF, CRC_LOW: 0xFF, 0x26: 0x48}
RF_CONFIG = 0x26
BIT_US = 9.44
TURNAROUND_US = 90
OSCILLATOR_US = 1000  # This is an assumption, since the datasheet leaves the time to the crystal.


def _air_us(bits: int) -> float:
    return (bits + bits // 8 + 2) * BIT_US  # A frame also has parity bits, a start and an end.


class Rc522:
    def __init__(self, clock: Timepiece) -> None:
        self._clock = clock
        self.tags: list[Tag] = []
        self.version = 0x92
        self.oscillator_us: float = OSCILLATOR_US
        self.absent = False
        self.floating = 0x00  # MISO reads this value when there is no chip.
        self.hung = False  # A hung chip finishes no command until it is reset.
        self.deaf = False  # A deaf chip looks healthy, but hears nothing until it is reset.
        self.wake_us: float = tags.WAKE_US  # The field must be on this long before a tag answers.
        self.noise = 0.0  # This share of the replies is garbled.
        # These are values of the gain's three bits. No sticker is heard below the first, and errors start at the
        # second.
        self.stickers_from_gain, self.errors_from_gain = 0, 8
        self._chance = random.Random(0)
        self.accesses = 0
        self.resets = 0
        self._field_total = 0.0
        self._field_since: float | None = None
        self._field_off_at = 0.0
        self._rst = True
        self._selected = False
        self._address: int | None = None
        self._starts_at = 0.0
        self.reset()

    def reset(self) -> None:
        self._registers = bytearray(64)
        for register, value in AFTER_RESET.items():
            self._registers[register] = value
        self._fifo: deque[int] = deque()
        self._sent_at: float | None = None
        self._timer_at: float | None = None
        self._reply: tuple[float, list[tuple[Tag, Bits]]] | None = None
        self._update_field()

    def set_rst(self, high: bool) -> None:
        if high == self._rst:
            return
        self._rst = high
        self.reset()
        if high and not self.absent:
            self.resets += 1
            self.hung = self.deaf = False
            self._starts_at = self._clock.us + self.oscillator_us

    @property
    def gain(self) -> int:
        return self._registers[RF_CONFIG] >> 4 & 7

    def set_cs(self, high: bool) -> None:
        self._selected = not high
        self._address = None

    def place(self, tag: Tag) -> None:
        tag.forget()
        tag.entered_us = self._clock.us
        self.tags.append(tag)

    def lift(self, tag: Tag) -> None:
        self._catch_up()
        self.tags.remove(tag)

    def field_us(self) -> float:
        """Returns how long the field has been on, in all."""
        return self._field_total + (0 if self._field_since is None else self._clock.us - self._field_since)

    def _update_field(self) -> None:
        now = self._clock.us
        on = self._registers[TX_CONTROL] & 3 and not self._registers[COMMAND] & POWER_DOWN
        if on and self._field_since is None:
            self._field_since = now
            if now - self._field_off_at >= tags.FORGET_US:
                for tag in self.tags:
                    tag.forget()
        elif not on and self._field_since is not None:
            self._field_total += now - self._field_since
            self._field_since = None
            self._field_off_at = now

    def transfer(self, data: bytes) -> list[int]:
        """Takes bytes on MOSI, and returns as many from MISO."""
        if self.absent or not self._selected or not self._rst:
            return [self.floating] * len(data)
        answer = []
        for byte in data:
            address, out = self._address, 0
            if address is None:
                self._address = byte
                self.accesses += 1
                if self._sent_at is not None or self._timer_at is not None or self._reply is not None:
                    self._catch_up()
            elif address & 0x80:
                self._address = byte | 0x80
                out = self._read(address >> 1 & 0x3F)
            elif self._clock.us >= self._starts_at:
                self._write(address >> 1 & 0x3F, byte)
            answer.append(out)
        return answer

    def _read(self, register: int) -> int:
        if register == FIFO_DATA:
            return self._fifo.popleft() if self._fifo else 0
        if register == FIFO_LEVEL:
            return len(self._fifo)
        if register == VERSION:
            return self.version
        if register == COMMAND and self._clock.us < self._starts_at:
            return self._registers[COMMAND] | POWER_DOWN
        return self._registers[register]

    def _write(self, register: int, value: int) -> None:
        registers = self._registers
        if register == COMMAND:
            self._command(value)
        elif register in (COM_IRQ, DIV_IRQ):
            registers[register] = registers[register] | value & 0x7F if value & 0x80 else registers[register] & ~value
        elif register == FIFO_DATA:
            self._push(value)
        elif register == FIFO_LEVEL:
            if value & 0x80:
                self._fifo.clear()
                registers[ERROR] &= ~OVERFLOW
        elif register not in (ERROR, CONTROL, VERSION):
            registers[register] = value
            if register == TX_CONTROL:
                self._update_field()
            elif register == BIT_FRAMING and value & 0x80 and registers[COMMAND] & 0x1F == TRANSCEIVE:
                self._send()

    def _push(self, byte: int) -> None:
        if len(self._fifo) < 64:
            self._fifo.append(byte)
        else:
            self._registers[ERROR] |= OVERFLOW

    def _command(self, value: int) -> None:
        registers = self._registers
        if registers[COMMAND] & ~value & POWER_DOWN:
            self._starts_at = self._clock.us + self.oscillator_us
        command = value & 0xF
        registers[COMMAND] = value & 0x30 | (registers[COMMAND] & 0xF if command == NO_CHANGE else command)
        self._update_field()
        if command == NO_CHANGE:
            return
        self._sent_at = self._reply = None
        if command == SOFT_RESET:
            self.reset()
            self.hung = self.deaf = False
        elif command == CALC_CRC and not self.hung:
            registers[CRC_LOW], registers[CRC_HIGH] = self._crc(bytes(self._fifo))
            self._fifo.clear()
            registers[DIV_IRQ] |= 0x04
        elif command == TRANSMIT or (command == TRANSCEIVE and registers[BIT_FRAMING] & 0x80):
            self._send()

    def _crc(self, data: bytes) -> bytes:
        return tags.crc_a(data, (0x0000, 0x6363, 0xA671, 0xFFFF)[self._registers[MODE] & 3])

    def _send(self) -> None:
        registers, now = self._registers, self._clock.us
        if self.hung or not self._fifo:
            return
        data = bytes(self._fifo)
        self._fifo.clear()
        last_bits = registers[BIT_FRAMING] & 7
        if registers[TX_MODE] & 0x80:
            data += self._crc(data)
        length = len(data) * 8 - (8 - last_bits if last_bits else 0)
        registers[ERROR] &= OVERFLOW
        self._sent_at = now + _air_us(length)
        self._timer_at = self._reply = None
        if registers[T_MODE] & 0x80:
            prescaler = (registers[T_MODE] & 0xF) << 8 | registers[T_PRESCALER]
            reload = registers[T_RELOAD_HIGH] << 8 | registers[T_RELOAD_LOW]
            self._timer_at = self._sent_at + (2 * prescaler + 1) * (reload + 1) / 13.56
        if not self.tags or self._field_since is None or not registers[TX_ASK] & 0x40:
            return
        frame = tags.to_bits(data)[:length]
        since = self._field_since
        awake = [tag for tag in self.tags if now - max(tag.entered_us, since) >= (tag.wake_us or self.wake_us)]
        answers = [(tag, bits) for tag in awake if (bits := tag.answer(frame))]
        answers = [(tag, bits) for tag, bits in answers if len(tag.uid) == 4 or self.gain >= self.stickers_from_gain]
        if answers and not self.deaf and registers[COMMAND] & 0x2F == TRANSCEIVE:
            starts_at = self._sent_at + TURNAROUND_US
            self._reply = starts_at + _air_us(max(len(bits) for _, bits in answers)), answers
            if self._timer_at is not None and self._timer_at > starts_at + 5 * BIT_US:
                self._timer_at = None  # the fifth bit stops the timer

    def _catch_up(self) -> None:
        registers, now = self._registers, self._clock.us
        if self._sent_at is not None and now >= self._sent_at:
            self._sent_at = None
            registers[COM_IRQ] |= TX_IRQ
            if registers[COMMAND] & 0xF == TRANSMIT:
                registers[COMMAND] &= 0xF0
                registers[COM_IRQ] |= IDLE_IRQ
        if self._timer_at is not None and now >= self._timer_at:
            self._timer_at = None
            registers[COM_IRQ] |= TIMER_IRQ
        if self._reply is not None and now >= self._reply[0]:
            answers, self._reply = self._reply[1], None
            self._receive(answers)

    def _receive(self, answers: list[tuple[Tag, Bits]]) -> None:
        registers = self._registers
        align = registers[BIT_FRAMING] >> 4 & 7
        bits = list(answers[0][1])
        errors = 0
        registers[COLL] = registers[COLL] & 0x80 | 0x20
        if any(tag not in self.tags for tag, _ in answers) or self._field_since is None:
            bits, errors = bits[: len(bits) // 2], PARITY_ERROR  # The tag was pulled away while it answered.
        elif self._chance.random() < self.noise + 0.3 * (self.gain >= self.errors_from_gain):
            bits[self._chance.randrange(len(bits))] ^= 1
            errors = self._chance.choice((PARITY_ERROR, PARITY_ERROR, PARITY_ERROR | COLLISION))
        for at in range(len(bits) if len(answers) > 1 else 0):
            if any(other[at : at + 1] != (bits[at],) for _, other in answers):
                bits[at] = 1
                if not errors & COLLISION:
                    registers[COLL] = registers[COLL] & 0x80 | (align + at + 1) & 0x1F
                errors |= COLLISION
        data = tags.to_bytes((0,) * align + tuple(bits))
        if registers[RX_MODE] & 0x80:
            errors |= CRC_ERROR if data[-2:] != self._crc(data[:-2]) else 0
            data = data[:-2]
        for byte in data:
            self._push(byte)
        registers[CONTROL] = 0x10 | (align + len(bits)) % 8
        registers[ERROR] |= errors
        registers[COM_IRQ] |= RX_IRQ | (ERR_IRQ if errors else 0)
