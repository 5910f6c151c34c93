"""MicroPython's `select`, for the USB serial port alone. The stream that a poll hands back is the bench's port."""

import bench

POLLIN = 1
POLLOUT = 4
_USB = 30  # The bench reports new bytes as an edge on this pin, which the real chip does not have.


class _Port:
    def readinto(self, into: bytearray) -> int:
        into[0] = bench.usb_read()
        return 1

    def write(self, data: bytes, start: int, count: int) -> int:
        for at in range(start, start + count):
            bench.usb_write(data[at])
        return count


class poll:
    def register(self, _stream: object, event: int) -> None:
        self._event = event
        self._ready = ((_Port(), event),)
        self._worth_asking = True  # each question crosses a pipe
        if event == POLLIN:
            bench.on_edge(_USB, self._arrived)

    def _arrived(self) -> None:
        self._worth_asking = True

    def ipoll(self, _timeout_ms: int) -> "tuple[tuple[_Port, int], ...]":
        if self._worth_asking and bench.usb_ready(self._event == POLLOUT):
            return self._ready
        self._worth_asking = self._event == POLLOUT
        return ()
