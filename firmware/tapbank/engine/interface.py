"""What a game declares, and what its code gives the platform."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Protocol

    from tapbank.engine.settings import Setting
    from tapbank.engine.unit import Unit
    from tapbank.inputs import Dialogue
    from tapbank.loader import Feature
    from tapbank.store.head import Head
    from tapbank.store.journal import Journal
    from tapbank.ui.box import CardSet
    from tapbank.ui.menus import Entry

    class Program(Protocol):
        """A game's code. It is made with the unit and what was last `chosen` in its lobby, which is empty at first."""

        computers: int  # of the next game, as `tapbank.computers` has them. The lobby sets it

        def chosen(self) -> bytes: ...

        def waiting(self, head: Head) -> tuple[Sequence[int], str] | None:
            """A saved game's players and a line about it, or None if it is finished."""

        def entries(self) -> list[Entry]:
            """What it adds to the lobby's menu."""

        def choose(self, entry: str) -> Dialogue[None]: ...

        def summary(self) -> str:
            """A line for the lobby's screen."""

        def start(self, journal: Journal, players: Sequence[int]) -> Head:
            """The new game, for the lobby to save."""

        def rematch(self, journal: Journal) -> Head:
            """The same, with the saved game's players and rules."""

        def play(self, journal: Journal) -> Dialogue[None]:
            """Plays the saved game, through `Unit.run`."""


class Manifest:
    """It is always in memory, with all that it imports. The program is there only with its lobby or its game."""

    def __init__(
        self,
        *,
        id: str,
        title: str,
        most_players: int,
        program: "Feature[Callable[[Unit, bytes], Program]]",
        menu: "dict[str, str]",
        texts: "tuple[str, ...]",
        has_computers: bool = False,
        box_texts: "tuple[str, ...]" = (),
        cards: "Sequence[CardSet]" = (),
        settings: "Sequence[Setting]" = (),
        preview: "Callable[[Mapping[str, str]], dict[str, object]] | None" = None,
    ) -> None:
        self.id = id  # its folder, its id in the lobby's menu, and its name in the flash
        self.title = title
        self.most_players = most_players
        self.has_computers = has_computers
        self.program = program
        self.menu = menu  # the labels of its menus' entries, by id
        self.texts = texts  # the sections of a language that its program needs
        self.box_texts = box_texts  # and those that its cards and settings need, whichever game is on
        self.cards = cards
        self.settings = settings
        self.preview = preview  # for the snapshot: what a new game would be played with, given the settings
