"""A processor runs the firmware. Each start gets a new processor, so nothing survives but the flash."""

from collections.abc import Callable
from typing import Any, Protocol


class Cpu(Protocol):
    def run_while(self, go_on: Callable[[], bool]) -> bool:
        """Takes at least one step of the firmware. Returns False once the firmware has stopped. May raise Restart."""

    def call(self, function: str, *values: Any) -> Any:
        """Calls a function of `onboard/probe.py`."""

    def close(self) -> None: ...
