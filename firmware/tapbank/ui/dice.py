"""A die's face."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.ui.canvas import Canvas

_PIPS = (b"\4", b"\2\6", b"\2\4\6", b"\0\2\6\10", b"\0\2\4\6\10", b"\0\2\3\5\6\10")


def draw_die(canvas: "Canvas", value: int, x: int, y: int, pip: int) -> None:
    """Draws a light die with dark pips, 3 * pip + 6 pixels wide."""
    side = 3 * pip + 6
    canvas.fill_rect(x + 1, y, side - 2, side, 1)
    canvas.fill_rect(x, y + 1, side, side - 2, 1)
    for place in _PIPS[value - 1]:
        canvas.fill_rect(x + 2 + place % 3 * (pip + 1), y + 2 + place // 3 * (pip + 1), pip, pip, 0)
