"""Home, a player's page and a deed's page."""

from tapbank.banking import pictures, rules, words
from tapbank.banking.pictures import AMOUNT, FOOTNOTE, LINE
from tapbank.banking.state import BANK
from tapbank.ui import icons
from tapbank.ui.fonts import BIG, BOLD, NORMAL, SMALL
from tapbank.ui.measure import width, wrap
from tapbank.ui.screen import Screen, row_baseline
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.banking.state import Game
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


def home(game: "Game", status: str, hint: str) -> Screen:
    if status or len(game.players) > 4:
        return Screen(status or tr("Cash"), hint, _draw_many, game)
    return Screen("", hint, _draw_few, game)


def _draw_player(canvas: "Canvas", game: "Game", player: int) -> None:
    pictures.party(canvas, player, 0)
    pictures.amount(canvas, game.cash[player])
    if game.jail[player]:
        canvas.stamp(icons.BARS, 118, 20)
    held = " ".join([str(deed) for deed in game.held_by(player)])
    lines = wrap(tr("Deeds: {0}", held) if held else tr("No deeds yet"), SMALL, 128)
    if len(lines) > 2:
        lines = wrap(held, SMALL, 128)
    for line, baseline in zip(lines, (LINE, FOOTNOTE)):
        canvas.centre(line, baseline, NORMAL if len(lines) == 1 else SMALL)


def player_page(game: "Game", player: int, hint: str) -> Screen:
    title = tr("{0}: wealth {1}", token_name(player), money(game.wealth(player)))
    if width(title, SMALL) > 128:
        title = tr("Wealth {0}", money(game.wealth(player)))
    return Screen(title, hint, _draw_player, game, player)


def _draw_deed(canvas: "Canvas", game: "Game", deed: int, roll: "str | None") -> None:
    owner, level = game.owner(deed), game.level(deed)
    pictures.party(canvas, owner, 0)
    canvas.place(money(rules.cost_of_landing(game, deed)), 18, 102, AMOUNT, BIG, 1)
    pictures.steps(canvas, level, 104, AMOUNT, 2)
    footnote = ""
    if owner == BANK:
        canvas.centre(tr("For sale"), LINE, NORMAL)
        footnote = tr("Its rent starts at {0}", money(game.prices[deed - 1][1]))
    else:
        canvas.centre(tr("{0} owns it, level {1}", token_name(owner), level), LINE, NORMAL)
        if game.jail[owner]:
            footnote = tr("The owner is in jail: no rent")
        elif game.cheap_rents:
            footnote = tr("Cheap rent: as at level 1")
    if roll is None:
        canvas.centre(footnote, FOOTNOTE)
    else:
        from tapbank.banking import dice_pictures

        dice_pictures.draw_footnote(canvas, game.dice, roll)


def deed_page(game: "Game", names: "Sequence[str]", deed: int, hint: str, roll: "str | None" = None) -> Screen:
    """`roll` is what to say beside the dice, in guided play."""
    return Screen(words.deed_title(names, deed), hint, _draw_deed, game, deed, roll)
