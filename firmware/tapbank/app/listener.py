"""Listens on the USB serial port. It is always in memory, so all else waits in `link` until a host asks.

A request is `#~` and a letter. Every other byte is read and dropped: a full buffer would keep Ctrl-C out.
"""

import select
import sys

from micropython import const

from tapbank.loader import OPTIONAL, Feature, drop_optional

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Any, Callable, Generator, Iterator

_REQUEST = const(0x237E)  # These are the bytes of "#~".
_NO_ROOM = b"\x15"  # This answers a request when the link does not fit. One byte can be written without waiting.
_LINK: "Feature[Callable[[Any, Any], Generator[bool, int, None]]]" = Feature("tapbank.app.link", "link")


def _step_link(loop: object, out: "Any", asked: int) -> bool:
    """This is a function of its own, since a generator's frame would keep a link in memory after it has given way."""
    try:
        if not OPTIONAL and _LINK.start_if_room(loop, out):
            next(OPTIONAL[1])
        if OPTIONAL:
            return bool(OPTIONAL[1].send(asked))
    except MemoryError:
        drop_optional()
    for stream, _ in out.ipoll(0):
        stream.write(_NO_ROOM, 0, 1)
    return False


def listen(loop: object) -> "Iterator[object]":
    """Each step reads one byte at most, and is true if there may be more to do at once."""
    port: "Any" = select.poll()
    port.register(sys.stdin.buffer, select.POLLIN)
    out: "Any" = select.poll()
    out.register(sys.stdout.buffer, select.POLLOUT)
    byte, heard = bytearray(1), 0
    while True:
        busy = asked = 0
        try:
            for stream, _ in port.ipoll(0):
                busy = stream.readinto(byte)
                asked = byte[0] if heard == _REQUEST else 0
                heard = (heard & 0xFF) << 8 | byte[0]
            if asked or OPTIONAL:
                busy |= _step_link(loop, out, asked)
        except Exception:  # The game matters more than the link, and the host will ask again.
            drop_optional()
        yield busy
