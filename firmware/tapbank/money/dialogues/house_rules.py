"""Choosing the house rules, in the lobby."""

from tapbank.inputs import Cancel, TimedOut
from tapbank.money.dialogues.amount_entry import AmountEntry
from tapbank.money.rules.transactions import BANK
from tapbank.money.views import house_rules, titles
from tapbank.ui import menus
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.engine.unit import Unit
    from tapbank.inputs import Dialogue
    from tapbank.money.rules.state import State
    from tapbank.money.views.house_rules import HouseRules


def _ask(unit: "Unit", game: "State", rule: str, title: str, choices: "Sequence[int]") -> "Dialogue[int]":
    now = house_rules.number(game, rule)
    if not choices:
        return (yield from AmountEntry(unit, game, title, BANK).by_digits(tr("How much?"), now))
    entries = [(str(value), house_rules.value_text(rule, value)) for value in choices]
    return int((yield from menus.choose(unit.ui, title, entries, str(now))))


def edit(unit: "Unit", game: "State", rules: "HouseRules") -> "Dialogue[None]":
    rule = ""
    while True:
        entries = [(entry, rules.line(game, entry)) for entry, _ in rules.rows]
        menu = menus.Menu(tr("House rules"), entries + [("done", tr("Done"))], rule)
        menu.ticked = [entry for entry, bit in rules.rows if isinstance(bit, int) and game.options & bit]
        rule = yield from menu.run(unit.ui)
        if rule == "done":
            return
        choices = rules.rows[menu.at][1]
        if isinstance(choices, int):
            game.options ^= choices
            continue
        try:
            value = yield from _ask(unit, game, rule, titles.label(rule, rules.labels), choices)
            game.set_rule(house_rules.FIELDS[rule][0], value)
        except TimedOut:
            raise
        except Cancel:  # back to the rules
            pass
