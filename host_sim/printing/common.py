"""What every game prints: the bank cards, the instructions, and the parts that cards share."""

from tapbank import cards
from tapbank.host_sim import icons
from tapbank.host_sim.colours import DARK_INK, LIGHT_INK, TOKEN_COLOURS, ink_on
from tapbank.host_sim.printing import bar_codes
from tapbank.host_sim.printing.area import HEIGHT, WIDTH, Area, Box
from tapbank.marks import translatable
from tapbank.ui.text import token_name, tr

# The white edge forgives a crooked cut.
_EDGE = 2.5
_FACE = Box(_EDGE, _EDGE, WIDTH - 2 * _EDGE, HEIGHT - 2 * _EDGE)
MIDDLE = WIDTH / 2
MARGIN = 5.5
PAPER = "#ffffff"
RULE = "#b9bec7"
QUIET_INK = "#59606d"
TEAL = "#14606e"

_STEP_TEXT = translatable(
    (
        "Print on card at actual size, not fitted to the page.",
        "Cut from mark to mark.",
        "Put an NFC sticker on the back of each card.",
        "Teach the unit the new cards, under Settings and cards in its menu.",
    )
)


def line(y: float, height: float) -> Box:
    return Box(MARGIN, y, WIDTH - 2 * MARGIN, height)


def frame(card: Area, colour: str, band: float) -> None:
    card.fill(_FACE, PAPER, 2.5, outline=RULE)
    card.fill(_FACE._replace(height=band - 2), colour, 2.5)
    card.fill(_FACE._replace(y=_EDGE + band - 6, height=6), colour, outline=colour)


def back(card: Area, colour: str, kind: str, name: str = "", script_name: str = "") -> None:
    """Draws a card's back, with a place for a 25 mm sticker, and its bar code if it is one of the boxed cards.

    Without a code, the wide edge forgives a printer that shifts the second side.
    """
    ink, is_white = ink_on(colour), colour == TOKEN_COLOURS["jet"]
    if script_name in bar_codes.NUMBERS:
        _bar_code(card, script_name, colour, RULE if is_white else colour)
        kind_top, middle, name_top = 27, 52.5, 70
    else:
        card.fill(Box(4, 4, WIDTH - 8, HEIGHT - 8), colour, 3, outline=RULE if is_white else None)
        kind_top, middle, name_top = 11, HEIGHT / 2, 64
    card.text(kind, Box(7, kind_top, WIDTH - 14, 8), 14, ink, bold=True)
    for radius, paint in ((16.5, ink), (15.8, colour), (14, PAPER)):
        card.disc(MIDDLE, middle, radius, paint)
    card.text(tr("NFC sticker"), Box(MIDDLE - 11, middle - 4, 22, 8), 7, QUIET_INK)
    card.text(name or "TAPBANK", Box(7, name_top, WIDTH - 14, 12), 11, ink, bold=True)


def _bar_code(card: Area, script_name: str, colour: str, rim: str) -> None:
    """Draws the code and the panel below it. The reader finds the slots by the panel's corners, so a rim shows them."""
    sizes = bar_codes.SIZES
    for rectangle in (*bar_codes.bars(bar_codes.slots(script_name)), bar_codes.cap()):
        card.fill(_in_millimetres(rectangle), "#000000")
    panel = _in_millimetres((sizes.panel_left, sizes.panel_top, sizes.panel_right, HEIGHT / WIDTH - sizes.panel_left))
    card.fill(panel, rim)
    card.fill(Box(panel.x + 1.5, panel.y + 1.5, panel.width - 3, panel.height - 3), colour)


def _in_millimetres(rectangle: bar_codes.Rectangle) -> Box:
    left, top, right, bottom = (share * WIDTH for share in rectangle)
    return Box(left, top, right - left, bottom - top)


def bank_card(card: Area, token: int) -> None:
    name = cards.TOKENS[token]
    colour = TOKEN_COLOURS[name]
    ink = ink_on(colour)
    card.fill(_FACE, colour, 2.5, outline=RULE if name == "jet" else None)
    card.text("TAPBANK", line(6, 5), 10, ink, bold=True, align=0)
    card.art(icons.BANK, WIDTH - MARGIN - 2.8, 8.6, 0.35, ink)
    card.disc(MIDDLE, 38, 19.5, ink)
    card.disc(MIDDLE, 38, 18.6, colour)
    card.disc(MIDDLE, 38, 17.8, ink)
    card.art(icons.TOKENS[token], MIDDLE, 38, 1.55, colour)
    card.text(token_name(token), line(62, 10), 21, ink, bold=True)
    card.text(tr("BANK CARD"), line(73, 4), 8, ink)


def bank_card_back(card: Area, token: int) -> None:
    name = cards.TOKENS[token]
    back(card, TOKEN_COLOURS[name], tr("BANK CARD"), token_name(token), name)


def instructions(card: Area) -> None:
    """Draws the card of instructions, which takes the spare place on the last page."""
    card.text(tr("Making the cards"), line(7, 7), 13, DARK_INK, bold=True)
    for number, step in enumerate(_STEP_TEXT):
        y = 18 + number * 12
        card.disc(MARGIN + 3, y + 5, 2.8, TEAL)
        card.text(str(number + 1), Box(MARGIN + 1, y + 3, 4, 4), 9, LIGHT_INK, bold=True)
        card.text(tr(step), Box(14, y, WIDTH - MARGIN - 14, 10), 8, DARK_INK, align=0)
    card.fill(Box(MIDDLE - 20, 72, 40, 1), DARK_INK)
    card.text(tr("At actual size this bar is 40 mm long."), line(74.5, 4), 7, QUIET_INK)
