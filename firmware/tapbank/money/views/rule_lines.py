"""How the house rules read."""

from tapbank.money.rules.house_rules import MINUTES, MONEY, SCALED, SECONDS
from tapbank.ui.text import figure, money, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.rules.house_rules import HouseRule
    from tapbank.money.rules.state import State
    from tapbank.typed import Sequence


def value_text(rule: "HouseRule", value: int) -> str:
    if rule.unit == SECONDS:
        return tr("{0} s", value)
    if rule.unit == MINUTES:
        return tr("{0} min", value) if value else tr("Off")
    return money(value) if rule.unit == MONEY else "x" + figure(value)


def line(rule: "HouseRule", game: "State") -> str:
    return tr(rule.label) + (": " + value_text(rule, rule.of(game)) if rule.unit else "")


def describe(rules: "Sequence[HouseRule]", game: "State") -> "list[str]":
    """Returns a line for each rule that is not as published."""
    changed = [one for one in rules if one.of(game) != one.published * (game.scale if one.number in SCALED else 1)]
    return [line(one, game) + ("" if one.unit or one.of(game) else ": " + tr("Off")) for one in changed]
