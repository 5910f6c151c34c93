"""What the game adds to the lobby, and the start of play."""

# First, so that the imports nest less deeply.
from tapbank.money.program import MoneyProgram

# isort: split
from tapbank.classic.dialogues.play import ClassicPlay
from tapbank.classic.rules import state
from tapbank.classic.rules.state import MONEY_ONLY, Game
from tapbank.classic.views.house_rules import HOUSE_RULES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.inputs import Dialogue
    from tapbank.store.journal import Journal


class Classic(MoneyProgram[Game]):
    house_rules = HOUSE_RULES
    modes = ("with-deeds", "money-only")

    def unpack(self, data: bytes) -> Game:
        return state.unpack(data) if data else Game(())

    def mode(self) -> str:
        return "money-only" if self.next.options & MONEY_ONLY else "with-deeds"

    def set_mode(self, mode: str) -> None:
        self.next.set_money_only(mode == "money-only")

    def play(self, journal: "Journal") -> "Dialogue[None]":
        return self.unit.run(ClassicPlay(self.unit, journal))
