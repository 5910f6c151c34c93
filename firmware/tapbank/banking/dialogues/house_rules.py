"""Choosing the house rules, in the lobby."""

from tapbank.banking.manifest import MANIFEST
from tapbank.banking.views import house_rules
from tapbank.inputs import Cancel, TimedOut
from tapbank.ui import menus
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.rules.state import Game
    from tapbank.inputs import Dialogue
    from tapbank.ui.session import Session


def _edit_number(ui: "Session", game: "Game", rule: str) -> "Dialogue[None]":
    field, values = house_rules.NUMBERS[rule]
    choices = [(str(value), house_rules.label(rule, value)) for value in values]
    try:
        word = yield from menus.choose(ui, tr(MANIFEST.menu[rule]), choices, str(house_rules.number(game, rule)))
        setattr(game, field, int(word))
    except TimedOut:
        raise
    except Cancel:  # back to the rules
        pass


def edit(ui: "Session", game: "Game") -> "Dialogue[None]":
    rule, switches = house_rules.ORDER[0], house_rules.SWITCHES
    while True:
        entries = [(entry, house_rules.line(game, entry)) for entry in house_rules.ORDER]
        menu = menus.Menu(tr("House rules"), entries + menus.entries(MANIFEST.menu, ("done",)), rule)
        menu.ticked = [switch for switch in switches if game.options & switches[switch]]
        rule = yield from menu.run(ui)
        if rule == "done":
            return
        if rule in switches:
            game.options ^= switches[rule]
        else:
            yield from _edit_number(ui, game, rule)
