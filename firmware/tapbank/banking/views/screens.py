"""The screens that are not receipts: a deed, an Event and a debt."""

from tapbank.banking.box import event_title
from tapbank.banking.rules import actions
from tapbank.banking.views import wording
from tapbank.banking.views.houses import draw_steps
from tapbank.money.rules.transactions import BANK
from tapbank.money.views import amounts, titles
from tapbank.money.views.amounts import AMOUNT, FOOTNOTE, LINE
from tapbank.money.views.screens import deed_lines
from tapbank.ui.fonts import BIG, NORMAL
from tapbank.ui.screen import Screen
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.rules.state import Game
    from tapbank.typed import Sequence
    from tapbank.ui.canvas import Canvas


def draw_cost(canvas: "Canvas", game: "Game", deed: int, baseline: int = AMOUNT, font: bytes = BIG) -> None:
    amounts.party(canvas, game.owner(deed), 0, max(13, baseline - 16))
    canvas.figure(money(actions.cost_of_landing(game, deed)), 18, 102, baseline, font)
    if font is BIG:
        draw_steps(canvas, game.level(deed), 104, baseline, 2)
    else:
        draw_steps(canvas, game.level(deed), 109, baseline)


def ownership(game: "Game", deed: int) -> str:
    owner = game.owner(deed)
    return tr("For sale") if owner == BANK else tr("{0} owns it, level {1}", token_name(owner), game.level(deed))


def why_cheap(game: "Game", deed: int) -> str:
    if game.owner(deed) == BANK:
        return ""
    if game.jail[game.owner(deed)]:
        return tr("The owner is in jail: no rent")
    return tr("Cheap rent: as at level 1") if game.cheap_rents else ""


def _draw_deed(canvas: "Canvas", game: "Game", deed: int, footnote: str) -> None:
    draw_cost(canvas, game, deed)
    canvas.centre(ownership(game, deed), LINE, NORMAL)
    canvas.centre(footnote, FOOTNOTE)


def deed_page(game: "Game", names: "Sequence[str]", deed: int, hint: str, news: str = "") -> Screen:
    footnote = news or why_cheap(game, deed) or tr("Colour: {0}", titles.colour(deed))
    if game.owner(deed) == BANK and not news:
        footnote = tr("Rent from {0}", money(game.prices[deed - 1][1])) + " · " + titles.colour(deed)
    return Screen(titles.deed_title(names, deed), hint, _draw_deed, game, deed, footnote)


def _draw_event(canvas: "Canvas", effect: str, chosen: str, request: str) -> None:
    canvas.paragraph(effect, 0, 13, 36)
    canvas.centre(chosen, 43)
    canvas.centre(request, 53 if chosen else 49, NORMAL)


def event_page(names: "Sequence[str]", event: int, chosen: str, request: str, hint: str) -> Screen:
    screen = Screen(event_title(names, event), hint, _draw_event, wording.effect_text(event), chosen, request)
    screen.lead = request
    return screen


def debt(game: "Game", names: "Sequence[str]", payer: int, owed: int) -> Screen:
    listed = deed_lines(game, names, [deed for deed in game.held_by(payer) if deed not in game.offered], 1)[0]
    title, hint = tr("{0} still owes", token_name(payer)), tr("Tap a deed · Back: cancel")
    return Screen(title, hint, amounts.draw_amount, payer, owed, tr("Pay with your deeds"), listed)
