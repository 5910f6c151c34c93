"""A game played on the simulator, kept as inputs for the emulator, each with the screen that it must lead to."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from tapbank.host_sim import profiles
from tapbank.host_sim.bench.chips.flash import BLOCK, BLOCKS
from tapbank.host_sim.profiles import Profile, libraries
from tapbank.host_sim.script import parser, runner
from tapbank.host_sim.script.player import PRESS_MS, Player
from tapbank.host_sim.simulator import Simulator
from tapbank.host_sim.storage import data, images
from tapbank.tools.device import build, uf2


@dataclass(frozen=True)
class Step:
    action: bytes | str | float  # a UID to tap, a button to press, or ms to wait
    screen: bytes
    line: str = ""  # of the script
    answer: bytes = b""  # the first screen after an input, which differs from `screen` in an animation
    saves: bool = False
    moving: bool = False  # an animation goes on afterwards
    entry: str = ""  # of a menu, which this press chose
    held_ms: float = 0  # of a button that is held, rather than pressed


class Recorder(Player):
    def __init__(self, unit: Simulator) -> None:
        super().__init__(unit)
        self.steps: list[Step] = []
        self.line = ""
        self.before_input: Callable[[], None] | None = None
        self._busy = False

    def _mark(self) -> tuple[int, int, bytes] | None:
        game = self.view().game
        return (game.generation, game.entries, game.state) if game else None

    @contextlib.contextmanager
    def _recording(self, action: bytes | str, held_ms: float = 0) -> Iterator[None]:
        if self.before_input:
            self.before_input()
        unit, before, screens = self.unit, self._mark(), [self.unit.pixels()]
        entry = self.view().highlighted * (action == "ok")

        def note_answer() -> None:
            if unit.pixels() != screens[0]:
                screens.append(unit.pixels())
                unit.after_step = None

        self._busy, unit.after_step = True, note_answer
        yield
        self._busy, unit.after_step = False, None
        saves, moving = self._mark() != before, self.view().moving
        answer = screens[-1] if moving or isinstance(action, bytes) else unit.pixels()  # not a "Please wait"
        self.steps.append(Step(action, unit.pixels(), self.line, answer, saves, moving, entry, held_ms))

    def tap(self, card: int | bytes) -> None:
        with self._recording(self._uid(card)):
            super().tap(card)

    def press(self, button: str, ms: float = PRESS_MS) -> None:
        with self._recording(button, ms * (ms > PRESS_MS)):
            super().press(button, ms)

    def wait(self, ms: float) -> None:
        super().wait(ms)
        if not self._busy:
            self.steps.append(Step(ms, self.unit.pixels(), self.line, moving=self.view().moving))


def play(player: Player, script: str) -> None:
    runner.run(player, parser.parse_text(script, "bench"), "bench")


def board_of(stock: Path) -> tuple[Profile, int]:
    """The profile that goes with a stock image, and the blocks in its file system."""
    image = uf2.parse(stock.read_bytes(), str(stock))
    return profiles.load(image.board.removeprefix("RPI_")), len(image.file_system) // BLOCK


def with_firmware(
    image: bytes | bytearray,
    extra: dict[str, bytes] | None = None,
    stock: Path | None = None,
    modules: Mapping[str, str] | None = None,
    wiring: Profile | None = None,
) -> bytes:
    """A file system with the built firmware and this simulated unit's data, for that stock image or else a Pico's."""
    profile, blocks = board_of(stock) if stock else (profiles.load(), BLOCKS)
    firmware = build.files({**libraries.modules_for(wiring or profile), **(modules or {})})
    return images.make(firmware | (extra or {}) | data.MemoryFiles.in_image(image).by_full_path(), blocks)
