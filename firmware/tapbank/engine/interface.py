"""What a game's code gives the platform. Only the type checker reads this; `manifests.py` has what a game declares."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.chance import Chance
    from tapbank.store.head import Head
    from tapbank.store.journal import Journal
    from tapbank.typed import Dialogue, Protocol, Sequence
    from tapbank.ui.menus import Entry

    SetUp = tuple[list[int], int, bytes]  # These are a lobby's players, its computers, and what its program has chosen.

    class Program(Protocol):
        """A game's part of the lobby. It is made with the unit and what was last `chosen`, which is empty at first."""

        computers: int  # The lobby sets the next game's computers here, as `tapbank.computers` packs them.

        def chosen(self) -> bytes:
            """Returns the mode and the rules that the lobby has chosen, to be kept while another game is loaded."""

        def waiting(self, head: Head) -> tuple[Sequence[int], int, str] | None:
            """Returns a saved game's players, its computers and a line about it, or None if it is finished."""

        def entries(self) -> list[Entry]:
            """Returns the entries that the game adds to the lobby's menu."""

        def choose(self, entry: str, players: Sequence[int]) -> Dialogue[None]:
            """Carries out one of those entries. The `players` are those who have joined so far."""

        def summary(self) -> str:
            """Returns a line for the lobby's screen."""

        def start(self, journal: Journal, players: Sequence[int]) -> Head:
            """Returns the new game, for the lobby to save."""

        def rematch(self, journal: Journal) -> Sequence[int]:
            """Chooses the saved game's mode, rules and computers, and returns the players of its rematch."""

    class Play(Protocol):
        """A game that is on."""

        journal: Journal
        chance: Chance

        def players(self) -> Sequence[int]: ...

        def absence(self, token: int) -> str:
            """Returns the answer to a bank card that is not among the players."""

        def result(self) -> tuple[Sequence[int], Sequence[int]]:
            """Returns the people who have played, and the winners. Both are empty until the game has ended."""

        def run(self) -> Dialogue[None]:
            """Returns when the players have left for the lobby, or raises Rematch or RematchUndone."""

        def each_second(self) -> None:
            """The main loop calls this once a second, whichever dialogue is open."""

        def prepare(self) -> None:
            """The main loop calls this when a card is expected, and the unit has time to spare."""

        def details(self) -> dict[str, object]:
            """Returns what the saved state does not tell, as plain data for the snapshot."""

        def options(self) -> list[tuple[str, int]]:
            """Returns what the open decision allows: each action, with the input that takes it."""
