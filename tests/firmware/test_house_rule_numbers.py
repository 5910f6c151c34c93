"""A house rule's number says where it is stored, so nothing else in its game may have that place."""

import importlib

import pytest

from tapbank.banking.rules import state as banking
from tapbank.classic.rules import state as classic
from tapbank.host_sim import paths
from tapbank.money.rules.house_rules import MONEY, POT, HouseRule

MONEY_GAMES = sorted({path.parts[-3] for path in paths.PACKAGE.glob("*/rules/house_rules.py")} - {"money"})
# Each game's modes and layout use these bits of its options.
TAKEN_BITS = {
    "banking": banking.GUIDED | banking.OWN_DICE | banking._SOME_GONE | banking._SOME_COMPUTERS,
    "classic": classic.MONEY_ONLY | 0x80,  # Its options come first, where the top bit marks a further rule.
}


def rules_of(game):
    return importlib.import_module(f"tapbank.{game}.rules.house_rules").HOUSE_RULES


def misplaced(rules, taken_bits):
    numbers, ids = [rule.number for rule in rules], ["done", *(rule.id for rule in rules)]
    return [
        rule.id
        for rule in rules
        if numbers.count(rule.number) > 1
        or ids.count(rule.id) > 1
        or not 0 <= rule.number <= 127
        or (rule.number < 8 and (taken_bits >> rule.number & 1 or rule.unit or rule.published))
    ]


@pytest.mark.parametrize("game", MONEY_GAMES)
def test_each_house_rule_has_a_place_and_an_id_of_its_own(game):
    assert misplaced(rules_of(game), TAKEN_BITS[game]) == []


@pytest.mark.parametrize("game", MONEY_GAMES)
@pytest.mark.parametrize(
    ("number", "id", "unit"),
    [(POT.number, "new", 0), (127, POT.id, 0), (0, "new", 0), (7, "new", 0), (128, "new", 0), (6, "new", MONEY)],
)
def test_a_clash_is_caught(game, number, id, unit):
    assert id in misplaced([*rules_of(game), HouseRule(number, id, "New", unit)], TAKEN_BITS[game])
