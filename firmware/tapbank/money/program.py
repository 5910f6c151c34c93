"""What every money game adds to the lobby: its modes, its house rules, and the start of a game."""

from tapbank import computers
from tapbank.loader import Feature
from tapbank.money import editions
from tapbank.money.rules import common
from tapbank.money.rules.state import S
from tapbank.money.views import titles
from tapbank.money.views.rule_lines import describe
from tapbank.typed import Generic, generic_base
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.money.rules.house_rules import HouseRule
    from tapbank.money.rules.state import State
    from tapbank.store.head import Head
    from tapbank.store.journal import Journal
    from tapbank.typed import Callable, Dialogue, Mapping, Sequence, Text
    from tapbank.ui.menus import Entry

_EDIT: "Feature[Callable[[Unit, State, Sequence[HouseRule]], Dialogue[None]]]" = Feature(
    "tapbank.money.dialogues.house_rules", "edit"
)


@generic_base
class MoneyProgram(Generic[S]):
    house_rules: "Sequence[HouseRule]"
    labels: "Mapping[str, Text]"
    modes: "Sequence[str]"  # These are menu ids, with the usual mode first.

    def __init__(self, unit: "Unit", chosen: bytes) -> None:
        self.unit = unit
        self.computers = 0
        self.next = self.unpack(chosen)  # This holds the mode and the house rules until the players are known.

    def unpack(self, data: bytes) -> "S":
        """Returns a stored game, or with no data a new game with the published rules."""
        raise NotImplementedError

    def mode(self) -> str:
        raise NotImplementedError

    def set_mode(self, mode: str) -> None:
        raise NotImplementedError

    def first_state(self) -> bytes:
        return self.next.pack()

    def setup(self) -> bytes:
        return editions.own_setup(self.unit.storage.settings.value)

    def chosen(self) -> bytes:
        return self.next.pack()

    def waiting(self, head: "Head") -> "tuple[Sequence[int], int, str] | None":
        game = self.unpack(head.state)
        owned = sum([len(game.held_by(player)) for player in game.players])
        line = tr("Receipts: {0} · Deeds sold: {1}" if game.deeds else "Receipts: {0}", head.count(), owned)
        return None if game.ended else (game.players, game.computers, line)

    def other_modes(self) -> "list[str]":
        return [mode for mode in self.modes if mode != self.mode()]

    def entries(self) -> "list[Entry]":
        return titles.entries(self.other_modes() + ["rules"], self.labels)

    def summary(self) -> str:
        changed = describe(self.house_rules, self.next)
        chosen = [self.mode()] * (self.mode() != self.modes[0]) + ["rules"] * bool(changed)
        return " · ".join([titles.label(entry, self.labels) for entry in chosen])

    def choose(self, entry: str, players: "Sequence[int]") -> "Dialogue[None]":
        if entry == "rules":
            with _EDIT as edit:
                yield from edit(self.unit, self.next, self.house_rules)
        else:
            self.set_mode(entry)

    def start(self, journal: "Journal", players: "Sequence[int]") -> "Head":
        game = self.next
        game.players, game.computers = tuple(players), self.computers
        self.set_mode(self.mode())
        note = common.start(game)
        return journal.started(note.pack(), self.first_state(), self.setup())

    def rematch(self, journal: "Journal") -> "Sequence[int]":
        """Leaves out the players who left, unless their leaving ended the game."""
        last, index = self.unpack(journal.head.state), journal.head.count()
        while last.ended and (entry := journal.entry(index := index - 1)):
            last = self.unpack(entry[1])
        self.next.take_rules_of(last)
        self.set_mode(self.mode())
        self.computers = sum([computers.seated(one, computers.level_of(last.computers, one)) for one in last.players])
        return last.seats()
