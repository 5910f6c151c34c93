"""The 28 title deeds, for `tapbank labels`. They are our own drawings."""

from collections.abc import Sequence
from functools import partial

from tapbank.classic.box import all_names
from tapbank.classic.rules import board
from tapbank.classic.rules.state import Game
from tapbank.classic.views.screens import level_text
from tapbank.host_sim.colours import DARK_INK
from tapbank.host_sim.games.classic.faces import colour_of
from tapbank.host_sim.games.money.printed import deed_back, deed_head
from tapbank.host_sim.printing import Card, Printed
from tapbank.host_sim.printing.area import WIDTH, Area, Box
from tapbank.host_sim.printing.common import MARGIN, QUIET_INK, RULE, line
from tapbank.money.rules.streets import STREETS
from tapbank.ui.text import money, tr


def _rents(deed: int) -> list[tuple[str, str]]:
    if deed in board.STATIONS:
        return [(tr("Rent, {0} owned", count), money(rent)) for count, rent in enumerate(board.STATION_RENTS, 1)]
    if deed in board.UTILITIES:
        return [
            (tr("Rent, {0} owned", count), tr("{0} x throw", times))
            for count, times in enumerate(board.UTILITY_RENTS, 1)
        ]
    bare, *built = board.STREET_AMOUNTS[deed - 1][1:]
    rows = [(tr("Rent"), bare), (tr("with the whole colour"), 2 * bare)]
    rows += [(tr("with {0}", level_text(houses)), rent) for houses, rent in enumerate(built, 1)]
    return [(label, money(rent)) for label, rent in rows]


def _face(card: Area, number: int, name: str) -> None:
    deed_head(card, number, name, colour_of(number), board.price(number))
    for row, (label, amount) in enumerate(_rents(number)):
        y = 39.6 + row * 4.8
        card.fill(line(y, 0.15), RULE)
        card.text(label, Box(MARGIN, y + 0.4, 27, 4), 7.5, QUIET_INK, align=0)
        card.text(amount, Box(30, y + 0.4, WIDTH - MARGIN - 30, 4), 9, DARK_INK, bold=True, align=1)
    card.fill(line(73.2, 0.15), RULE)
    game = Game(())
    loan = tr("Mortgage {0}, lifted for {1}", money(game.loan(number)), money(game.cost_of_lifting(number)))
    card.text(loan, line(77.6, 3.6), 7, QUIET_INK)
    if number in STREETS:
        card.text(tr("A house costs {0}", money(board.house_cost(number))), line(74, 3.6), 7, QUIET_INK)


def printed(streets: Sequence[str], _prices: Sequence[Sequence[int]]) -> Printed:
    """Returns the title deeds. An edition gives them names, but no prices."""
    names = all_names(streets)
    deeds = [
        Card(partial(_face, number=deed, name=name), partial(deed_back, number=deed, name=name, colour=colour_of(deed)))
        for deed, name in enumerate(names, 1)
    ]
    return Printed(deeds, None, "".join(names))
