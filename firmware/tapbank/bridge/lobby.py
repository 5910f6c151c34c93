"""What Forbidden Bridge adds to the lobby."""

from tapbank.bridge import state
from tapbank.ui import menus
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.events import Dialogue
    from tapbank.store.journal import Head, Journal
    from tapbank.unit import Unit

MENU_TEXT = {"table": "Dice for the boxed game", "screen": "Play on the screen"}


class Options:
    most_players = state.MOST_PLAYERS
    play_modules = ("shake", "rules", "art", "overview", "closeup", "story", "screens", "choices", "show", "play")

    def __init__(self, _unit: "Unit") -> None:
        self._boxed = 0

    def entries(self) -> "list[tuple[str, str]]":
        return menus.entries(MENU_TEXT, ("screen" if self._boxed else "table",))

    def summary(self) -> str:
        return tr(MENU_TEXT["table"]) if self._boxed else tr("The youngest taps first")

    def choose(self, entry: str) -> "Dialogue[None]":
        self._boxed = int(entry == "table")
        yield from ()

    def start(self, journal: "Journal", players: "list[int]") -> "Head":
        return journal.started(b"", state.Game(players, self._boxed).pack())
