"""Plays a unit by script lines alone, and writes each line down, so that a replay takes the very same steps."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from tapbank.host_sim import profiles
from tapbank.host_sim.profiles import Profile
from tapbank.host_sim.script import grammar
from tapbank.host_sim.script.parser import Line
from tapbank.host_sim.script.player import PRESS_MS, READING_MS, TAP_MS, Player, Unmet
from tapbank.host_sim.simulator import Simulator
from tapbank.host_sim.view import View
from tapbank.host_sim.web import recording, rehearsal
from tapbank.host_sim.web.phrases import Step
from tapbank.host_sim.web.recording import Download, Recording

TICK_MS = 20


@dataclass(frozen=True)
class Kit:
    """What every unit on the table is made of. `flags` give `tapbank run` the same board and edition."""

    profile: Profile = field(default_factory=profiles.load)
    modules: Mapping[str, str] = field(default_factory=dict)
    flags: tuple[str, ...] = ()
    has_littlefs: bool = True

    def switched_on(self, image: bytes) -> Simulator:
        unit = Simulator(image, profile=self.profile, modules=self.modules)
        unit.power_on()
        return unit


def _press_line(button: str, ms: float) -> str:
    return f"press {button}" if ms == PRESS_MS else f"hold {button} {recording.duration(ms)}"


class Hands(Player):
    """`after_tick(ms)` is called whenever a little time has passed, also in the middle of a command."""

    def __init__(self, kit: Kit, image: bytes, after_tick: Callable[[float], None]) -> None:
        super().__init__(kit.switched_on(image))
        self.save_picture = lambda path: None  # a page can name no file on the host
        self.recording = Recording(image, kit.flags, as_backup=not kit.has_littlefs)
        self._kit = kit
        self._after_tick = after_tick
        self._steps: list[str] = []  # These are the presses and waits of the line that is running.

    def view(self) -> View:
        before = self.unit.ms
        try:
            return super().view()
        finally:
            if self.unit.ms != before:
                self._steps.append(f"wait {recording.duration(READING_MS)}")

    def press(self, button: str, ms: float = PRESS_MS) -> None:
        steps = [*self._steps, _press_line(button, ms)]
        super().press(button, ms)
        self._steps = steps

    def wait(self, ms: float) -> None:
        self._steps.append(f"wait {recording.duration(ms)}")
        for _ in self._ticks(ms):
            pass

    def _ticks(self, ms: float) -> Iterator[None]:
        while ms > 0:
            tick = min(ms, TICK_MS)
            self.unit.wait(tick)
            self._after_tick(tick)
            ms -= tick
            yield

    def idling(self, ms: float) -> Iterator[None]:
        """Lets time pass. Like `tapping` and `holding`, it yields at each tick, for its caller to keep the time."""
        self.recording.wait(ms)
        return self._ticks(ms)

    def idle(self, ms: float) -> None:
        for _ in self.idling(ms):
            pass

    def _step(self, text: str, before: View | None = None, button: str = "", held_ms: float = 0) -> Step:
        unit, after = self.unit, self.unit.view() if before else None
        return Step(text, self.recording.waited, unit.ms, recording.outcome(unit), before, after, button, held_ms)

    def do(self, line: Line) -> None:
        """Runs and records a line. A line that fails would stop a replay, so its steps so far are recorded instead."""
        self._steps, nothing_to_pick, before = [], self.nothing_to_pick, self.unit.view()
        try:
            line.run(self)
        except Unmet:
            self.nothing_to_pick = nothing_to_pick
            for text in (f"# Failed, and was passed over: {line.text}", *self._steps):
                self.recording.add(self._step(text))
            raise
        pressed = line.values if line.command in (grammar.PRESS, grammar.HOLD) else ()
        self.recording.add(self._step(line.text, before, *pressed))

    def tapping(self, line: Line) -> Iterator[None]:
        """Runs and records a `tap` line, with the steps of `Player.tap`."""
        before = self.unit.view()
        for move in (self.place, self.lift):
            move(line.values[0])
            yield from self._ticks(TAP_MS)
        self.recording.add(self._step(line.text, before))

    def holding(self, button: str, still_down: Callable[[float], bool]) -> Iterator[bool | None]:
        """Holds a button, with the steps of `Player.press`, for as long as `still_down(ms so far)` is true.

        It also yields True once, at the moment when a press would become a hold.
        """
        before = self.unit.view()
        self.unit.set_button(button, True)
        yield from self._ticks(PRESS_MS)
        yield True
        held = PRESS_MS
        while still_down(held):
            yield from self._ticks(TICK_MS)
            held += TICK_MS
        self.unit.set_button(button, False)
        yield from self._ticks(PRESS_MS)
        self.recording.add(self._step(_press_line(button, held), before, button, held))

    def _ending(self, unit: Simulator) -> tuple[list[str], list[str]]:
        """Returns the lines that check the game at the end of a script, and those that check the screen."""
        if unit.powered:
            view = unit.view()
            return (recording.expect_game(view.game), recording.expect_screen(view)) if view else ([], [])
        with self._kit.switched_on(bytes(unit.bench.flash.image)) as twin:
            view = twin.view()
        saved = recording.expect_game(view.game) if view else []
        return ["# The unit was off. This is what it had saved.", "power on", *saved], []

    def script(self, meanwhile: Callable[[], None] | None = None) -> Download:
        """Returns what was played as a script. That takes a replay, which calls `meanwhile` all the time."""
        if self.just_placed:  # the replay's first `expect` would wait for the card to be read
            self.idle(READING_MS)
        game, screen = self._ending(self.unit)

        def spare_unit() -> Simulator:
            unit = self._kit.switched_on(self.recording.image)
            unit.after_step = meanwhile
            return unit

        def ending(unit: Simulator) -> list[str] | None:
            own_game, own_screen = self._ending(unit)
            return [*game, *own_screen] if own_game == game else None

        steps = [*self.recording.steps, self._step("")]  # The last step has the time since the last input.
        lines = rehearsal.lines_for(steps, spare_unit, ending)
        return self.recording.script(lines or [*self.recording.as_played(), "", *game, *screen])
