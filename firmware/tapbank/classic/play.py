"""The start of play."""

# This import is first, so that the imports nest less deeply.
from tapbank.money.dialogues.play import MoneyPlay

# isort: split
from tapbank.classic.dialogues.banker import ClassicBanker
from tapbank.classic.dialogues.menu import ClassicMenu
from tapbank.classic.dialogues.turns import ClassicTurns
from tapbank.classic.rules import state
from tapbank.classic.views.receipts import ClassicReceipt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.store.journal import Journal
    from tapbank.typed import Dialogue


def play(unit: "Unit", journal: "Journal") -> "Dialogue[None]":
    banker = ClassicBanker(unit, journal, state.unpack, ClassicReceipt)
    banker.turns = ClassicTurns(banker, ClassicMenu(banker))
    return unit.run(MoneyPlay(banker))
