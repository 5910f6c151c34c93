"""The 28 title deeds, for `tapbank labels`. They are our own drawings."""

from functools import partial

from tapbank.classic.box import all_names
from tapbank.classic.editions import sign_of
from tapbank.classic.rules import board
from tapbank.classic.rules.state import Game
from tapbank.classic.views.screens import level_text
from tapbank.host_sim.colours import DARK_INK
from tapbank.host_sim.games.classic.faces import classic_box, colour_of, rents
from tapbank.host_sim.games.money.printed import deed_back, deed_head
from tapbank.host_sim.language import in_money
from tapbank.host_sim.printing import Card, Deeds, Printed
from tapbank.host_sim.printing.area import WIDTH, Area, Box
from tapbank.host_sim.printing.common import MARGIN, QUIET_INK, RULE, line
from tapbank.money.rules.setups import unpack_classic
from tapbank.money.rules.streets import STREETS
from tapbank.ui.text import figure, money, tr


def _rents(game: Game, deed: int) -> list[tuple[str, str]]:
    own = rents(game, deed)
    if deed not in STREETS:
        written = [money(rent) if deed in board.STATIONS else tr("{0} x throw", figure(rent)) for rent in own]
        return [(tr("Rent, {0} owned", count), rent) for count, rent in enumerate(written, 1)]
    rows = [(tr("Rent"), own[0]), (tr("with the whole colour"), 2 * own[0])]
    rows += [(tr("with {0}", level_text(houses)), rent) for houses, rent in enumerate(own[1:], 1)]
    return [(label, money(rent)) for label, rent in rows]


def _face(card: Area, game: Game, sign: str, number: int, name: str) -> None:
    with in_money(sign):
        _draw_face(card, game, number, name)


def _draw_face(card: Area, game: Game, number: int, name: str) -> None:
    deed_head(card, number, name, colour_of(number), game.price(number))
    for row, (label, amount) in enumerate(_rents(game, number)):
        y = 39.6 + row * 4.8
        card.fill(line(y, 0.15), RULE)
        card.text(label, Box(MARGIN, y + 0.4, 27, 4), 7.5, QUIET_INK, align=0)
        card.text(amount, Box(30, y + 0.4, WIDTH - MARGIN - 30, 4), 9, DARK_INK, bold=True, align=1)
    card.fill(line(73.2, 0.15), RULE)
    loan = tr("Mortgage {0}, lifted for {1}", money(game.loan(number)), money(game.cost_of_lifting(number)))
    card.text(loan, line(77.6, 3.6), 7, QUIET_INK)
    if number in STREETS:
        card.text(tr("A house costs {0}", money(game.house_cost(number))), line(74, 3.6), 7, QUIET_INK)


def printed(edition: Deeds) -> Printed:
    """Returns the title deeds, with the amounts that the unit charges for this box and scale."""
    game, names = classic_box(edition.box, edition.scale), all_names(edition.names, edition.setup)
    game.own_amounts, sign = unpack_classic(edition.setup)[1], sign_of(game, edition.setup)
    deeds = [
        Card(
            partial(_face, game=game, sign=sign, number=deed, name=name),
            partial(deed_back, number=deed, name=name, colour=colour_of(deed), title=edition.title),
        )
        for deed, name in enumerate(names, 1)
    ]
    return Printed(deeds, None, "".join(names) + sign + edition.title)
