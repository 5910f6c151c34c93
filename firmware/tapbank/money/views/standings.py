"""The standings, and the winner."""

from tapbank.money.views import amounts
from tapbank.money.views.amounts import LINE
from tapbank.ui import icons
from tapbank.ui.fonts import NORMAL
from tapbank.ui.screen import Screen, row_baseline
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.rules.state import State
    from tapbank.typed import Sequence
    from tapbank.ui.canvas import Canvas


def draw_standings(canvas: "Canvas", players: "Sequence[int]", game: "State") -> None:
    for row, player in enumerate(players):
        baseline = row_baseline(row)
        canvas.stamp(icons.SMALL_TOKENS[player], 0, baseline - 8)
        wealth = tr("bankrupt") if game.is_bankrupt(player) else money(game.wealth(player))
        name_ends = canvas.place(wealth, 60, 128, baseline, NORMAL, 2) - 3
        canvas.place(token_name(player), 15, name_ends, baseline, NORMAL, 0)


def _draw_winners(canvas: "Canvas", winners: "list[int]", wealth: int) -> None:
    amounts.amount(canvas, wealth)
    if canvas.large:
        canvas.paragraph(", ".join([token_name(winner) for winner in winners]), 0, LINE)
    for at, winner in enumerate(winners):
        canvas.stamp(icons.TOKENS[winner], 64 - 8 * len(winners) + 16 * at, 39)


def winner_page(game: "State", why: str) -> Screen:
    """`why` tells what ended the game."""
    winners = game.winners()
    wealth = game.wealth(winners[0])
    if len(winners) > 1:
        pair = len(winners) == 2
        title = tr("{0} and {1} win!", token_name(winners[0]), token_name(winners[1])) if pair else tr("A shared win!")
        return Screen(title, "", _draw_winners, winners, wealth)
    return Screen(
        tr("{0} wins!", token_name(winners[0])),
        "",
        amounts.draw_amount,
        winners[0],
        wealth,
        tr("in cash and deeds") if game.deeds else "",
        why,
    )
