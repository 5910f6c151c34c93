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
from tapbank.host_sim.simulator import Simulator, image_knowing
from tapbank.host_sim.view import GameView, View
from tapbank.host_sim.web.phrases import Step

_STARTS = re.compile(rb"^# Starts from: (.*?)\r?$", re.MULTILINE)
_SAVED_FLASH = re.compile(r"(tapbank-[0-9a-f]{8})\.(flash|json)")
# A fresh unit knows these cards, has this name in a heading, and needs these flags.
_FRESH = (
    ("all", "a fresh unit", ()),
    ("boxed", "a unit with the boxed cards", ("--boxed",)),
    ("none", "a blank unit", ("--blank",)),
)


@dataclass(frozen=True)
class Download:
    name: str
    data: bytes


def start_name(image: bytes) -> str:
    return f"tapbank-{zlib.crc32(image):08x}"


def starting_image(script: bytes, known: bytes) -> bytes:
    """Returns the flash that a script's heading asks for. `known` is the only saved flash that the page can supply."""
    found = _STARTS.search(script[:2000])
    start = found[1].decode("latin-1") if found else ""
    if not (saved := _SAVED_FLASH.fullmatch(start)):
        return image_knowing(next((cards for cards, name, _ in _FRESH if name == start), "all"))
    if saved[1] != start_name(known):
        raise UserError(
            Saying("This script starts from {0}. Its first lines say how to replay it with --flash.", start)
        )
    return known


def duration(ms: float) -> str:
    """Writes a time for a script, never as a fraction of a second, which might not be read back as the same number."""
    return f"{ms / 1000:.0f}s" if ms % 1000 == 0 else f"{ms:.6f}".rstrip("0").rstrip(".") + "ms"


def waits(ms: float) -> list[str]:
    hours, rest = divmod(ms, LONGEST_WAIT_MS)
    return [f"wait {duration(part)}" for part in [LONGEST_WAIT_MS] * int(hours) + [rest] if part]


def outcome(unit: Simulator) -> int:
    """Returns a number that is equal for two units that are at the same point of a game, with the same luck ahead."""
    view, luck = unit.view(), unit.bench.random.getstate()
    if view is None:
        return hash(luck)
    game = (*expect_game(view.game), view.game and view.game.entries)
    return hash((luck, game, *view.menu, view.highlighted, view.amount, view.resting, view.language, view.token_names))


class Recording:
    """Collects the steps that were played. `flags` are what `tapbank run` needs for the same board and edition.

    A start that is not fresh is handed over as a flash file, or `as_backup` where the flash is not littlefs.
    """

    def __init__(self, image: bytes, flags: tuple[str, ...], as_backup: bool = False) -> None:
        self.image, self.as_backup = image, as_backup
        self.start_file = start_name(image) + (".json" if as_backup else ".flash")
        self._fresh = [(name, own) for cards, name, own in _FRESH if image == image_knowing(cards)]
        self.needs_flash = not self._fresh
        self._flags = flags
        self.steps: list[Step] = []
        self.waited = 0.0  # This many ms have passed since the last step.

    def wait(self, ms: float) -> None:
        self.waited += ms

    def add(self, step: Step) -> None:
        self.steps.append(step)
        self.waited = 0.0

    def as_played(self) -> list[str]:
        return [line for step in self.steps for line in (*waits(step.waited), step.text)] + waits(self.waited)

    def _heading(self, name: str) -> list[str]:
        start, flags = self._fresh[0] if self._fresh else (self.start_file, ("--flash", "replay.flash"))
        copying = f"tapbank restore {start} --flash" if self.as_backup else f"cp {start}"  # A run changes its flash.
        before = f"{copying} replay.flash && " if self.needs_flash else ""
        command = shlex.join(["tapbank", "run", *self._flags, *flags, name])
        return [
            f"# Played in the browser, on Tapbank {VERSION}.",
            f"# Starts from: {start}",
            f"# Replay: {before}{''.join(c if c.isprintable() else '?' for c in command)}",
        ]

    def script(self, lines: list[str]) -> Download:
        name = time.strftime("tapbank-%Y%m%d-%H%M%S.tap")
        return Download(name, "\n".join([*self._heading(name), "", *lines, ""]).encode())


def expect_screen(view: View) -> list[str]:
    pieces = (piece.strip() for line in view.lines() for piece in re.split('["“”]', line))
    return [f'expect screen "{piece}"' for piece in pieces if piece]


def expect_game(view: GameView | None) -> list[str]:
    if view is None:
        return ["expect lobby"]
    script = GAMES[view.id].script
    winners = " ".join(cards.TOKENS[token] for token in script.winners(view))
    return [f"expect winner {winners}" if winners else "expect playing", *script.expect_lines(view)]
