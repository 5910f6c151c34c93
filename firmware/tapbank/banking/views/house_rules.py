"""The rules that a table may change before a game: their choices, and how they read."""

from tapbank.banking.manifest import MANIFEST
from tapbank.banking.rules.state import DOUBLE_GO, POT, TAP_BIDS, TRANSFERS, Game
from tapbank.ui.text import money, tr

ORDER = ("starting-cash", "go-money", "double-go", "pot", "auction", "time-limit", "transfers", "tap-bids")
SWITCHES = {"double-go": DOUBLE_GO, "pot": POT, "transfers": TRANSFERS, "tap-bids": TAP_BIDS}
# The field of Game, and its choices
NUMBERS = {
    "starting-cash": ("starting_cash", (500, 1000, 1500, 2000, 2500, 3000, 5000)),
    "go-money": ("go_money", (0, 100, 200, 300, 400, 500)),
    "auction": ("auction_seconds", (3, 5, 10, 15, 20, 30)),
    "time-limit": ("minutes", (0, 15, 30, 45, 60, 90, 120)),
}


def label(rule: str, value: int) -> str:
    if rule == "auction":
        return tr("{0} s", value)
    if rule == "time-limit":
        return tr("{0} min", value) if value else tr("Off")
    return money(value)


def _changed(game: Game) -> "list[str]":
    published = Game((0,))
    return [
        rule
        for rule in ORDER
        if (game.options & SWITCHES[rule] if rule in SWITCHES else number(game, rule) != number(published, rule))
    ]


def number(game: Game, rule: str) -> int:
    return getattr(game, NUMBERS[rule][0])  # type: ignore[no-any-return]


def line(game: Game, rule: str) -> str:
    return tr(MANIFEST.menu[rule]) + ("" if rule in SWITCHES else ": " + label(rule, number(game, rule)))


def describe(game: Game) -> "list[str]":
    return [line(game, rule) for rule in _changed(game)]
