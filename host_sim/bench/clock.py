"""Simulated time, in microseconds."""

import heapq
from collections.abc import Callable
from typing import Protocol


class Timepiece(Protocol):
    """What the chip models need of a clock: the simulator's or the emulator's."""

    @property
    def us(self) -> float: ...


class Clock:
    def __init__(self) -> None:
        self.us = 0.0
        self._alarms: list[tuple[float, int, Callable[[], None]]] = []
        self._set = 0

    def after(self, us: float, action: Callable[[], None]) -> None:
        """Runs the action when its time comes, even in the middle of a bus transfer."""
        self._set += 1
        heapq.heappush(self._alarms, (self.us + us, self._set, action))

    def advance(self, us: float) -> None:
        end = self.us + us
        while self._alarms and self._alarms[0][0] <= end:
            due, _, action = heapq.heappop(self._alarms)
            self.us = max(self.us, due)  # an action may take time itself
            action()
        if end > self.us:
            self.us = end
