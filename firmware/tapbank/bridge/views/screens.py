"""The screens that hold still, and the dice."""

from tapbank.bridge.rules import luck, state, trail
from tapbank.bridge.views import art, closeup, narration, overview
from tapbank.ui import icons
from tapbank.ui.dice import draw_die
from tapbank.ui.fonts import NORMAL, SMALL
from tapbank.ui.measure import boldest
from tapbank.ui.screen import ROWS, Screen, row_baseline
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.bridge.rules.state import Game
    from tapbank.typed import Text
    from tapbank.ui.canvas import Canvas

LINE = 53  # This is the baseline of the text under the map.
# Table mode gives this advice after a roll, in the order of luck.ACTIONS.
ADVICE_TEXT: "tuple[Text, ...]" = (
    "If anyone is on the bridge, press the idol.\nThen move {0}.",
    "Move {0}.\nBefore or after, you may rob an explorer on your space.",
    "Move {0}.\nYou may push someone on the bridge to the edge.",
)


def draw_dice(canvas: "Canvas", number: int, action: int, x: int, y: int, hop: int = 0) -> None:
    """Draws both dice, in 32 by 15 pixels."""
    draw_die(canvas, number, x, y + hop, 3)
    canvas.fill_rect(x + 18, y - hop, 13, 15, 1)
    canvas.fill_rect(x + 17, y + 1 - hop, 15, 13, 1)
    canvas.stamp(art.FACES[action], x + 20, y + 3 - hop)


def _draw_board(canvas: "Canvas", game: "Game", line: str) -> None:
    overview.draw(canvas, game)
    canvas.centre(line, LINE)


def draw_table_mode(canvas: "Canvas", token: int, number: int, action: int, hop: int, advice: str) -> None:
    if not advice:
        canvas.mark_picture(0, 22)
    canvas.stamp(icons.TOKENS[token], 0, 3)
    canvas.place(token_name(token), 20, 90, 15, boldest(token_name(token)), 0)
    if number:
        draw_dice(canvas, number, action, 95, 3, hop)
    canvas.paragraph(advice, 0, 21, 54)


def draw_winner(canvas: "Canvas", token: int, tick: int) -> None:
    canvas.centre(tr("{0} wins!", token_name(token)), 13, boldest(token_name(token)))
    canvas.mark_picture(14, 50)
    jump = (0, 3, 5, 6, 5, 3)[tick % 6]
    canvas.stamp(icons.TOKENS[token], 20, 27)
    canvas.stamp(art.WAVING, 58, 28 - jump)
    canvas.stamp(art.JEWEL, 52, 24 - jump)
    canvas.stamp(art.JEWEL, 68, 24 - jump)
    canvas.stamp(art.CANOE, 52, 44)
    canvas.stamp(art.FLAG, 96, 28)
    for x in range(2, 128, 16):
        canvas.stamp(art.WAVE, x, 50)
    for at, x in enumerate((3, 11, 42, 84, 111, 121)):
        canvas.stamp(art.STAR, x, 17 + (at * 11 + 2 * tick) % 27)


def _between_turns(screen: Screen, game: "Game") -> Screen:
    token = game.explorers[game.mover].token
    screen.hint = tr("Down: menu") if game.phase == state.WON else tr("OK: {0} rolls", token_name(token))
    screen.badge = icons.SMALL_TOKENS[token]
    return screen


def home(game: "Game", advice: str = "") -> Screen:
    """Returns the screen between turns. With the boxed game, `advice` replaces the usual advice for the roll."""
    if game.phase == state.WON:
        screen = Screen("", "", draw_winner, game.explorers[game.mover].token, 0)
    elif not game.boxed:
        screen = Screen("", "", _draw_board, game, narration.line(game))
    elif game.number:
        roller, advice = game.explorers[game.mover - 1].token, advice or tr(ADVICE_TEXT[game.action], game.number)
        screen = Screen("", "", draw_table_mode, roller, game.number, game.action, 0, advice)
    else:
        advice = tr("Set up the board. The unit rolls the dice.")
        screen = Screen("", "", draw_table_mode, game.explorers[game.mover].token, 0, luck.IDOL, 0, advice)
    return _between_turns(screen, game)


def _draw_explorer(canvas: "Canvas", scene: closeup.Scene, where: str, jewels: str) -> None:
    scene.draw(canvas)
    canvas.fill_rect(0, 0, 128, 10, 0)
    canvas.fill_rect(0, 45, 128, 9, 0)
    canvas.centre(where, 7)
    canvas.centre(jewels, LINE)


def explorer(game: "Game", token: int) -> Screen:
    """Returns the screen that a tap of an explorer's bank card shows."""
    if game.boxed:
        advice = tr("{0} is in this game.", token_name(token))
        return _between_turns(Screen("", "", draw_table_mode, token, 0, luck.IDOL, 0, advice), game)
    seat = game.tokens().index(token)
    who, scene = game.explorers[seat], closeup.Scene(game)
    x, y = closeup.spot(game, seat)
    scene.look_at(x, y - (4 if trail.is_plank(who.at) else 1))
    where = "%s: %s" % (token_name(token), narration.place(who.at))
    jewels = tr("Backpack {0} · Canoe {1}", who.pack, who.canoe)
    return _between_turns(Screen("", "", _draw_explorer, scene, where, jewels), game)


def _draw_rows(canvas: "Canvas", rows: "list[str]") -> None:
    for at, row in enumerate(rows):
        canvas.place(row, 0, 128, row_baseline(at), SMALL if len(rows) > 1 else NORMAL, 0)


def last_turn(game: "Game") -> "list[Screen]":
    rows = narration.whole(game)
    title, hint = tr("The last turn"), tr("OK: go on")
    return [Screen(title, hint, _draw_rows, rows[at : at + ROWS]) for at in range(0, len(rows), ROWS)]
