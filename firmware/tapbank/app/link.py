"""Tells a host that watches what has changed. It only reads the game, and never waits for the host.

A reply is one line: a JSON `[name, value],` for each thing that is new, then `=` and the CRC-32 of those. Its frame
and `version` must stay as they are, so that any host can name a unit that it does not understand.

Its variables are local and its names are those of attributes, since MicroPython keeps every other name for good.
"""

import binascii
import json

from micropython import const

from tapbank import VERSION
from tapbank.app import games
from tapbank.loader import collect
from tapbank.store.archive import Archive
from tapbank.store.entries import state_before
from tapbank.ui import text
from tapbank.ui.screen import MOVING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.app.main_loop import MainLoop
    from tapbank.typed import Any, Generator, Iterator

_ALL = const(0x61)  # The letter "a" asks for everything.
_CHANGES = const(0x63)  # The letter "c" asks for what has changed since the last reply.
_BATCH = const(0x62)  # The letter "b" also asks for the latest batch of the archive that has not been sent.
_PART = const(128)
_BYTES_A_STEP = const(12)  # A tap waits for no more bytes than these.


def _changes(loop: "MainLoop", told: "dict[str, Any]", asked: int) -> "Iterator[tuple[str, object]]":
    """Yields what differs from `told`, which is what the host already has.

    The game may go on between two items, so they are all read before the first is yielded.
    """
    play, settings = loop.unit.play, loop.storage.settings.value
    head = play.journal.head.copy() if play else None
    now: "dict[str, Any]" = {"language": text.language, "moving": bool(loop.ui.traits & MOVING), "game": None}
    now["token_names"], now["announcement"] = text.token_names, loop.ui.screen.announcement
    if play and head:
        now = dict(play.details(), **now)  # Each detail goes alone, so that a debt does not bring the names along.
        now["game"] = play.journal.game, head.generation
        now["archived"] = head.oldest, head.archived
        now["state"], now["setup"] = head.state, head.setup
    play = None  # This name would keep a game in memory for as long as the host does not read.
    if asked == _ALL or not told:
        told.clear()
        yield "version", VERSION
        yield "restart", asked != _ALL
    if told.get("settings") != settings:
        told["settings"] = settings
        # The other games' previews are for their lobbies, which a scoreboard does not show.
        yield "preview", {game.id: game.preview(settings) for game in games.GAMES[:1] if game.preview}
    if told.get("game", 0) != now["game"]:
        told.clear()
        told["settings"], told["game"] = settings, now["game"]
        yield "game", now["game"]
    for name, value in now.items():
        old = told.get(name, told)
        if old != value:
            told[name] = value
            if name == "state" and head and head.tail and state_before(head.tail[-1], value) == old:
                value = None  # The last entry says as much, in far fewer bytes.
            if isinstance(value, bytes):  # Bytes go in parts, since a setup with glyphs is large.
                for at in range(0, len(value) or 1, _PART):
                    yield "more" if at else name, value[at : at + _PART].hex()
            else:
                yield name, value
    if head:
        sent, told["tail"] = told.get("tail", []), head.tail
        if sent != head.tail:
            same = 0
            while same < min(len(sent), len(head.tail)) and sent[same] == head.tail[same]:
                same += 1
            yield "tail", same
            for entry in head.tail[same:]:
                yield "entry", entry.hex()
        number = told["batch"] = min(told.get("batch", head.archived), head.archived)
        if asked == _BATCH and number > head.oldest:
            told["batch"] = number - 1
            # Not the game's own archive, which would put any damage that it finds on the screen.
            batch = Archive(loop.storage.files, now["game"][0], lambda _: None).read(head, number - 1)
            yield "batch", (number - 1, batch and batch[0].hex())
            collect()  # A whole file was read.
            for entry in batch[1] if batch else ():
                yield "read", entry.hex()


def _lines(changes: "Iterator[tuple[str, object]]") -> "Iterator[bytes]":
    """Yields a reply in pieces, so that it is never in memory as a whole."""
    crc = 0
    yield b"\n"
    for change in changes:
        piece = (json.dumps(change) + ",").encode()
        crc = binascii.crc32(piece, crc)
        yield piece
    yield ("=%d\n" % crc).encode()


def link(loop: "MainLoop", port: "Any") -> "Generator[bool, int, None]":
    """Each step is sent a request's letter or 0, and yields whether there is more to do at once."""
    told: "dict[str, Any]" = {}
    pieces: "Iterator[bytes] | None" = None
    piece, at, asked, answers, busy = b"", 0, 0, -1, False
    while True:
        asked = (yield busy) or asked
        busy = True
        if at < len(piece):
            # A write waits until all of it fits, and the port only tells whether one byte does.
            for _ in range(min(_BYTES_A_STEP, len(piece) - at)):
                busy = False
                for stream, _ in port.ipoll(0):
                    at += stream.write(piece, at, 1)
                    busy = True
                if not busy:
                    break
        elif pieces:
            piece, at = next(pieces), 0
            if piece[-1] == 10 and len(piece) > 1:  # This piece ends the line.
                pieces = None
        elif asked == _CHANGES and answers == loop.answers:
            piece, at, asked = b"\n=0\n", 0, 0  # The usual case allocates nothing.
        elif _ALL <= asked <= _CHANGES:
            pieces, answers, asked = _lines(_changes(loop, told, asked)), loop.answers, 0
        else:
            busy = False
