"""The rules that a table may change before a game."""

from tapbank.banking.state import DOUBLE_GO, POT, TRANSFERS, Game
from tapbank.ui import menus
from tapbank.ui.text import money, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.events import Dialogue
    from tapbank.ui.session import Session

MENU_TEXT = {
    "starting-cash": "Starting cash",
    "go-money": "GO money",
    "double-go": "Double pay on GO",
    "pot": "Free Parking pot",
    "auction": "Auction length",
    "time-limit": "Time limit",
    "transfers": "Money transfers",
    "done": "Done",
}
ORDER = ("starting-cash", "go-money", "double-go", "pot", "auction", "time-limit", "transfers")
SWITCHES = {"double-go": DOUBLE_GO, "pot": POT, "transfers": TRANSFERS}
# The field of Game, and its choices
NUMBERS = {
    "starting-cash": ("starting_cash", (500, 1000, 1500, 2000, 2500, 3000, 5000)),
    "go-money": ("go_money", (0, 100, 200, 300, 400, 500)),
    "auction": ("auction_seconds", (3, 5, 10, 15, 20, 30)),
    "time-limit": ("minutes", (0, 15, 30, 45, 60, 90, 120)),
}


def _label(rule: str, value: int) -> str:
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
        if (game.options & SWITCHES[rule] if rule in SWITCHES else _number(game, rule) != _number(published, rule))
    ]


def _number(game: Game, rule: str) -> int:
    return getattr(game, NUMBERS[rule][0])  # type: ignore[no-any-return]


def _line(game: Game, rule: str) -> str:
    return tr(MENU_TEXT[rule]) + ("" if rule in SWITCHES else ": " + _label(rule, _number(game, rule)))


def describe(game: Game) -> "list[str]":
    return [_line(game, rule) for rule in _changed(game)]


def edit(ui: "Session", game: Game) -> "Dialogue[None]":
    rule = ORDER[0]
    while True:
        entries = [(entry, _line(game, entry)) for entry in ORDER] + menus.entries(MENU_TEXT, ("done",))
        menu = menus.Menu(tr("House rules"), entries, rule)
        menu.ticked = [switch for switch in SWITCHES if game.options & SWITCHES[switch]]
        rule = yield from menu.run(ui)
        if rule == "done":
            return
        if rule in SWITCHES:
            game.options ^= SWITCHES[rule]
        else:
            field, values = NUMBERS[rule]
            choices = [(str(value), _label(rule, value)) for value in values]
            chosen = yield from menus.choose(ui, tr(MENU_TEXT[rule]), choices, str(_number(game, rule)))
            setattr(game, field, int(chosen))
