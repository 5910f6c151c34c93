"""A game played on the simulator, kept as inputs for the emulator, each with the screen that it must lead to."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tapbank.host_sim import profiles
from tapbank.host_sim.bench.chips.flash import BLOCK, BLOCKS
from tapbank.host_sim.games.banking import players
from tapbank.host_sim.profiles import Profile, libraries
from tapbank.host_sim.script import parser, runner
from tapbank.host_sim.script.player import PRESS_MS, Player
from tapbank.host_sim.simulator import Simulator
from tapbank.host_sim.storage import data, images
from tapbank.tools.device import build, uf2

SEED = 1
PLAYERS = 4


@dataclass(frozen=True)
class Step:
    action: bytes | str | float  # a UID to tap, a button to press, or ms to wait
    screen: bytes
    saves: bool
    kind: str  # "deed page", "receipt", "button" or ""
    line: str = ""  # of the script


class Recorder(Player):
    def __init__(self, unit: Simulator) -> None:
        super().__init__(unit)
        self.steps: list[Step] = []
        self.line = ""
        self._busy = False

    def _mark(self) -> tuple[int, int] | None:
        game = self.view().game
        return (game.generation, game.entries) if game else None

    def _record(self, action: bytes | str | float, before: object, kind: str) -> None:
        saves = self._mark() != before
        kind = "receipt" if saves and kind != "button" else kind
        self.steps.append(Step(action, self.unit.pixels(), saves, kind, self.line))
        self._busy = False

    def tap(self, card: int | bytes) -> None:
        before, self._busy = self._mark(), True
        super().tap(card)
        opens_page = self.view().lines()[0][0].isdigit() and not self.view().refused
        self._record(self._uid(card), before, "deed page" if opens_page else "")

    def press(self, button: str, ms: float = PRESS_MS) -> None:
        before, self._busy = self._mark(), True
        super().press(button, ms)
        self._record(button, before, "button")

    def wait(self, ms: float) -> None:
        super().wait(ms)
        if not self._busy:
            self.steps.append(Step(ms, self.unit.pixels(), False, "", self.line))


def play(player: Player, script: str) -> None:
    runner.run(player, parser.parse(script.replace(";", "\n").encode(), "bench"), "bench")


def board_of(stock: Path) -> tuple[Profile, int]:
    """The profile that goes with a stock image, and the blocks in its file system."""
    image = uf2.parse(stock.read_bytes(), str(stock))
    return profiles.load(image.board.removeprefix("RPI_")), len(image.file_system) // BLOCK


def with_firmware(
    image: bytes | bytearray,
    extra: dict[str, bytes] | None = None,
    stock: Path | None = None,
    modules: Mapping[str, str] | None = None,
) -> bytes:
    """A file system with the built firmware and this simulated unit's data, for that stock image or else a Pico's."""
    profile, blocks = board_of(stock) if stock else (profiles.load(), BLOCKS)
    firmware = build.files({**libraries.modules_for(profile), **(modules or {})})
    return images.make(firmware | (extra or {}) | data.MemoryFiles.in_image(image).by_full_path(), blocks)


def whole_game(language: str) -> tuple[bytes, list[Step]]:
    """The flash at the lobby, and the steps from there to the winner."""
    with Simulator() as unit:
        unit.power_on()
        play(Player(unit), f"choose settings language {language}; wait 2s")
        start = bytes(unit.bench.flash.image)
        recorder = Recorder(unit)
        play(recorder, "choose rules auction 3 done")  # the emulator waits slowly
        players.play(recorder, PLAYERS, random.Random(SEED), lambda line: None)
    return start, recorder.steps
