"""The Pico's USB serial port, with the buffers of MicroPython's rp2 port."""

from collections import deque
from collections.abc import Callable

FIFO = 256  # This many bytes can wait for the host to read them.
_BYTE_US = 100
_WRITE_TIMEOUT_US = 500_000


class Usb:
    """The host calls `send` and `receive`."""

    def __init__(self, spend: Callable[[float], None], on_arrival: Callable[[], None]) -> None:
        self.unread: deque[int] = deque()
        self._written = bytearray()
        self._spend = spend
        self._on_arrival = on_arrival

    def send(self, data: bytes) -> None:
        self.unread.extend(data)
        self._on_arrival()

    def receive(self) -> bytes:
        data, self._written = bytes(self._written), bytearray()
        return data

    def reset(self) -> None:
        self.unread.clear()
        self._written.clear()

    def has_room(self) -> bool:
        return len(self._written) < FIFO

    def read(self) -> int:
        self._spend(_BYTE_US)
        return self.unread.popleft()

    def write(self, byte: int) -> None:
        """Queues a byte for the host. If the buffer is full, the processor waits and then drops the byte."""
        if self.has_room():
            self._written.append(byte)
            self._spend(_BYTE_US)
        else:
            self._spend(_WRITE_TIMEOUT_US)
