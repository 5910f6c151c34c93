"""A whole simulated unit: the bench, and the firmware running on it."""

import functools
from collections.abc import Callable, Mapping
from types import TracebackType
from typing import Any

from tapbank.host_sim import profiles
from tapbank.host_sim.bench.buses import Bench, Restart
from tapbank.host_sim.bench.chips.tag import Tag
from tapbank.host_sim.bench.cpus.base import Cpu
from tapbank.host_sim.bench.cpus.cpython import CPython
from tapbank.host_sim.bench.cpus.micropython import MicroPython
from tapbank.host_sim.pictures import turned
from tapbank.host_sim.profiles import Profile, libraries
from tapbank.host_sim.storage import data, images
from tapbank.host_sim.view import View

RUNTIMES: dict[str, Callable[[Bench, Mapping[str, str]], Cpu]] = {"cpython": CPython, "micropython": MicroPython}


@functools.cache
def image_knowing(cards: str) -> bytes:
    """Returns the flash of a unit that has never played, and knows "all" cards, the "boxed" ones or "none"."""
    return images.make(data.with_cards_learned(data.KNOWN_CARDS[cards]).by_full_path())


def fresh_image(blank: bool = False) -> bytes:
    return image_knowing("none" if blank else "all")


class Simulator:
    """A simulated unit starts switched off. `modules` are sources to put beside the firmware, by module name.

    With `built`, the files of a build by path, unix MicroPython runs those from `main.py`, in place of the sources.
    """

    def __init__(
        self,
        image: bytes | None = None,
        runtime: str = "cpython",
        profile: Profile | None = None,
        modules: Mapping[str, str] | None = None,
        panel: str | None = None,
        built: Mapping[str, bytes] | None = None,
    ) -> None:
        profile = profile or profiles.load()
        self.bench = Bench(profile, image or fresh_image(), panel)
        self.parts = self.bench.parts
        self.stickers = data.stickers_for(data.MemoryFiles.in_image(self.bench.flash.image))
        self.restarts = 0
        self.after_step: Callable[[], None] | None = None
        self._runtime = RUNTIMES[runtime] if built is None else functools.partial(MicroPython, built=built)
        self._modules = {**libraries.modules_for(profile), **(modules or {})}
        self._cpu: Cpu | None = None
        self._stopped = False
        self._due_us = 0.0

    def __enter__(self) -> "Simulator":
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self.power_off()

    @property
    def powered(self) -> bool:
        return self._cpu is not None

    @property
    def stopped(self) -> bool:
        """Returns whether the power is on while the firmware has given up or could not start."""
        return self.powered and self._stopped

    @property
    def ms(self) -> float:
        return self.bench.clock.us / 1000

    def power_on(self) -> None:
        """Switches the unit on, and returns once the first screen is up."""
        if self._cpu is None:
            self._cpu = self._runtime(self.bench, self._modules)
            self._stopped = False
            self._run_while(lambda: False)
            self._due_us = self.bench.clock.us

    def power_off(self) -> None:
        if self._cpu is not None:
            self._cpu.close()
            self._cpu = None
            self.bench.lose_power()

    def _run_while(self, go_on: Callable[[], bool]) -> None:
        while self._cpu is not None:
            try:
                self._stopped = not self._cpu.run_while(go_on)
                return
            except Restart:
                self._restart(self._cpu)

    def _restart(self, cpu: Cpu) -> None:
        self.restarts += 1
        cpu.close()
        self.bench.restart()
        self._cpu = self._runtime(self.bench, self._modules)

    def wait(self, ms: float) -> None:
        """Lets time pass.

        The last step may run over and the next wait makes up for it, so short waits add up exactly.
        """
        clock = self.bench.clock
        self._due_us = end = self._due_us + ms * 1000

        def go_on() -> bool:
            if self.after_step:
                self.after_step()
            return clock.us < end

        if self.powered and not self._stopped and clock.us < end:
            self._run_while(go_on)
        clock.advance(max(0.0, end - clock.us))

    def _input(self) -> None:
        """Starts the next wait from now, so that an input lasts its full time from when it really began."""
        self._due_us = self.bench.clock.us

    def lying(self, uid: bytes) -> Tag | None:
        return next((tag for tag in self.parts.reader.tags if tag.uid == uid), None)

    def place(self, uid: bytes) -> None:
        self._input()
        if not self.lying(uid):
            self.parts.reader.place(Tag(uid))

    def lift(self, uid: bytes) -> None:
        self._input()
        if tag := self.lying(uid):
            self.parts.reader.lift(tag)

    def set_button(self, button: str, down: bool) -> None:
        self._input()
        self.bench.set_button(self.parts.profile.buttons[button], down)

    def probe(self, function: str, *values: Any) -> Any:
        assert self._cpu is not None
        try:
            return self._cpu.call(function, *values)
        except Restart:  # in a build the probe runs within the firmware's loop, so its fault is a crash
            self._restart(self._cpu)
            self._run_while(lambda: False)
            return None

    def supply(self, name: str, outcome: tuple[int, int]) -> None:
        """Decides the next outcome of that name in the game that is on, such as `roll`."""
        self.probe("supply", name, outcome)

    def options(self) -> list[tuple[str, int]]:
        """Returns each action that the open decision allows, with the input that takes it."""
        return [(action, given) for action, given in self.probe("read", "options")]

    def previews(self) -> dict[str, Any]:
        """Returns, for each game's id, what a new game would be played with."""
        return dict(self.probe("read", "previews"))

    def pixels(self) -> bytes:
        return self.parts.panel.pixels()

    def view(self) -> View | None:
        """Returns what the unit shows, or None while the firmware is not running."""
        seen = self.probe("read", "take") if self.powered and not self._stopped else None
        if seen is None:
            return None
        frame, lit = bytes.fromhex(seen["frame"]), self.pixels()
        return View.from_snapshot(seen, visible=lit == frame or lit == turned(frame))

    def entry(self, index: int) -> tuple[bytes, bytes, bytes] | None:
        found = self.probe("entry", index)
        return (bytes.fromhex(found[0]), bytes.fromhex(found[1]), bytes.fromhex(found[2])) if found else None
