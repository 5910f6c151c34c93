"""Puts a guided game together, from only those parts that it uses."""

from tapbank.banking.dialogues.banker import UltimateBanker
from tapbank.banking.guided.dice import UnitDice
from tapbank.banking.guided.rules import GuidedGame
from tapbank.banking.guided.turns import GuidedTurns
from tapbank.banking.guided.views import GuidedReceipt
from tapbank.banking.rules.state import OWN_DICE
from tapbank.loader import Feature
from tapbank.money.dialogues.play import MoneyPlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.computers.seats import ComputerSeats
    from tapbank.banking.guided.own_dice import OwnDice
    from tapbank.engine.unit import Unit
    from tapbank.store.journal import Journal
    from tapbank.typed import Dialogue

_OWN_DICE: "Feature[type[OwnDice]]" = Feature("tapbank.banking.guided.own_dice", "OwnDice", for_play=True)
_SEATS: "Feature[type[ComputerSeats]]" = Feature("tapbank.banking.computers.seats", "ComputerSeats", for_play=True)


def play(unit: "Unit", journal: "Journal") -> "Dialogue[None]":
    banker = UltimateBanker[GuidedGame](unit, journal, GuidedGame, GuidedReceipt)
    with _OWN_DICE.only_if(banker.game.options & OWN_DICE) as own_dice, _SEATS.only_if(banker.game.computers) as seats:
        banker.turns = GuidedTurns(banker, (own_dice or UnitDice)(banker), seats(banker) if seats else None)
        yield from unit.run(MoneyPlay(banker))
