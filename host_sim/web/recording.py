"""What was played, as a script that `tapbank run` replays to the same state."""

import re
import shlex
import time
import zlib
from dataclasses import dataclass

from tapbank import VERSION, cards
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.games.registry import GAMES
from tapbank.host_sim.language import Saying
from tapbank.host_sim.script.words import LONGEST_WAIT_MS
from tapbank.host_sim.simulator import fresh_image
from tapbank.host_sim.view import GameView, View

_STARTS = re.compile(rb"^# Starts from: (a blank unit|tapbank-[0-9a-f]{8}\.flash)\r?$", re.MULTILINE)
_BLANK = "a blank unit"


@dataclass(frozen=True)
class Download:
    name: str
    data: bytes


def flash_name(image: bytes) -> str:
    return f"tapbank-{zlib.crc32(image):08x}.flash"


def starting_image(script: bytes, known: bytes) -> bytes:
    """Returns the flash that a script's heading asks for. `known` is the only saved flash that the page can supply."""
    found = _STARTS.search(script[:2000])
    start = found[1].decode() if found else ""
    if start in ("", _BLANK):
        return fresh_image(bool(start))
    if start != flash_name(known):
        raise UserError(
            Saying("This script starts from {0}. To play it here, give a copy of that file to --flash.", start)
        )
    return known


def duration(ms: float) -> str:
    """Writes a time for a script, never as a fraction of a second, which might not be read back as the same number."""
    return f"{ms / 1000:.0f}s" if ms % 1000 == 0 else f"{ms:.6f}".rstrip("0").rstrip(".") + "ms"


class Recording:
    """Collects the lines that were played. `flags` are what `tapbank run` needs for the same board and edition."""

    def __init__(self, image: bytes, flags: tuple[str, ...]) -> None:
        self.image = image
        self.needs_flash = image not in (fresh_image(), fresh_image(True))
        self._flags = flags
        self._lines: list[str] = []
        self._waited = 0.0

    def wait(self, ms: float) -> None:
        self._waited += ms

    def add(self, line: str) -> None:
        self._lines += [*self._waits(), line]
        self._waited = 0.0

    def _waits(self) -> list[str]:
        hours, rest = divmod(self._waited, LONGEST_WAIT_MS)
        return [f"wait {duration(ms)}" for ms in [LONGEST_WAIT_MS] * int(hours) + [rest] if ms]

    def _heading(self, name: str) -> list[str]:
        start, flags, before = "a fresh unit", list(self._flags), ""
        if self.needs_flash:
            start = flash_name(self.image)
            before = f"cp {start} replay.flash && "  # a run changes its flash
            flags += ["--flash", "replay.flash"]
        elif self.image == fresh_image(True):
            start = _BLANK
            flags.append("--blank")
        command = "".join(c if c.isprintable() else "?" for c in shlex.join(["tapbank", "run", *flags, name]))
        return [
            f"# Played in the browser, on Tapbank {VERSION}.",
            f"# Starts from: {start}",
            f"# Replay: {before}{command}",
        ]

    def script(self, ending: list[str]) -> Download:
        name = time.strftime("tapbank-%Y%m%d-%H%M%S.tap")
        lines = [*self._heading(name), "", *self._lines, *self._waits(), "", *ending, ""]
        return Download(name, "\n".join(lines).encode())


def expect_screen(view: View) -> list[str]:
    pieces = (piece.strip() for line in view.lines() for piece in re.split('["“”]', line))
    return [f'expect screen "{piece}"' for piece in pieces if piece]


def expect_game(view: GameView | None) -> list[str]:
    if view is None:
        return ["expect lobby"]
    script = GAMES[view.id].script
    winners = " ".join(cards.TOKENS[token] for token in script.winners(view))
    return [f"expect winner {winners}" if winners else "expect playing", *script.expect_lines(view)]
