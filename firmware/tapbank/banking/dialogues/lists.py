"""The menu's entries that only show the game."""

from tapbank.banking.rules import actions
from tapbank.banking.rules.board import DEEDS
from tapbank.banking.views.lists import draw_deeds, draw_standings
from tapbank.engine.money.lists import leaf
from tapbank.ui.screen import Screen
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.dialogues.banker import G, UltimateBanker
    from tapbank.inputs import Dialogue


def standings(banker: "UltimateBanker[G]") -> "Dialogue[int]":
    game = banker.game
    return leaf(banker, actions.standings(game), lambda rows: Screen(tr("Wealth"), "", draw_standings, rows, game))


def deeds(banker: "UltimateBanker[G]") -> "Dialogue[int]":
    return leaf(banker, DEEDS, lambda rows: Screen(tr("All deeds"), "", draw_deeds, rows, banker.game, banker.names))
