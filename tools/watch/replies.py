"""The requests and replies of the firmware's `app/link.py`."""

import json
import zlib
from typing import Any

# To a Pico that is at the REPL, each is a comment.
ALL, CHANGES, BATCH = b"#~a\r", b"#~c\r", b"#~b\r"
NO_ROOM = b"\x15"  # A unit that is short of memory answers with this byte alone.
_LONGEST = 200_000

Reply = list[tuple[str, Any]]


def _parse(line: bytes) -> Reply | None:
    body, equals, crc = line.rpartition(b"=")
    if not equals or crc != b"%d" % zlib.crc32(body):
        return None
    try:
        return [(str(name), value) for name, value in json.loads(b"[%s]" % body.removesuffix(b","))]
    except (ValueError, TypeError, RecursionError):
        return None


class Replies:
    """Splits what comes from the port into replies, and lines that are none."""

    def __init__(self) -> None:
        self.unfinished = bytearray()

    def feed(self, data: bytes) -> list[Reply | bytes]:
        self.unfinished += data
        if len(self.unfinished) > _LONGEST:
            self.unfinished += b"\n"
        elif b"\n" not in data:
            return []
        *lines, rest = bytes(self.unfinished).split(b"\n")
        self.unfinished = bytearray(rest)
        return [line if (reply := _parse(line)) is None else reply for line in map(bytes.strip, lines) if line]
