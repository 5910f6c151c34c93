"""The start of play, in either mode."""

from tapbank.banking.dialogues.banker import UltimateBanker
from tapbank.banking.rules.state import GUIDED, Game
from tapbank.banking.views.receipts import UltimateReceipt
from tapbank.loader import Feature
from tapbank.money.dialogues.play import MoneyPlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.dialogues.banker import UltimateTurns
    from tapbank.engine.unit import Unit
    from tapbank.store.journal import Journal
    from tapbank.typed import Callable, Dialogue

FIRST_GUIDED_STATE: "Feature[Callable[[Game], bytes]]" = Feature("tapbank.banking.guided.rules", "first_state")
_ORDINARY: "Feature[Callable[[UltimateBanker[Game]], UltimateTurns]]" = Feature(
    "tapbank.banking.dialogues.ordinary", "turns_of", for_play=True
)
_GUIDED: "Feature[Callable[[Unit, Journal], Dialogue[None]]]" = Feature(
    "tapbank.banking.guided.play", "play", for_play=True
)


def play(unit: "Unit", journal: "Journal") -> "Dialogue[None]":
    if Game.unpack(journal.head.state).options & GUIDED:
        with _GUIDED as guided:
            return (yield from guided(unit, journal))
    with _ORDINARY as turns_of:
        banker = UltimateBanker[Game](unit, journal, Game, UltimateReceipt)
        banker.turns = turns_of(banker)
        yield from unit.run(MoneyPlay(banker))
