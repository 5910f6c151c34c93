"""What every game prints: the bank cards, the instructions, and the parts that cards share."""

from tapbank import cards
from tapbank.host_sim import icons
from tapbank.host_sim.colours import DARK_INK, LIGHT_INK, TOKEN_COLOURS, ink_on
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


def back(card: Area, colour: str, kind: str, name: str = "") -> None:
    """Draws a card's back, with a place for a 25 mm sticker.

    The wide edge forgives a printer that shifts the second side.
    """
    ink = ink_on(colour)
    card.fill(Box(4, 4, WIDTH - 8, HEIGHT - 8), colour, 3, outline=RULE if colour == TOKEN_COLOURS["jet"] else None)
    card.text(kind, Box(7, 11, WIDTH - 14, 8), 14, ink, bold=True)
    for radius, paint in ((16.5, ink), (15.8, colour), (14, PAPER)):
        card.disc(MIDDLE, HEIGHT / 2, radius, paint)
    card.text(tr("NFC sticker"), Box(MIDDLE - 11, HEIGHT / 2 - 4, 22, 8), 7, QUIET_INK)
    card.text(name or "TAPBANK", Box(7, 64, WIDTH - 14, 12), 11, ink, bold=True)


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
    back(card, TOKEN_COLOURS[cards.TOKENS[token]], tr("BANK CARD"), token_name(token))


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
