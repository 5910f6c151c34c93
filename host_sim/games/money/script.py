"""A money game's state, as scripts write it."""

from collections.abc import Sequence

from tapbank import cards
from tapbank.host_sim.view import GameView
from tapbank.money.rules.house_rules import HouseRule
from tapbank.money.rules.state import State
from tapbank.money.rules.transactions import BANK

MOST_DEEDS = 28


def holding(game: State, deed: int) -> str:
    owner = game.owner(deed)
    return "unowned" if owner == BANK else f"{cards.TOKENS[owner]} {game.houses(deed)}"


def expect_money(game: State, view: GameView) -> list[str]:
    lines = [f"expect cash {cards.TOKENS[token]} {game.cash[token]}" for token in game.players]
    lines += [f"expect deed {at + 1} {holding(game, at + 1)}" for at in range(len(game.deeds))]
    if view.debt:
        lines.append(f"expect owes {cards.TOKENS[view.debt[0]]} {view.debt[1]}")
    return lines


def rule_ids(rules: Sequence[HouseRule]) -> list[str]:
    """Returns the ids in the menu of house rules, and in the menus of their choices."""
    return [*(str(entry) for rule in rules for entry in (rule.id, *rule.choices)), "done"]
