"""The end of a game: the winner, and the way to the pages of `review`."""

from tapbank import cards
from tapbank.banking import menu, pictures, rules
from tapbank.banking.state import BANK
from tapbank.events import DOWN, HOLD, OK, UP
from tapbank.ui import icons
from tapbank.ui.screen import Screen
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.table import Table
    from tapbank.events import Dialogue
    from tapbank.ui.canvas import Canvas


def _draw_shared(canvas: "Canvas", winners: "list[int]", wealth: int) -> None:
    pictures.amount(canvas, wealth)
    for at, winner in enumerate(winners):
        canvas.stamp(icons.TOKENS[winner], 64 - 8 * len(winners) + 16 * at, 39)


def _winner_page(table: "Table") -> Screen:
    game = table.game
    winners = rules.winners(game)
    wealth = game.wealth(winners[0])
    if len(winners) > 1:
        pair = len(winners) == 2
        title = tr("{0} and {1} win!", token_name(winners[0]), token_name(winners[1])) if pair else tr("A shared win!")
        return Screen(title, "", _draw_shared, winners, wealth)
    why = table.receipt.title if table.receipt else ""
    if game.bankrupt != BANK:
        why = tr("{0} is bankrupt", token_name(game.bankrupt))
    return Screen(
        tr("{0} wins!", token_name(winners[0])),
        "",
        pictures.draw_amount,
        winners[0],
        wealth,
        tr("in cash and deeds"),
        why,
    )


def show(table: "Table") -> "Dialogue[None]":
    pages = [_winner_page(table)]
    page = 0
    while True:
        pages[page].hint = tr("OK: more · Down: menu")
        event = yield from table.ui.rest(pages[page])
        if event in (UP, DOWN, HOLD):
            yield from menu.new_game(table) if event == HOLD else menu.run(table)
            return
        if event < cards.COUNT:
            table.ui.refuse(tr("The game is over."))
        elif event != OK:
            page = 0
        else:
            if len(pages) == 1:
                from tapbank.banking import review

                pages += yield from review.pages_of(table)
            page = (page + 1) % len(pages)
