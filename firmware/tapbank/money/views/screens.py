"""Home, and a player's page."""

from tapbank.money.views import amounts, titles
from tapbank.money.views.amounts import FOOTNOTE, LINE
from tapbank.ui import icons, text
from tapbank.ui.fonts import NORMAL, SMALL
from tapbank.ui.measure import boldest, width, wrap
from tapbank.ui.screen import Screen, row_baseline
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.rules.state import State
    from tapbank.typed import Sequence
    from tapbank.ui.canvas import Canvas

_MOST_NAMED = 6  # Two rows hold no more names than these.


def _draw_few(canvas: "Canvas", game: "State") -> None:
    roomy, bold = len(game.players) < 4, boldest(text.sign)
    pitch = 53 // len(game.players)
    baseline = (pitch + 10) // 2
    for player in game.players:
        if roomy:
            canvas.stamp(icons.TOKENS[player], 0, baseline - 12)
        else:
            canvas.stamp(icons.SMALL_TOKENS[player], 2, baseline - 8)
        right = canvas.place(money(game.cash[player]), 66, 128, baseline, bold, 2)
        if game.jail[player]:
            canvas.stamp(icons.BARS, 19, baseline - 8)
            canvas.place(tr("in jail"), 29, right - 2, baseline, NORMAL, 0)
        else:
            canvas.place(token_name(player), 19, right - 2, baseline, NORMAL, 0)
        baseline += pitch


def _draw_many(canvas: "Canvas", game: "State") -> None:
    rows = (len(game.players) + 1) // 2
    font = NORMAL if rows > 2 else boldest(text.sign)
    for seat, player in enumerate(game.players):
        x = seat // rows * 67
        baseline = row_baseline(seat % rows) if rows > 2 else 29 + seat % rows * 17
        canvas.stamp(icons.SMALL_TOKENS[player], x, baseline - 8)
        if game.jail[player]:
            canvas.stamp(icons.BARS, x + 12, baseline - 8)
        left = x + (21 if game.jail[player] else 14)
        canvas.place(money(game.cash[player]), left, x + 61, baseline, font, 0)
    canvas.vline(63, 14, 39, 1)


def _draw_cash(canvas: "Canvas", game: "State", roomy: bool) -> None:
    if not canvas.large:
        (_draw_few if roomy else _draw_many)(canvas, game)
        return
    for seat, player in enumerate(game.players):
        jailed = " · " + tr("in jail") if game.jail[player] else ""
        canvas.centre(token_name(player) + " " + money(game.cash[player]) + jailed, LINE + seat)


def status(game: "State", seconds_played: int) -> str:
    parts = [tr("Pot {0}", money(game.pot))] if game.has_pot() else []
    if game.minutes:
        parts.append(tr("{0} min left", max(0, game.minutes - seconds_played // 60)))
    return " · ".join(parts)


def home(game: "State", title: str) -> Screen:
    roomy = not title and len(game.players) <= 4
    return Screen("" if roomy else title or tr("Cash"), "", _draw_cash, game, roomy)


def with_landing_hint(screen: Screen, for_sale: bool) -> Screen:
    screen.hint = tr("Tap to buy · OK: auction" if for_sale else "Tap your bank card")
    screen.brief = tr("OK: auction") if for_sale else ""
    return screen


def deed_lines(game: "State", names: "Sequence[str]", deeds: "Sequence[int]", rows: int) -> "list[str]":
    """Lists the deeds in so many rows, with as much about each as there is room for."""
    if len(deeds) <= rows:
        return [titles.street(names, deed, 128) for deed in deeds]
    for named in range(min(len(deeds), _MOST_NAMED), 0, -1):
        if game.numbers_its_deeds() and named < len(deeds):
            line = tr("{0} deeds: no. {1}", len(deeds), " ".join([str(deed) for deed in deeds]))
        else:
            line = ", ".join([names[deed - 1] for deed in deeds[:named]])
            line += " +%d" % (len(deeds) - named) if named < len(deeds) else ""
        lines = wrap(line, SMALL, 128)
        if len(lines) <= rows:
            return lines
    return [tr("{0} deeds", len(deeds))]


def _draw_player(canvas: "Canvas", game: "State", player: int, names: "Sequence[str]") -> None:
    amounts.party(canvas, player, 0)
    amounts.amount(canvas, game.cash[player])
    if game.jail[player]:
        canvas.stamp(icons.BARS, 118, 20)
    lines = deed_lines(game, names, game.held_by(player), 2) or [tr("No deeds yet") if game.deeds else ""]
    for line, baseline in zip(lines, (LINE, FOOTNOTE)):
        canvas.centre(line, baseline, NORMAL if len(lines) == 1 else SMALL)


def player_page(game: "State", names: "Sequence[str]", player: int) -> Screen:
    title = tr("{0}: wealth {1}", token_name(player), money(game.wealth(player)))
    if width(title, SMALL) > 128:
        title = tr("Wealth {0}", money(game.wealth(player)))
    return Screen(title, "", _draw_player, game, player, names)
