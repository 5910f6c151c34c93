"""The serial port of a unit that may be unplugged at any time."""

import contextlib

import serial

from tapbank.host_sim.errors import UserError
from tapbank.tools.device import ports

READ_S = 0.05


def _reworded(message: str) -> str:
    """For `tapbank web`, --port is the page's."""
    for old, new in (("eave out --port", "eave out the port"), ("--port", "--unit")):
        message = message.replace(old, new)
    return message


class Cable:
    """With no `name`, the Pico is looked for. `read` and `write` raise OSError once it is gone."""

    def __init__(self, name: str) -> None:
        try:
            self.name = name or ports.find()
            try:
                # Exclusive, since a request in the middle of another program's upload would spoil it.
                self._port = serial.serial_for_url(self.name, 115200, timeout=READ_S, write_timeout=1, exclusive=True)
            except OSError:
                raise UserError(ports.why_not(self.name)) from None
        except UserError as error:
            raise UserError(_reworded(str(error))) from None
        except Exception:  # pyserial lets through what its URL parser and termios raise
            raise UserError(f"{name} is not a serial port, nor an address like socket://127.0.0.1:4000.") from None

    def read(self) -> bytes:
        """Waits a moment for the first byte."""
        data = self._port.read(1)
        while data and len(data) < 4096 and (waiting := self._port.in_waiting):
            data += self._port.read(waiting)
        return data

    def write(self, data: bytes) -> None:
        self._port.write(data)

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._port.close()
