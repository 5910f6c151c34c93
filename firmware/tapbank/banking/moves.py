"""What a guided roll did, in words."""

from tapbank.banking import words
from tapbank.banking.board import FREE_PARKING, SPACES
from tapbank.banking.state import FINE
from tapbank.ui.text import money, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.banking.state import Game, Note


def describe(note: "Note", before: "Game", after: "Game", names: "Sequence[str]") -> "tuple[str, str]":
    """Where the token goes, and what else happened on the way."""
    player = note.player
    if after.pending == FINE:
        return tr("No doubles"), tr("Third miss: pay {0}", money(100))
    if before.jail[player] and after.jail[player]:
        return tr("No doubles"), tr("Miss {0} of 3", after.jail[player] - 1)
    if after.jail[player]:
        third_double = before.doubles == 2 and after.dice[0] == after.dice[1]
        return tr("Go To Jail"), tr("Three doubles in a row") if third_double else tr("Move the token to jail")
    place = words.space_name(names, after.at[player])
    gain = after.cash[player] - before.cash[player] + note.amount
    if before.jail[player]:
        if note.kind == "roll" and gain:
            return place, tr("Out of jail. Pot: +{0}", money(gain))
        return place, tr("Out of jail for {0}", money(note.amount)) if note.amount else tr("Out of jail!")
    if gain:
        on_parking = SPACES[after.at[player]] == FREE_PARKING
        return place, tr("Pot: +{0}", money(gain)) if on_parking else tr("GO: +{0}", money(gain))
    return place, tr("Doubles: roll again") if after.doubles else ""
