"""The screens that are not receipts: home, a player, a deed, an Event, a debt, and the winner."""

from tapbank.banking.box import event_title
from tapbank.banking.rules import actions
from tapbank.banking.views import titles
from tapbank.banking.views.receipt_pages import draw_steps
from tapbank.engine.money import amounts
from tapbank.engine.money.amounts import AMOUNT, FOOTNOTE, LINE
from tapbank.engine.money.transactions import BANK
from tapbank.ui import icons
from tapbank.ui.fonts import BIG, BOLD, NORMAL, SMALL
from tapbank.ui.measure import width, wrap
from tapbank.ui.screen import Screen, row_baseline
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.banking.rules.state import Game
    from tapbank.ui.canvas import Canvas


def _draw_few(canvas: "Canvas", game: "Game") -> None:
    roomy = len(game.players) < 4
    pitch = 53 // len(game.players)
    baseline = (pitch + 10) // 2
    for player in game.players:
        if roomy:
            canvas.stamp(icons.TOKENS[player], 0, baseline - 12)
        else:
            canvas.stamp(icons.SMALL_TOKENS[player], 2, baseline - 8)
        right = canvas.place(money(game.cash[player]), 66, 128, baseline, BOLD, 2)
        if game.jail[player]:
            canvas.stamp(icons.BARS, 19, baseline - 8)
            canvas.place(tr("in jail"), 29, right - 2, baseline, NORMAL, 0)
        else:
            canvas.place(token_name(player), 19, right - 2, baseline, NORMAL, 0)
        baseline += pitch


def _draw_many(canvas: "Canvas", game: "Game") -> None:
    rows = (len(game.players) + 1) // 2
    for seat, player in enumerate(game.players):
        x = seat // rows * 67
        baseline = row_baseline(seat % rows) if rows > 2 else 29 + seat % rows * 17
        canvas.stamp(icons.SMALL_TOKENS[player], x, baseline - 8)
        if game.jail[player]:
            canvas.stamp(icons.BARS, x + 12, baseline - 8)
        left = x + (21 if game.jail[player] else 14)
        canvas.place(money(game.cash[player]), left, x + 61, baseline, NORMAL if rows > 2 else BOLD, 0)
    canvas.vline(63, 14, 39, 1)


def _draw_cash(canvas: "Canvas", game: "Game", roomy: bool) -> None:
    if not canvas.large:
        (_draw_few if roomy else _draw_many)(canvas, game)
        return
    for seat, player in enumerate(game.players):
        jailed = " · " + tr("in jail") if game.jail[player] else ""
        canvas.centre(token_name(player) + " " + money(game.cash[player]) + jailed, LINE + seat)


def home(game: "Game", status: str, hint: str) -> Screen:
    roomy = not status and len(game.players) <= 4
    return Screen("" if roomy else status or tr("Cash"), hint, _draw_cash, game, roomy)


def _deed_lines(names: "Sequence[str]", deeds: "Sequence[int]", rows: int) -> "list[str]":
    """As much about each as there is room for."""
    if len(deeds) <= rows:
        return [titles.street(names, deed, 128) for deed in deeds]
    numbers = " ".join([str(deed) for deed in deeds])
    for text in (", ".join([names[deed - 1] for deed in deeds]), tr("{0} deeds: no. {1}", len(deeds), numbers)):
        lines = wrap(text, SMALL, 128)
        if len(lines) <= rows:
            return lines
    return [tr("{0} deeds", len(deeds))]


def _draw_player(canvas: "Canvas", game: "Game", player: int, names: "Sequence[str]") -> None:
    amounts.party(canvas, player, 0)
    amounts.amount(canvas, game.cash[player])
    if game.jail[player]:
        canvas.stamp(icons.BARS, 118, 20)
    lines = _deed_lines(names, game.held_by(player), 2) or [tr("No deeds yet")]
    for line, baseline in zip(lines, (LINE, FOOTNOTE)):
        canvas.centre(line, baseline, NORMAL if len(lines) == 1 else SMALL)


def player_page(game: "Game", names: "Sequence[str]", player: int) -> Screen:
    title = tr("{0}: wealth {1}", token_name(player), money(game.wealth(player)))
    if width(title, SMALL) > 128:
        title = tr("Wealth {0}", money(game.wealth(player)))
    return Screen(title, "", _draw_player, game, player, names)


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
    screen = Screen(event_title(names, event), hint, _draw_event, titles.effect_text(event), chosen, request)
    screen.lead = request
    return screen


def debt(game: "Game", names: "Sequence[str]", payer: int, owed: int) -> Screen:
    listed = _deed_lines(names, [deed for deed in game.held_by(payer) if deed not in game.offered], 1)[0]
    title, hint = tr("{0} still owes", token_name(payer)), tr("Tap a deed · Back: cancel")
    return Screen(title, hint, amounts.draw_amount, payer, owed, tr("Pay with your deeds"), listed)


def _draw_winners(canvas: "Canvas", winners: "list[int]", wealth: int) -> None:
    amounts.amount(canvas, wealth)
    if canvas.large:
        canvas.paragraph(", ".join([token_name(winner) for winner in winners]), 0, LINE)
    for at, winner in enumerate(winners):
        canvas.stamp(icons.TOKENS[winner], 64 - 8 * len(winners) + 16 * at, 39)


def winner_page(game: "Game", why: str) -> Screen:
    """`why` is the title of the receipt that ended the game."""
    winners = actions.winners(game)
    wealth = game.wealth(winners[0])
    if len(winners) > 1:
        pair = len(winners) == 2
        title = tr("{0} and {1} win!", token_name(winners[0]), token_name(winners[1])) if pair else tr("A shared win!")
        return Screen(title, "", _draw_winners, winners, wealth)
    if game.bankrupt != BANK:
        why = tr("{0} is bankrupt", token_name(game.bankrupt))
    return Screen(
        tr("{0} wins!", token_name(winners[0])),
        "",
        amounts.draw_amount,
        winners[0],
        wealth,
        tr("in cash and deeds"),
        why,
    )
