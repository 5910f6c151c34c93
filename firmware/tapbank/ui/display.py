"""Draws the session's screen, with any notice, refusal or warning on top of it."""

from tapbank.ui import icons
from tapbank.ui.fonts import SMALL
from tapbank.ui.measure import width
from tapbank.ui.screen import ANY_TAG, EXPECTS_CARD, MOVING, RESTING, draw_message, draw_title, message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.ui.canvas import Canvas
    from tapbank.ui.screen import Screen
    from tapbank.ui.session import Session


def draw(canvas: "Canvas", ui: "Session", unsaved: bool = False, gauge: int = -1) -> None:
    """The battery's `gauge` goes from 0 to 4, and is -1 on USB."""
    notice, large = ui.shown_notice(), ui.large
    screen, refusal, resting = notice or ui.screen, "" if notice else ui.refusal, 0 if notice else ui.traits & RESTING
    if large:
        canvas = large.catcher
    canvas.clear()
    if large and refusal:  # A refusal is gone too soon to share the room with large text.
        screen = message("", refusal, "")
        screen.draw_body(canvas)
    else:
        if refusal:
            draw_title(canvas, tr("Not now") if resting or not screen.title else screen.title)
            draw_message(canvas, refusal, icons.CROSS)
        else:
            if screen.title:
                draw_title(canvas, screen.title, screen.urgent)
            screen.draw_body(canvas)
        if unsaved and (resting or screen.badge):
            _draw_warning(canvas, tr("NOT SAVED") if screen.brief else tr("NOT SAVED. You can play on"), screen.brief)
        else:
            _draw_hint(canvas, ui, screen, resting, gauge)
    if large:
        large.lay_out(screen, screen.menu is not None, bool(ui.traits & MOVING))


def _draw_warning(canvas: "Canvas", warning: str, hint: str) -> None:
    right = width(warning, SMALL) + 4 if hint else 128
    canvas.fill_rect(0, 55, right, 9, 1)
    canvas.place(warning, 0, right, 62, SMALL, 1)
    canvas.place(hint, right + 1, 128, 62, SMALL, 1)


def _draw_hint(canvas: "Canvas", ui: "Session", screen: "Screen", resting: int, gauge: int) -> None:
    hint, right = screen.hint, 128
    if ui.no_reader and ui.traits & EXPECTS_CARD and not (ui.screen.menu or ui.traits & ANY_TAG):
        hint = tr("Down: pick · {0}", screen.brief) if screen.brief else tr("No reader · Down: pick")
    elif ui.no_reader and resting and not screen.badge:
        if screen.brief:
            _draw_warning(canvas, tr("No reader"), screen.brief)
            return
        hint = tr("No reader: Pick in the menu")
    if screen.badge:
        right -= 13
        canvas.stamp(screen.badge, right + 2, 56)
    if resting and gauge >= 0 and width(hint, SMALL) <= right - 13:
        right -= 13
        canvas.rect(right + 2, 57, 10, 6, 1)
        canvas.vline(right + 12, 59, 2, 1)
        canvas.fill_rect(right + 3, 58, 2 * gauge, 4, 1)
    canvas.place(hint, 0, right, 62, SMALL, 1)
