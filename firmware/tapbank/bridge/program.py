"""What the game adds to the lobby."""

from tapbank import cards, computers
from tapbank.bridge.manifest import MANIFEST
from tapbank.bridge.rules import state
from tapbank.bridge.rules.state import Game
from tapbank.loader import Feature
from tapbank.ui import menus
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.store.head import Head
    from tapbank.store.journal import Journal
    from tapbank.typed import Callable, Dialogue, Sequence
    from tapbank.ui.session import Session

_LEVELS: "Feature[Callable[[Session, bytearray, int, Sequence[int]], Dialogue[None]]]" = Feature(
    "tapbank.bridge.dialogues.levels", "edit"
)
BOXED, BY_HAND = 1, 2  # These are modes. The boxed game has its own bridge, so it has no Hold on!


class Bridge:
    def __init__(self, unit: "Unit", chosen: bytes) -> None:
        self._unit = unit
        self.computers = 0
        self._mode = chosen[0] if chosen else 0
        self._levels = bytearray(chosen[1:] or bytes((state.USUAL_LEVEL,)) * len(cards.TOKENS))

    def chosen(self) -> bytes:
        return bytes((self._mode,)) + bytes(self._levels)

    def waiting(self, head: "Head") -> "tuple[Sequence[int], int, str] | None":
        game = state.unpack(head.state)
        home = tr("Jewels in the canoes: {0}", sum([who.canoe for who in game.explorers]))
        line = tr(MANIFEST.menu["table"]) if game.boxed else home
        return None if game.phase == state.WON else (game.tokens(), game.computers, line)

    def entries(self) -> "list[menus.Entry]":
        ids = (("table", "hold-on"), ("screen", "hold-on"), ("table", "levels", "no-hold-on"))
        return menus.entries(MANIFEST.menu, ids[self._mode])

    def summary(self) -> str:
        if self._mode == BOXED:
            return tr(MANIFEST.menu["table"])
        return tr("Hold on! · Levels in the menu" if self._mode else "Youngest first · Try Hold on!")

    def choose(self, entry: str, players: "Sequence[int]") -> "Dialogue[None]":
        if entry == "levels":
            with _LEVELS as edit:
                yield from edit(self._unit.ui, self._levels, self.computers, players)
        else:
            self._mode = BOXED if entry == "table" else BY_HAND if entry == "hold-on" else 0

    def start(self, journal: "Journal", players: "Sequence[int]") -> "Head":
        game = Game(players, int(self._mode == BOXED))
        game.computers = self.computers
        if self._mode == BY_HAND:
            people = computers.people(self.computers, players)
            game.levels = bytes([self._levels[token] if token in people else state.USUAL_LEVEL for token in players])
        return journal.started(b"", game.pack())

    def rematch(self, journal: "Journal") -> "Sequence[int]":
        last = state.unpack(journal.head.state)
        self.computers, self._mode = last.computers, BOXED if last.boxed else BY_HAND if last.levels else 0
        for token, level in zip(last.tokens(), last.levels):
            self._levels[token] = level
        return last.tokens()
