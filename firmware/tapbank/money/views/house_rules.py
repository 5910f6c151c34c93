"""The rules that a table may change before a game: their choices, and how they read."""

from tapbank.money.rules.state import AUCTION_SECONDS, GO_MONEY, STARTING_CASH
from tapbank.money.views import titles
from tapbank.ui.text import money, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from tapbank.money.rules.state import State

AUCTIONS = (3, 5, 10, 15, 20, 30)
TIME_LIMITS = (0, 15, 30, 45, 60, 90, 120)
# The field of State, and its published value
FIELDS = {
    "starting-cash": ("starting_cash", STARTING_CASH),
    "go-money": ("go_money", GO_MONEY),
    "auction": ("auction_seconds", AUCTION_SECONDS),
    "time-limit": ("minutes", 0),
    "scale": ("scale", 1),
}
SUMS = ("starting-cash", "go-money")


def number(game: "State", rule: str) -> int:
    return getattr(game, FIELDS[rule][0])  # type: ignore[no-any-return]


def value_text(rule: str, value: int) -> str:
    if rule == "auction":
        return tr("{0} s", value)
    if rule == "time-limit":
        return tr("{0} min", value) if value else tr("Off")
    return money(value) if rule in SUMS else "x" + money(value)[1:]


class HouseRules:
    """Each of `rows` is a menu id with its bit in the options, or with its choices: none, if it takes any amount."""

    def __init__(self, labels: "Mapping[str, str]", rows: "Sequence[tuple[str, int | Sequence[int]]]") -> None:
        self.labels = labels
        self.rows = rows

    def line(self, game: "State", rule: str) -> str:
        return titles.label(rule, self.labels) + (": " + value_text(rule, number(game, rule)) if rule in FIELDS else "")

    def describe(self, game: "State") -> "list[str]":
        """Those that are not as published."""
        lines = []
        for rule, choices in self.rows:
            if isinstance(choices, int):
                changed = bool(game.options & choices)
            else:
                changed = number(game, rule) != FIELDS[rule][1] * (game.scale if rule in SUMS else 1)
            if changed:
                lines.append(self.line(game, rule))
        return lines
