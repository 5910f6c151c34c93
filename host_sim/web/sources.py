"""What the server and the reporter need of a unit, simulated or real."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Protocol, TypeVar

from tapbank.host_sim.games.interface import Entry
from tapbank.host_sim.view import View

T = TypeVar("T")


class Source(Protocol):
    """A thread that publishes a unit's parts. Only a Table also takes inputs."""

    publish: Callable[[str, Any], None]

    def run(self) -> None: ...

    def close(self) -> None: ...

    def set_watched(self, watched: bool) -> None: ...

    def ask(self, job: Callable[[], T]) -> "Future[T]":
        """Runs a job on the source's thread."""

    def earlier_receipts(self, before: int) -> dict[str, Any]: ...


class Readable(Protocol):
    def view(self) -> View | None: ...

    def entry(self, index: int) -> Entry | None: ...

    def previews(self) -> dict[str, Any]:
        """Returns, for each game's id, what a new game would be played with."""
