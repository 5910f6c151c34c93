"""MicroPython's `framebuf` for CPython, as far as the firmware uses it. A test compares it with the real one."""

MONO_VLSB = 0


class FrameBuffer:
    def __init__(self, buffer: bytearray, width: int, height: int, _format: int) -> None:
        self._buffer = buffer
        self._width = width
        self._height = height

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        left, right = max(0, x), min(self._width, x + width)
        top, bottom = max(0, y), min(self._height, y + height)
        if top >= bottom:
            return
        rows = (1 << bottom) - (1 << top)
        buffer = self._buffer
        for page in range(top // 8, (bottom + 7) // 8):
            mask = rows >> 8 * page & 0xFF
            for at in range(page * self._width + left, page * self._width + right):
                buffer[at] = buffer[at] | mask if colour else buffer[at] & ~mask

    def fill(self, colour: int) -> None:
        self.fill_rect(0, 0, self._width, self._height, colour)

    def pixel(self, x: int, y: int, colour: int) -> None:
        self.fill_rect(x, y, 1, 1, colour)

    def hline(self, x: int, y: int, width: int, colour: int) -> None:
        self.fill_rect(x, y, width, 1, colour)

    def vline(self, x: int, y: int, height: int, colour: int) -> None:
        self.fill_rect(x, y, 1, height, colour)

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.hline(x, y, width, colour)
        self.hline(x, y + height - 1, width, colour)
        self.vline(x, y, height, colour)
        self.vline(x + width - 1, y, height, colour)

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        across, down = x2 - x1, y2 - y1
        steps = max(abs(across), abs(down), 1)

        def along(distance: int, step: int) -> int:
            rounded = (2 * abs(distance) * step + steps) // (2 * steps)
            return rounded if distance > 0 else -rounded

        for step in range(steps + 1):
            self.pixel(x1 + along(across, step), y1 + along(down, step), colour)
