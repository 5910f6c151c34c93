"""What the game adds to the lobby, and the start of play in either mode."""

from tapbank.banking.dialogues.banker import UltimateBanker
from tapbank.banking.manifest import MANIFEST
from tapbank.banking.rules.house_rules import HOUSE_RULES
from tapbank.banking.rules.state import GUIDED, OWN_DICE, Game
from tapbank.banking.views.receipts import UltimateReceipt
from tapbank.loader import Feature
from tapbank.money.dialogues.play import MoneyPlay
from tapbank.money.program import MoneyProgram

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.dialogues.banker import UltimateTurns
    from tapbank.engine.unit import Unit
    from tapbank.store.journal import Journal
    from tapbank.typed import Callable, Dialogue

_MODES = {"ordinary": 0, "guided": GUIDED, "own-dice": GUIDED | OWN_DICE}
_FIRST_STATE: "Feature[Callable[[Game], bytes]]" = Feature("tapbank.banking.guided.rules", "first_state")
_ORDINARY: "Feature[Callable[[UltimateBanker[Game]], UltimateTurns]]" = Feature(
    "tapbank.banking.dialogues.ordinary", "turns_of", for_play=True
)
_GUIDED: "Feature[Callable[[Unit, Journal], Dialogue[None]]]" = Feature(
    "tapbank.banking.guided.play", "play", for_play=True
)


class Banking(MoneyProgram[Game]):
    house_rules = HOUSE_RULES
    labels = MANIFEST.menu
    modes = ("ordinary", "guided", "own-dice")

    def unpack(self, data: bytes) -> Game:
        return Game.unpack(data) if data else Game((0,))

    def mode(self) -> str:
        options = self.next.options
        return "own-dice" if options & OWN_DICE else "guided" if options & GUIDED or self.computers else "ordinary"

    def set_mode(self, mode: str) -> None:
        self.next.options = self.next.options & ~(GUIDED | OWN_DICE) | _MODES[mode]

    def other_modes(self) -> "list[str]":
        return ["guided", "own-dice"] if self.computers else super().other_modes()

    def first_state(self) -> bytes:
        if not self.next.options & GUIDED:
            return super().first_state()
        with _FIRST_STATE as first_state:
            return first_state(self.next)

    def play(self, journal: "Journal") -> "Dialogue[None]":
        if Game.unpack(journal.head.state).options & GUIDED:
            with _GUIDED as play:
                return (yield from play(self.unit, journal))
        with _ORDINARY as turns_of:
            banker = UltimateBanker[Game](self.unit, journal, Game, UltimateReceipt)
            banker.turns = turns_of(banker)
            yield from self.unit.run(MoneyPlay(banker))
