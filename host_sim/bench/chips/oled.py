"""The SSD1306, the SSD1309 and the SH1106, from their command sets to the pixels that a person sees."""

from tapbank.host_sim.bench.clock import Timepiece
from tapbank.host_sim.pictures import REVERSED_BITS

_INVERTED = bytes(255 - byte for byte in range(256))
_NOISE = bytes((at * 73 + 41) % 251 for at in range(132 * 8))
_SHARED_ARGUMENTS = {0x81: 1, 0xA8: 1, 0xAD: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1}


class Panel:
    """The glass is mounted as on the usual modules: A1 and C8 give an upright picture."""

    COLUMNS = 128
    ARGUMENTS = _SHARED_ARGUMENTS

    def __init__(self, clock: Timepiece) -> None:
        self._clock = clock
        self.address = 0x3C
        self.absent = False
        self.times_out = False  # a loose wire holds the clock low
        self.bus_bytes = 0
        self.changed_us = 0.0
        self.reset()

    def reset(self) -> None:
        # RAM starts as noise, so that any part that a driver fails to write shows.
        self._ram = bytearray(_NOISE[: self.COLUMNS * 8])
        self._page = self._column = 0
        self._command: list[int] = []
        self._expects_control = self._streams = self._is_data = False
        self._mirrored = self._upside_down = self._inverted = self._all_on = False
        self._start_line = self._offset = 0
        self.on = False
        self.powered = False
        self.contrast = 0x7F
        self.settings: dict[int, tuple[int, ...]] = {}  # Each command's last values are kept here.

    def start(self, address: int) -> bool:
        """Takes an I2C start and address, and returns whether the panel acknowledges them."""
        if self.absent or address != self.address:
            return False
        self.bus_bytes += 1
        self._expects_control = True
        return True

    def write(self, data: bytes) -> None:
        """Takes the next bytes of an I2C transfer."""
        for at, byte in enumerate(data):
            if self._expects_control:
                self.bus_bytes += 1
                self._expects_control = False
                self._streams = not byte & 0x80
                self._is_data = bool(byte & 0x40)
            elif self._streams:
                self.take(data[at:], self._is_data)
                return
            else:
                self._expects_control = True
                self.take(data[at : at + 1], self._is_data)

    def read(self) -> int:
        self.bus_bytes += 1
        return 0x03 if self.on else 0x43

    def take(self, data: bytes, is_data: bool) -> None:
        """Takes commands or data from either bus."""
        self.bus_bytes += len(data)
        if is_data and self._stays_in_page(len(data)):
            self._store_run(bytes(data))
        else:
            for byte in data:
                (self._store if is_data else self._hear)(byte)

    def _hear(self, byte: int) -> None:
        self._command.append(byte)
        if len(self._command) > self.ARGUMENTS.get(self._command[0], 0):
            command, self._command = self._command, []
            self.settings[command[0]] = tuple(command[1:])
            self._obey(*command)

    def _cell(self) -> int:
        return self._page * self.COLUMNS + (self._column if self._mirrored else self.COLUMNS - 1 - self._column)

    def _store(self, byte: int) -> None:
        if self._column < self.COLUMNS:
            cell = self._cell()
            if self._ram[cell] != byte:
                self._ram[cell] = byte
                self.changed_us = self._clock.us
        self._step()

    def _step(self) -> None:
        self._column += 1

    def _stays_in_page(self, length: int) -> bool:
        return 0 < length <= self.COLUMNS - self._column

    def _store_run(self, data: bytes) -> None:
        """Has the same effect as calling `_store` for each byte, but is quicker."""
        first = self._cell() if self._mirrored else self._cell() + 1 - len(data)
        cells, run = slice(first, first + len(data)), data if self._mirrored else data[::-1]
        if self._ram[cells] != run:
            self._ram[cells] = run
            self.changed_us = self._clock.us
        self._column += len(data) - 1
        self._step()

    def _obey(self, command: int, *values: int) -> None:
        if command <= 0x0F:
            self._column = self._column & 0xF0 | command
        elif command <= 0x1F:
            self._column = self._column & 0x0F | (command & 0xF) << 4
        elif 0xB0 <= command <= 0xB7:
            self._page = command & 7
        elif 0x40 <= command <= 0x7F:
            self._start_line = command & 0x3F
        elif command == 0x81:
            self.contrast = values[0]
        elif command == 0xD3:
            self._offset = values[0] & 0x3F
        elif command in (0xA0, 0xA1):
            self._mirrored = command == 0xA1
        elif command in (0xA4, 0xA5):
            self._all_on = command == 0xA5
        elif command in (0xA6, 0xA7):
            self._inverted = command == 0xA7
        elif command in (0xAE, 0xAF):
            self.on = command == 0xAF
            self.changed_us = self._clock.us
        elif 0xC0 <= command <= 0xCF:
            self._upside_down = bool(command & 8)

    def pixels(self) -> bytes:
        """Returns what is lit, as eight pages of 128 columns with the top row of a page in bit 0."""
        if self.absent or not (self.on and self.powered):
            return bytes(1024)
        margin = (self.COLUMNS - 128) // 2
        pages = [bytes(self._ram[at : at + 128]) for at in range(margin, len(self._ram), self.COLUMNS)]
        if shift := (self._start_line + self._offset) % 64:
            columns = [int.from_bytes(bytes(page[x] for page in pages) * 2, "little") >> shift for x in range(128)]
            pages = [bytes(column >> 8 * page & 0xFF for column in columns) for page in range(8)]
        picture = b"".join(pages) if self._upside_down else b"".join(reversed(pages)).translate(REVERSED_BITS)
        return b"\xff" * 1024 if self._all_on else picture.translate(_INVERTED) if self._inverted else picture


