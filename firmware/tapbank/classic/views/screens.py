"""The screens that are not receipts: a deed, a debt, and a trade."""

from tapbank.classic.rules import actions, debts
from tapbank.classic.rules.board import HOTEL, STATIONS, UTILITIES
from tapbank.classic.rules.house_rules import box_of
from tapbank.classic.rules.state import MORTGAGED
from tapbank.marks import translatable
from tapbank.money.rules.streets import STREETS
from tapbank.money.rules.transactions import BANK
from tapbank.money.views import amounts, titles
from tapbank.money.views.amounts import AMOUNT, FOOTNOTE, LINE
from tapbank.money.views.screens import deed_lines, with_landing_hint
from tapbank.ui.fonts import BIG, NORMAL, SMALL
from tapbank.ui.measure import shortened, wrap
from tapbank.ui.screen import Screen
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.classic.rules.state import Game
    from tapbank.typed import Sequence, Text
    from tapbank.ui.canvas import Canvas

_TRADE_LINES = 5
_TAX_TEXT = translatable({"us": "Luxury tax", "no": "Luksusskatt"})


def tax_text(game: "Game") -> "Text":
    """Returns what the box calls the super tax, or nothing if that is its name."""
    return _TAX_TEXT.get(box_of(game), "")


def level_text(level: int) -> str:
    if level in (HOTEL, MORTGAGED):
        return tr("a hotel" if level == HOTEL else "mortgaged")
    return tr("{0} houses", level) if level > 1 else tr("1 house" if level else "no houses")


def draw_building(canvas: "Canvas", x: int, bottom: int, wide: int, roof: int) -> None:
    """Draws a house or a hotel, whose walls are one pixel higher than its roof."""
    canvas.fill_rect(x, bottom - roof - 1, wide, roof + 1, 1)
    for row in range(roof):
        canvas.hline(x + row, bottom - roof - 2 - row, wide - 2 * row, 1)
    for door in range(x + roof - 1, x + wide - roof + 1, 4) if roof > 3 else ():
        canvas.fill_rect(door, bottom - 3, 2 + wide % 2, 3, 0)


def ownership(game: "Game", deed: int) -> str:
    owner, level = game.owner(deed), game.level(deed)
    if owner == BANK:
        return tr("For sale")
    return tr("{0} owns it", token_name(owner)) + (", " + level_text(level) if level else "")


def _explain_rent(game: "Game", deed: int, by_card: bool) -> str:
    if game.owner(deed) == BANK:
        return titles.colour(deed) if deed in STREETS else ""
    if deed in UTILITIES and not game.is_mortgaged(deed):
        return tr("Rent: this times the throw")
    if deed in STATIONS and not game.is_mortgaged(deed):
        return tr("Twice the rent, by the card" if by_card else "The owner's stations: {0}", len(game.siblings(deed)))
    if not game.level(deed) and game.has_whole_group(deed):
        return tr("The whole colour: double rent")
    return tr("Colour: {0}", titles.colour(deed)) if deed in STREETS else ""


def _draw_deed(canvas: "Canvas", game: "Game", deed: int, footnote: str, by_card: bool) -> None:
    owner, houses = game.owner(deed), game.houses(deed)
    amounts.party(canvas, owner, 0)
    cost = game.price(deed) if owner == BANK else actions.rent(game, deed, 1, by_card)
    canvas.figure(money(cost), 18, 103 if houses else 110, AMOUNT, BIG)
    if houses == HOTEL:
        draw_building(canvas, 105, AMOUNT, 22, 8)
    for house in range(houses % HOTEL):
        draw_building(canvas, 107 + house % 2 * 11, AMOUNT + 1 - house // 2 * 11, 9, 4)
    canvas.centre(ownership(game, deed), LINE, NORMAL)
    canvas.centre(footnote, FOOTNOTE)


def deed_page(game: "Game", names: "Sequence[str]", deed: int, news: str, by_card: bool = False) -> Screen:
    footnote = news or _explain_rent(game, deed, by_card)
    screen = Screen(titles.deed_title(names, deed), "", _draw_deed, game, deed, footnote, by_card)
    return with_landing_hint(screen, game.owner(deed) == BANK)


def debt(game: "Game", names: "Sequence[str]", payer: int, owed: int, hopeless: bool) -> Screen:
    listed = "".join(deed_lines(game, names, debts.unmortgaged(game, payer), 1))
    line, hint = tr("Sell houses, or mortgage"), tr("Tap a deed · Back: cancel")
    if hopeless:
        line, hint, listed = tr("That cannot be raised"), tr("OK: bankrupt · Back: cancel"), ""
    if not game.deeds:  # The unit cannot know what the player has left to sell.
        line, listed = tr("Anything to sell? Back, and"), tr("Collect from the bank first")
    screen = Screen(tr("{0} still owes", token_name(payer)), hint, amounts.draw_amount, payer, owed, line, listed)
    screen.brief = tr("OK: bankrupt") if hopeless else ""
    return screen


def _named(names: "Sequence[str]", deeds: "Sequence[int]", room: int) -> "list[str]":
    """Each name gets `room` pixels. With 0 the deeds are only counted."""
    return [shortened(names[deed - 1], room) for deed in deeds] if room or not deeds else [tr("{0} deeds", len(deeds))]


def trade_text(
    game: "Game", names: "Sequence[str]", payer: int, payee: int, deeds: "Sequence[int]", amount: int
) -> str:
    """Says what each of the two traders gets, in as much detail as a screen holds."""
    for room in (128, 44, 24, 0):
        sides = []
        for player, cash in ((payer, 0), (payee, amount)):
            received = [deed for deed in deeds if game.owner(deed) != player]
            gains = ", ".join(_named(names, received, room) + [money(cash)] * bool(cash)) or tr("nothing")
            fee = actions.trade_fee(game, received)
            sides.append(
                tr("{0} gets {1}", token_name(player), gains) + (" " + tr("(fee {0})", money(fee))) * bool(fee)
            )
        text = "\n".join(sides)
        if len(wrap(text, SMALL, 128)) <= _TRADE_LINES:
            break
    return text
