"""What the game adds to the lobby, and the start of play."""

from tapbank.bridge.dialogues.play import Play
from tapbank.bridge.manifest import MANIFEST
from tapbank.bridge.rules import state
from tapbank.bridge.rules.state import Game
from tapbank.ui import menus
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.engine.unit import Unit
    from tapbank.inputs import Dialogue
    from tapbank.store.head import Head
    from tapbank.store.journal import Journal


class Bridge:
    def __init__(self, unit: "Unit", chosen: bytes) -> None:
        self._unit = unit
        self.computers = 0
        self._boxed = chosen[0] if chosen else 0

    def chosen(self) -> bytes:
        return bytes((self._boxed,))

    def waiting(self, head: "Head") -> "tuple[Sequence[int], str] | None":
        game = state.unpack(head.state)
        home = tr("Jewels in the canoes: {0}", sum([who.canoe for who in game.explorers]))
        return None if game.phase == state.WON else (game.tokens(), tr(MANIFEST.menu["table"]) if game.boxed else home)

    def entries(self) -> "list[menus.Entry]":
        return menus.entries(MANIFEST.menu, ("screen" if self._boxed else "table",))

    def summary(self) -> str:
        return tr(MANIFEST.menu["table"]) if self._boxed else tr("The youngest taps first")

    def choose(self, entry: str) -> "Dialogue[None]":
        self._boxed = int(entry == "table")
        yield from ()

    def start(self, journal: "Journal", players: "Sequence[int]") -> "Head":
        return journal.started(b"", Game(players, self._boxed).pack())

    def rematch(self, journal: "Journal") -> "Head":
        last = state.unpack(journal.head.state)
        self._boxed = last.boxed
        return self.start(journal, last.tokens())

    def play(self, journal: "Journal") -> "Dialogue[None]":
        return self._unit.run(Play(self._unit, journal))
