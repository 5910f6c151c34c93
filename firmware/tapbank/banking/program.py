"""What the game adds to the lobby, and the start of play in either mode."""

from tapbank import computers
from tapbank.banking import editions
from tapbank.banking.dialogues.play import Play
from tapbank.banking.manifest import MANIFEST
from tapbank.banking.rules import actions, state
from tapbank.banking.rules.state import GUIDED, OWN_DICE, Game
from tapbank.loader import Feature
from tapbank.ui import menus
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from tapbank.banking.guided.own_dice import OwnDice
    from tapbank.banking.guided.play import GuidedPlay
    from tapbank.engine.unit import Unit
    from tapbank.inputs import Dialogue
    from tapbank.store.head import Head
    from tapbank.store.journal import Journal
    from tapbank.ui.session import Session

_MODES = {"ordinary": 0, "guided": GUIDED, "own-dice": GUIDED | OWN_DICE}
_HOUSE_RULES: "Feature[Callable[[Session, Game], Dialogue[None]]]" = Feature(
    "tapbank.banking.dialogues.house_rules", "edit"
)
_GUIDED_PLAY: "Feature[type[GuidedPlay]]" = Feature("tapbank.banking.guided.play", "GuidedPlay", for_play=True)
_WITH_COMPUTERS: "Feature[type[GuidedPlay]]" = Feature(
    "tapbank.banking.computers.play", "PlayWithComputers", for_play=True
)
_OWN_DICE: "Feature[type[OwnDice]]" = Feature("tapbank.banking.guided.own_dice", "OwnDice", for_play=True)


class Banking:
    def __init__(self, unit: "Unit", chosen: bytes) -> None:
        self._unit = unit
        self.computers = 0
        # It holds the mode and the house rules until the players are known.
        self._next = Game.unpack(chosen) if chosen else Game((0,))

    def chosen(self) -> bytes:
        return self._next.pack()

    def waiting(self, head: "Head") -> "tuple[Sequence[int], str] | None":
        game = Game.unpack(head.state)
        owned = sum([len(game.held_by(player)) for player in game.players])
        return None if game.ended else (game.players, tr("Receipts: {0} · Deeds sold: {1}", head.count(), owned))

    def _mode(self) -> str:
        options = self._next.options
        return "own-dice" if options & OWN_DICE else "guided" if options & GUIDED or self.computers else "ordinary"

    def entries(self) -> "list[menus.Entry]":
        others = [mode for mode in ("ordinary", "guided", "own-dice") if mode != self._mode()]
        return menus.entries(MANIFEST.menu, (["guided", "own-dice"] if self.computers else others) + ["rules"])

    def summary(self) -> str:
        chosen = [self._mode()] * (self._mode() != "ordinary") + ["rules"] * self._next.has_house_rules()
        return " · ".join([label for _, label in menus.entries(MANIFEST.menu, chosen)])

    def choose(self, entry: str) -> "Dialogue[None]":
        if entry == "rules":
            with _HOUSE_RULES as edit:
                yield from edit(self._unit.ui, self._next)
        else:
            self._next.options = self._next.options & ~(GUIDED | OWN_DICE) | _MODES[entry]

    def start(self, journal: "Journal", players: "Sequence[int]") -> "Head":
        game, settings = self._next, self._unit.storage.settings.value
        game.players, game.computers = tuple(players), self.computers
        game.options |= _MODES[self._mode()]
        note = actions.start(game)
        data = game.pack()
        if game.options & GUIDED:
            with _GUIDED_PLAY as mode:
                data = mode.first_state(game)
        prices = editions.own_prices(settings)
        setup = state.pack_setup(prices, editions.names(settings), editions.own_letters()) if prices else b""
        return journal.started(note.pack(), data, setup)

    def rematch(self, journal: "Journal") -> "Head":
        """Without those who left, unless that ended the game."""
        last, index = Game.unpack(journal.head.state), journal.head.count()
        while len(last.players) < 2 and (entry := journal.entry(index := index - 1)):
            last = Game.unpack(entry[1])
        self._next = Game((0,))
        self._next.take_rules_of(last)
        self.computers = sum([computers.seated(one, computers.level_of(last.computers, one)) for one in last.players])
        return self.start(journal, last.players)

    def play(self, journal: "Journal") -> "Dialogue[None]":
        game = Game.unpack(journal.head.state)
        if not game.options & GUIDED:
            yield from self._unit.run(Play[Game](self._unit, journal, Game))
            return
        with _WITH_COMPUTERS if game.computers else _GUIDED_PLAY as mode:
            play = mode(self._unit, journal)
            if game.options & OWN_DICE:
                with _OWN_DICE as own_dice:
                    play.own_dice = own_dice(play)
                    yield from self._unit.run(play)
            else:
                yield from self._unit.run(play)
