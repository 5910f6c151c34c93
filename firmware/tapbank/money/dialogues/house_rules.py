"""Choosing the house rules, in the lobby."""

from tapbank.inputs import Cancel, TimedOut
from tapbank.money.dialogues.amount_entry import AmountEntry
from tapbank.money.rules.transactions import BANK, Refusal
from tapbank.money.views.rule_lines import line, value_text
from tapbank.ui import menus
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.money.rules.house_rules import HouseRule
    from tapbank.money.rules.state import State
    from tapbank.typed import Dialogue, Sequence


def _ask(unit: "Unit", game: "State", rule: "HouseRule") -> "Dialogue[int]":
    if not rule.choices:
        return (yield from AmountEntry(unit, game, tr(rule.label), BANK).by_digits(tr("How much?"), rule.of(game)))
    entries = [(str(value), value_text(rule, value)) for value in rule.choices]
    return int((yield from menus.choose(unit.ui, tr(rule.label), entries, str(rule.of(game)))))


def edit(unit: "Unit", game: "State", rules: "Sequence[HouseRule]") -> "Dialogue[None]":
    entry = ""
    while True:
        entries = [(rule.id, line(rule, game)) for rule in rules]
        menu = menus.Menu(tr("House rules"), entries + [("done", tr("Done"))], entry)
        menu.ticked = [rule.id for rule in rules if not rule.unit and rule.of(game)]
        entry = yield from menu.run(unit.ui)
        if entry == "done":
            return
        rule = rules[menu.at]
        try:
            game.set_rule(rule.number, (yield from _ask(unit, game, rule)) if rule.unit else 1 - rule.of(game))
        except Refusal as refusal:
            unit.ui.refuse(tr(refusal.reason))
        except TimedOut:
            raise
        except Cancel:  # Back leads to the list of rules.
            pass
