"""Listens on the USB serial port. It is always in memory, so all else waits in `link` until a host asks.

A request is `#~` and a letter. Every other byte is read and dropped: a full buffer would keep Ctrl-C out.
"""

import select
import sys

from micropython import const

from tapbank.loader import Feature

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator
    from typing import Any

    Link = Generator[bool, int, None]

_REQUEST = const(0x237E)  # "#~"


def listen(loop: object) -> "Iterator[object]":
    """Each step reads one byte at most, and is true if there may be more to do at once."""
    port: "Any" = select.poll()
    port.register(sys.stdin.buffer, select.POLLIN)
    byte, heard, link = bytearray(1), 0, None
    while True:
        busy = asked = 0
        try:
            for stream, _ in port.ipoll(0):
                busy = stream.readinto(byte)
                asked = byte[0] if heard == _REQUEST else 0
                heard = (heard & 0xFF) << 8 | byte[0]
            if asked and not link:
                # Declared here, since until now the declaration too would take heap.
                feature: "Feature[Callable[[Any], Link]]" = Feature("tapbank.app.link", "link")
                link = feature.keep()(loop)
                next(link)
            if link:
                busy |= link.send(asked)
        except Exception:  # Memory may have run out. The game matters more, and the host will ask again.
            link = None
        yield busy
