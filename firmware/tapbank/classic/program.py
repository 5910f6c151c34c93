"""What the game adds to the lobby, and the start of play."""

# This import is first, so that the imports nest less deeply.
from tapbank.money.program import MoneyProgram

# isort: split
from tapbank.classic.dialogues.banker import ClassicBanker
from tapbank.classic.dialogues.menu import ClassicMenu
from tapbank.classic.dialogues.turns import ClassicTurns
from tapbank.classic.manifest import MANIFEST
from tapbank.classic.rules import state
from tapbank.classic.rules.house_rules import HOUSE_RULES
from tapbank.classic.rules.state import MONEY_ONLY, Game
from tapbank.classic.views.receipts import ClassicReceipt
from tapbank.money.dialogues.play import MoneyPlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.store.journal import Journal
    from tapbank.typed import Dialogue


class Classic(MoneyProgram[Game]):
    house_rules = HOUSE_RULES
    labels = MANIFEST.menu
    modes = ("with-deeds", "money-only")

    def unpack(self, data: bytes) -> Game:
        return state.unpack(data) if data else Game(())

    def mode(self) -> str:
        return "money-only" if self.next.options & MONEY_ONLY else "with-deeds"

    def set_mode(self, mode: str) -> None:
        self.next.set_money_only(mode == "money-only")


def play(unit: "Unit", journal: "Journal") -> "Dialogue[None]":
    banker = ClassicBanker(unit, journal, state.unpack, ClassicReceipt)
    banker.turns = ClassicTurns(banker, ClassicMenu(banker))
    return unit.run(MoneyPlay(banker))
