"""This one module is a `Script`, a `Saved` and a `Page` that know nothing of a game's state."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tapbank.host_sim.script.player import Unmet
from tapbank.host_sim.script.words import Command, Kind
from tapbank.host_sim.view import GameView
from tapbank.store.head import Head

MENU_IDS: list[str] = []
CARDS: dict[str, Kind] = {}
COMMANDS: dict[str, Command] = {}
EXPECT: dict[str, Command] = {}
FOLDER = Path(__file__).with_name("page")
SHOWN_LATE = False


def winners(view: GameView) -> list[int]:
    return list(view.details.get("winners", ()))


def mover(view: GameView) -> int:
    raise Unmet("a game that tells the host whose turn it is", view.id)


def expect_lines(view: GameView) -> list[str]:
    return []


def unpack_view(view: GameView, data: bytes | None = None) -> bytes:
    return view.state if data is None else data


def describe(data: bytes) -> dict[str, Any]:
    return {}


def check(data: bytes, note: bytes) -> None:
    """Any state passes, so only a backup's checksum guards it."""


def check_start(head: Head, first_state: bytes) -> None:
    """Any setup passes too."""


def box() -> dict[str, Any]:
    return {}


def parts(view: GameView | None, preview: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    return iter(())


def panel(view: GameView) -> dict[str, Any]:
    return {"players": []}
