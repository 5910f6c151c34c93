"""What the banking game adds to the lobby."""

from tapbank import edition
from tapbank.banking import state
from tapbank.ui import menus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.events import Dialogue
    from tapbank.store.journal import Head, Journal
    from tapbank.unit import Unit

MENU_TEXT = {"guided": "Guided play", "ordinary": "Ordinary play", "rules": "House rules"}


class Options:
    most_players = 8
    play_modules = ("rules", "words", "pictures", "receipts", "table", "screens", "receipt_pages", "play")

    def __init__(self, unit: "Unit") -> None:
        self._unit = unit
        self._game = state.Game((0,))

    def entries(self) -> "list[tuple[str, str]]":
        return menus.entries(MENU_TEXT, ("ordinary" if self._game.options & state.GUIDED else "guided", "rules"))

    def summary(self) -> str:
        chosen = ["guided"] * (self._game.options & state.GUIDED) + ["rules"] * self._game.has_house_rules()
        return " · ".join([label for _, label in menus.entries(MENU_TEXT, chosen)])

    def choose(self, entry: str) -> "Dialogue[None]":
        if entry != "rules":
            self._game.options ^= state.GUIDED
            return
        from tapbank.banking import house_rules

        yield from house_rules.edit(self._unit.ui, self._game)

    def start(self, journal: "Journal", players: "list[int]") -> "Head":
        from tapbank.banking import rules

        game = self._game
        game.players = tuple(players)
        game.mover = players[0]
        own = edition.own(self._unit.memory.settings)
        note = rules.start(game)
        return journal.started(note.pack(), game.pack(), state.pack_setup(*own) if own else b"")
