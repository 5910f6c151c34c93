"""What a game's folder gives the host. Each protocol is met by one module of that folder.

A game that has no folder gets the parts in `plain/`.
"""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from tapbank.engine.chance import Chance
from tapbank.engine.manifests import Manifest
from tapbank.host_sim.games.advice import Steps
from tapbank.host_sim.games.contests import Prices, Result
from tapbank.host_sim.printing import Deeds, Printed
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.script.words import Command, Kind
from tapbank.host_sim.view import GameView, View
from tapbank.money.views.receipts import Receipt
from tapbank.store.head import Head
from tapbank.store.journal import Journal

Entry = tuple[bytes, bytes, bytes]  # An entry is a note, and the states before and after it.
# A demo plays a whole game with the given number of players, and tells what happens through its last argument.
Demo = Callable[[Player, int, random.Random, Callable[[str], None]], None]


class Script(Protocol):
    """A game's part of the script language. Where two games share a command, a line may fit either's grammar."""

    MENU_IDS: list[str]  # These are the ids that the game's manifest does not list.
    CARDS: dict[str, Kind]  # The key is the first word of a card's name. A later game may widen an earlier game's.
    COMMANDS: dict[str, Command]
    EXPECT: dict[str, Command]

    def winners(self, view: GameView) -> list[int]: ...

    def mover(self, view: GameView) -> int:
        """Raises Unmet if the unit does not keep the turn."""

    def expect_lines(self, view: GameView) -> list[str]:
        """Returns `expect` lines that hold in this state and in no other."""


class Saved(Protocol):
    """What backups need to know of a game's state.

    The checks raise ValueError unless the firmware can open and show the state.
    """

    def unpack_view(self, view: GameView, data: bytes | None = None) -> Any:
        """Unpacks the view's state, or `data` from the same game, into the rules' own class."""

    def describe(self, data: bytes) -> dict[str, Any]: ...

    def check(self, data: bytes, note: bytes) -> None: ...

    def check_start(self, head: Head, first_state: bytes) -> None:
        """Checks the game's setup, and the state from before the oldest entry."""


class Page(Protocol):
    """What the browser page is sent of a game. `FOLDER` holds the game's NAME.js, and perhaps NAME.css and more."""

    FOLDER: Path
    SHOWN_LATE: bool  # If set, the unit saves a turn before showing it, so the page must wait for the animation.

    def box(self) -> dict[str, Any]:
        """Returns the data about the game that never changes."""

    def parts(self, view: GameView | None, preview: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
        """Yields named parts that are sent whichever game is on. `view` is None unless this game is on.

        While the game's lobby is open, `preview["chosen"]` has the mode and the rules that are set there.
        """

    def panel(self, view: GameView) -> dict[str, Any]:
        """Returns what the page shows of the game that is on.

        This and `parts` are called within `language.spoken`, while the page itself translates the texts of `box`.
        """


class Ledger(Protocol):
    """A money game's receipts."""

    def names(self, head: Head, settings: Mapping[str, str]) -> Sequence[str]: ...

    def receipt(self, entry: Entry, setup: bytes, names: Sequence[str]) -> "Receipt[Any]": ...

    def wealth(self, data: bytes, setup: bytes) -> dict[int, int]:
        """Returns each player's wealth by token, in the players' order."""


class Narrator(Protocol):
    """Tells the turns of a game that saves only its last turn."""

    def continues(self, entry: Entry, earlier: Entry) -> bool:
        """Returns whether `entry` is more of the same turn as `earlier`."""

    def tell(self, entry: Entry) -> tuple[int | None, list[str]]:
        """Returns whose turn an entry is of, and the sentences that tell the turn so far."""


@dataclass(frozen=True)
class Game:
    manifest: Manifest
    script: Script
    saved: Saved
    page: Page
    demo: Demo | None = None
    ledger: Ledger | None = None
    as_csv: Callable[[Journal, Mapping[str, str]], str] | None = None
    careless_demo: Demo | None = None
    narrator: Narrator | None = None
    # A contest plays a whole game between computers at the given levels, with an edition's prices if it is given any.
    contest: Callable[[Sequence[int], Chance, Prices | None], Result] | None = None
    printed: Callable[[Deeds], Printed] | None = None
    advice: Callable[[View], Steps] | None = None  # This gives How to play, in the game's lobby and in the game.
