"""Carries out the menu's entries that take no bank card. Most of them are loaded only while they run."""

from tapbank import setup
from tapbank.engine.new_game import Rematch
from tapbank.loader import Feature
from tapbank.money.dialogues.banker import HOME
from tapbank.money.rules import common
from tapbank.ui.screen import message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.dialogues.banker import Banker
    from tapbank.typed import Any, Callable, Dialogue, Mapping, Sequence

    OnDemand = Mapping[str, Feature[Callable[..., Dialogue[int | None]]]]

ON_DEMAND: "OnDemand" = {
    "undo": Feature("tapbank.money.dialogues.undo", "ask"),
    "history": Feature("tapbank.money.dialogues.lists", "receipts"),
    "standings": Feature("tapbank.money.dialogues.lists", "standings"),
    "deeds": Feature("tapbank.money.dialogues.lists", "deeds"),
    "correct": Feature("tapbank.money.dialogues.corrections", "run"),
    "join": Feature("tapbank.money.dialogues.seating", "join"),
    "leave": Feature("tapbank.money.dialogues.seating", "leave"),
}


def run(banker: "Banker[Any]", entry: str, likely: "Sequence[int]", own: "OnDemand") -> "Dialogue[int | None]":
    """Returns a card that was picked, or tapped on a list, for the screen under the menu to act on."""
    banker.page = HOME
    if entry in setup.MENU_TEXT:
        card = yield from setup.run(banker.unit, entry, likely)
        banker.refresh()
        return card
    if entry == "rematch":
        raise Rematch
    if entry == "end-game":
        question = message(tr("End the game?"), tr("The wealthiest player wins."), tr("OK: yes · Back: no"))
        yield from banker.ui.confirm(question)
        yield from banker.transact(common.end)
    elif entry == "new-game":
        yield from banker.leave()
    else:
        with own.get(entry) or ON_DEMAND[entry] as dialogue:
            return (yield from dialogue(banker))
    return None
