"""Draws a try of Hold on!, with the bridge seen from its end as it swings over a scale."""

from tapbank.bridge.rules import grip, trail
from tapbank.bridge.views import art
from tapbank.ui import icons
from tapbank.ui.fonts import NORMAL
from tapbank.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.bridge.rules.state import Explorer, Game
    from tapbank.ui.canvas import Canvas

SWING_MS = 1000  # The bridge takes this long from the side to the middle.
_REACH = 50  # The side is this many pixels from the middle.
VERDICT_MS = 1200  # The verdict takes no input for this long, so that a late press does not skip the fall and roll.
_POINTER = b"#####\n.###.\n..#.."


def _draw(canvas: "Canvas", who: "Explorer", window: "list[int]", late: int, line: str) -> None:
    canvas.mark_picture(0, 37)
    hit, near = [ms * _REACH // SWING_MS for ms in window]
    off = min(abs(late), SWING_MS)
    # A pixel is 20 ms, and a narrow miss must not stop over the part that it missed.
    away = max(off * _REACH // SWING_MS, near + 1 if off > window[1] else hit + 1 if off > window[0] else 0)
    x = 64 + (away if late > 0 else -away)
    canvas.hline(64 - _REACH, 36, 2 * _REACH + 1, 1)
    canvas.rect(64 - near, 33, 2 * near + 1, 4, 1)
    canvas.fill_rect(64 - hit, 31, 2 * hit + 1, 6, 1)
    for side in (-13, 13):
        canvas.line((x + 64) // 2 + 2 * side, 0, x + side, 25, 1)
    canvas.fill_rect(x - 13, 25, 27, 2, 1)
    canvas.stamp(_POINTER, x - 2, 27)
    if trail.has_railing(who.at):
        canvas.rect(x - 13, 17, 27, 9, 1)
    x += 7 * who.edge
    top = 12 if who.lying else 9
    canvas.fill_rect(x - 7, 0, 15, 25, 0)
    canvas.stamp(art.LYING if who.lying else art.WAVING, x - 6 - who.lying, top)
    canvas.stamp(icons.SMALL_TOKENS[who.token], x - 5, top - 9)
    canvas.centre(line, 49, NORMAL)


def swinging(game: "Game", late: int, line: str, hint: str) -> Screen:
    """Returns the screen of the open try, `late` ms after the bridge has passed the middle."""
    screen = Screen("", hint, _draw, game.explorers[game.holder], grip.window(game), late, line)
    screen.lead, screen.announcement = line, (line,)
    return screen
