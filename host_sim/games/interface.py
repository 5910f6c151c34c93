"""What a game's folder gives the host. Each part is one of its modules."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from tapbank.engine.chance import Chance
from tapbank.engine.manifest import Manifest
from tapbank.host_sim.games.contests import Result
from tapbank.host_sim.printing import Printed
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.script.words import Command, Kind
from tapbank.host_sim.view import GameView
from tapbank.money.views.receipts import Receipt
from tapbank.store.head import Head
from tapbank.store.journal import Journal

Entry = tuple[bytes, bytes, bytes]  # a note, and the states before and after it
Demo = Callable[[Player, int, random.Random, Callable[[str], None]], None]  # so many players play, and tell of it


class Script(Protocol):
    """Its part of the script language. Where two games share a command's name, a line may fit either's grammar."""

    MENU_IDS: list[str]  # besides those in its manifest
    CARDS: dict[str, Kind]  # by the word that starts a card's name. A later game may widen an earlier one's
    COMMANDS: dict[str, Command]
    EXPECT: dict[str, Command]

    def winners(self, view: GameView) -> list[int]: ...

    def mover(self, view: GameView) -> int:
        """Raises Unmet if the unit does not keep the turn."""

    def expect_lines(self, view: GameView) -> list[str]:
        """Lines that hold in this state and in no other."""


class Saved(Protocol):
    """What backups need to know of its state. The checks raise ValueError unless the firmware can open and show it."""

    def unpack_view(self, view: GameView, data: bytes | None = None) -> Any:
        """The state, or another of the same game, as its rules have it."""

    def describe(self, data: bytes) -> dict[str, Any]: ...

    def check(self, data: bytes, note: bytes) -> None: ...

    def check_start(self, head: Head, first_state: bytes) -> None:
        """The setup, and the state from before the oldest entry."""


class Page(Protocol):
    """What the browser page is sent. `FOLDER` holds NAME.js, which draws it, and perhaps NAME.css and more."""

    FOLDER: Path
    SHOWN_LATE: bool  # the unit saves a turn before it shows it, so the page must wait for the animation

    def box(self) -> dict[str, Any]:
        """What never changes."""

    def parts(self, view: GameView | None, preview: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
        """Named parts that are sent whichever game is on. `view` is None unless it is this one."""

    def panel(self, view: GameView) -> dict[str, Any]:
        """Like `parts`, it is called within `language.spoken`. The page itself translates the texts of `box`."""


class Ledger(Protocol):
    """A money game's receipts."""

    def names(self, setup: bytes, settings: Mapping[str, str]) -> Sequence[str]: ...

    def receipt(self, entry: Entry, setup: bytes, names: Sequence[str]) -> "Receipt[Any]": ...

    def wealth(self, data: bytes, setup: bytes) -> dict[int, int]:
        """By token, in the players' order."""


class Narrator(Protocol):
    """The turns of a game that saves only its last one."""

    def continues(self, entry: Entry, earlier: Entry) -> bool:
        """Whether it is more of the same turn."""

    def tell(self, entry: Entry) -> tuple[int | None, list[str]]:
        """Whose turn it was, and all of it so far."""


@dataclass(frozen=True)
class Game:
    manifest: Manifest
    script: Script
    saved: Saved
    page: Page
    demo: Demo
    ledger: Ledger | None = None
    as_csv: Callable[[Journal, Mapping[str, str]], str] | None = None
    careless_demo: Demo | None = None
    narrator: Narrator | None = None
    contest: Callable[[Sequence[int], Chance], Result] | None = None  # a whole game, of computers at these levels
    printed: Callable[[Sequence[str], Sequence[Sequence[int]]], Printed] | None = (
        None  # of an edition's names and prices
    )