class Ssd1306(Panel):
    ARGUMENTS = _SHARED_ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1, 0x26: 6, 0x27: 6, 0x29: 5, 0x2A: 5, 0xA3: 2}
    _HORIZONTAL, _VERTICAL, _PAGE = range(3)

    def reset(self) -> None:
        super().reset()
        self._mode = self._PAGE
        self._columns, self._pages = (0, 127), (0, 7)

    def _obey(self, command: int, *values: int) -> None:
        if command == 0x8D:
            self.powered = bool(values[0] & 0x04)
        elif command == 0x20:
            self._mode = values[0] & 3
        elif command == 0x21:
            self._column = values[0] & 0x7F
            self._columns = self._column, values[1] & 0x7F
        elif command == 0x22:
            self._page = values[0] & 7
            self._pages = self._page, values[1] & 7
        elif self._mode == self._PAGE or not (command <= 0x1F or 0xB0 <= command <= 0xB7):
            super()._obey(command, *values)

    def _stays_in_page(self, length: int) -> bool:
        return self._mode == self._PAGE and super()._stays_in_page(length)

    def _step(self) -> None:
        last_column, last_page = self._column >= self._columns[1], self._page >= self._pages[1]
        if self._mode == self._PAGE:
            self._column = (self._column + 1) % 128
            return
        if self._mode == self._HORIZONTAL or last_page:
            self._column = self._columns[0] if last_column else self._column + 1
        if self._mode == self._VERTICAL or last_column:
            self._page = self._pages[0] if last_page else self._page + 1


class Ssd1309(Ssd1306):
    """The module has a converter of its own, so the chip has no charge pump, and no command for one."""

    ARGUMENTS = {code: count for code, count in Ssd1306.ARGUMENTS.items() if code not in (0x8D, 0xAD)} | {0xFD: 1}

    def reset(self) -> None:
        super().reset()
        self.powered = True

    def _obey(self, command: int, *values: int) -> None:
        if command != 0x8D:
            super()._obey(command, *values)


class Sh1106(Panel):
    """The SH1106 has 132 columns behind 128 of glass, only page addressing, and RAM that is read a byte at a time."""

    COLUMNS = 132

    def reset(self) -> None:
        super().reset()
        self.powered = True  # The chip's converter is on from reset.
        self._reads = 0

    def start(self, address: int) -> bool:
        self._reads = 0
        return super().start(address)

    def _obey(self, command: int, *values: int) -> None:
        if command == 0xAD:
            self.powered = bool(values[0] & 1)
        else:
            super()._obey(command, *values)

    def read(self) -> int:
        """Returns RAM only in the form that is proven on real panels: control byte C0, a dummy byte, and one byte."""
        status = super().read() & 0x40
        self._reads += 1
        if not self._is_data or self._streams or self._reads != 2 or self._column >= self.COLUMNS:
            return status
        return self._ram[self._cell()]


PANELS = {"ssd1306": Ssd1306, "ssd1309": Ssd1309, "sh1106": Sh1106}
