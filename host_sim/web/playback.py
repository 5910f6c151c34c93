"""An uploaded script, played a line at a time on a unit of its own."""

from typing import Any

from tapbank.host_sim.language import Saying, translated
from tapbank.host_sim.script import grammar
from tapbank.host_sim.script.parser import Line
from tapbank.host_sim.script.player import Unmet
from tapbank.host_sim.web.hands import TICK_MS, Hands

_WATCHED_MS = 1500  # A line is shown in real time for this long, and the rest of a wait or hold goes at full speed.
_LINES_AROUND = 3


class Playback:
    def __init__(self, name: str, lines: list[Line], hands: Hands) -> None:
        self.hands = hands
        self._name = name
        self._lines = lines
        self._at = 0
        self._mode = "pause"
        self._failure = ""
        self._failures = 0
        self._still_to_wait: float | None = None
        self._line_began = 0.0

    @property
    def ended(self) -> bool:
        return self._at == len(self._lines)

    @property
    def running(self) -> bool:
        return self._mode != "pause"

    @property
    def hurried(self) -> bool:
        return self._mode == "finish" or (self.running and self.hands.unit.ms - self._line_began > _WATCHED_MS)

    @property
    def cuts_power_next(self) -> bool:
        return not self.ended and self._lines[self._at].text.lower().split() == ["power", "off"]

    def control(self, mode: str) -> None:
        """Sets the mode, which is `step`, `play`, `finish` or `pause`."""
        if mode != "pause":
            self._failure = ""
        self._mode = "pause" if self.ended else mode

    def advance(self) -> None:
        """Runs a line, or a moment of a `wait`, so that a pause need not wait for its end."""
        line, unit = self._lines[self._at], self.hands.unit
        restarts = unit.restarts
        if self._still_to_wait is None:
            self._line_began = unit.ms
        try:
            if line.command is grammar.WAIT:
                self._wait(line.values[0])
            else:
                self.hands.do(line)
            if unit.restarts != restarts:
                raise Unmet("no crash", "\n".join(unit.bench.console[-3:]))
        except Unmet as unmet:
            self._failure = Saying("Line {0}: expected {1}, found {2}", line.number, unmet.expected, unmet.found)
            self._failures += 1
            self._mode = "pause"
        if self._still_to_wait is None:
            self._at += 1
            if self._mode == "step" or self.ended:
                self._mode = "pause"

    def _wait(self, whole: float) -> None:
        left = whole if self._still_to_wait is None else self._still_to_wait
        moment = min(left, 50 * TICK_MS if self.hurried else TICK_MS)
        self.hands.idle(moment)
        self._still_to_wait = left - moment or None

    def report(self, language: str = "en") -> dict[str, Any]:
        first = max(0, min(self._at - _LINES_AROUND, len(self._lines) - 2 * _LINES_AROUND - 1))
        shown = enumerate(self._lines[first : first + 2 * _LINES_AROUND + 1], first)
        return {
            "name": self._name,
            "done": self._at,
            "count": len(self._lines),
            "running": self.running,
            "failure": translated(self._failure, language),
            "failures": self._failures,
            "lines": [{"index": index, "number": line.number, "text": line.text} for index, line in shown],
        }
