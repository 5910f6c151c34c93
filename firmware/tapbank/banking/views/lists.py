"""The standings, and all the deeds."""

from tapbank.banking.views import titles
from tapbank.banking.views.receipt_pages import draw_steps
from tapbank.banking.views.screens import ownership
from tapbank.engine.money.transactions import BANK
from tapbank.ui import icons
from tapbank.ui.fonts import NORMAL, SMALL
from tapbank.ui.measure import shortened
from tapbank.ui.screen import row_baseline
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.banking.rules.state import Game
    from tapbank.ui.canvas import Canvas


def draw_standings(canvas: "Canvas", players: "Sequence[int]", game: "Game") -> None:
    for row, player in enumerate(players):
        baseline = row_baseline(row)
        canvas.stamp(icons.SMALL_TOKENS[player], 0, baseline - 8)
        wealth = tr("bankrupt") if player == game.bankrupt else money(game.wealth(player))
        canvas.place(wealth, canvas.text(token_name(player), 15, baseline, NORMAL) + 3, 128, baseline, NORMAL, 2)


def draw_deeds(canvas: "Canvas", deeds: "Sequence[int]", game: "Game", names: "Sequence[str]") -> None:
    for row, deed in enumerate(deeds):
        baseline, owner = row_baseline(row), game.owner(deed)
        if canvas.large:
            canvas.centre(titles.deed_title(names, deed) + " · " + ownership(game, deed), baseline)
        elif owner == BANK:
            canvas.text(shortened(titles.deed_title(names, deed), 121), 0, baseline)
            canvas.place("-", 122, 128, baseline, SMALL, 2)
        else:
            canvas.text(shortened(titles.deed_title(names, deed), 88), 0, baseline)
            canvas.stamp(icons.SMALL_TOKENS[owner], 89, baseline - 8)
            draw_steps(canvas, game.level(deed), 102, baseline)
            canvas.place(str(game.level(deed)), 122, 128, baseline, SMALL, 2)
