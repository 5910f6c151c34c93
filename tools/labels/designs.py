"""The faces of the bank cards, the deeds and the Events."""

from tapbank import cards
from tapbank.banking.rules import board
from tapbank.banking.rules.cards import EVENTS
from tapbank.host_sim.colours import DARK_INK, LIGHT_INK, TOKEN_COLOURS, ink_on
from tapbank.host_sim.games.banking import faces
from tapbank.tools.edition.model import Edition
from tapbank.tools.labels.card import HEIGHT, WIDTH, Box, Card
from tapbank.ui import icons

# The white edge forgives a crooked cut.
_EDGE = 2.5
_FACE = Box(_EDGE, _EDGE, WIDTH - 2 * _EDGE, HEIGHT - 2 * _EDGE)
_MIDDLE = WIDTH / 2
_MARGIN = 5.5
_PAPER = "#ffffff"
_RULE = "#b9bec7"
_QUIET_INK = "#59606d"
_GOLD = "#f7d038"

_A_DEED = "then a deed"
_OWNED_DEED = "then a deed. Only owned deeds change"
# For each effect: its headline, what that applies to, and the cards tapped after the Event.
_EVENTS = {
    "move": ("Move", "anywhere", _A_DEED),
    "group-up": ("+1", "colour group", _OWNED_DEED),
    "group-down": ("-1", "colour group", _OWNED_DEED),
    "side-up": ("+1", "side of the board", _OWNED_DEED),
    "side-down": ("-1", "side of the board", _OWNED_DEED),
    "to-level-1": ("Level 1", "one property", _OWNED_DEED),
    "to-level-5": ("Level 5", "one property", _OWNED_DEED),
    "up-neighbours-down": ("-1 +1 -1", "next-door neighbours", _OWNED_DEED),
    "swap": ("Swap", "two properties", "then both deeds"),
    "pair-collects": ("+M200", "two players", "then both bank cards"),
    "tax": ("-M50", "each property", "then your bank card"),
    "jail": ("Jail", "one player", "then that player's bank card"),
    "cheap-rent": ("Low rent", "twice", ""),
    "gridlock": ("Park", "everyone", ""),
}


def bank_card(card: Card, token: int) -> None:
    name = cards.TOKENS[token]
    colour = TOKEN_COLOURS[name]
    ink = ink_on(colour)
    card.fill(_FACE, colour, 2.5, outline=_RULE if name == "jet" else None)
    card.text("TAPBANK", _line(6, 5), 10, ink, bold=True, align=0)
    card.art(icons.BANK, WIDTH - _MARGIN - 2.8, 8.6, 0.35, ink)
    card.disc(_MIDDLE, 38, 19.5, ink)
    card.disc(_MIDDLE, 38, 18.6, colour)
    card.disc(_MIDDLE, 38, 17.8, ink)
    card.art(icons.TOKENS[token], _MIDDLE, 38, 1.55, colour)
    card.text(name.capitalize(), _line(62, 10), 21, ink, bold=True)
    card.text("BANK CARD", _line(73, 4), 8, ink)


def deed(card: Card, number: int, edition: Edition) -> None:
    group = board.group_of(number)
    colour = faces.GROUP_COLOURS[board.GROUP_NAMES[group]]
    ink = ink_on(colour)
    price, *rents = edition.prices[number - 1]
    _frame(card, colour, 27)
    card.disc(_MARGIN + 4, 9, 4.2, ink)
    card.text(str(number), Box(_MARGIN + 0.5, 6, 7, 6), 13, colour, bold=True)
    card.text("DEED", Box(_MIDDLE, 7, _MIDDLE - _MARGIN, 4), 7, ink, bold=True, align=1)
    card.text(edition.names[number - 1], _line(14, 14), 15, ink, bold=True)
    card.text("Price", Box(_MARGIN, 32, 13, 7), 10, _QUIET_INK, align=0)
    card.text(_money(price), Box(20, 32, WIDTH - _MARGIN - 20, 7), 16, DARK_INK, bold=True, align=1)
    for level, rent in enumerate(rents, 1):
        y = 34 + level * 6.8
        card.fill(_line(y, 0.15), _RULE)
        card.text(f"Rent {level}", Box(_MARGIN, y + 1, 11, 5), 8, _QUIET_INK, align=0)
        for house in range(level):
            _house(card, 17 + house * 3.1, y + 2, colour)
        card.text(_money(rent), Box(33, y + 1, WIDTH - _MARGIN - 33, 5), 10.5, DARK_INK, bold=True, align=1)
    card.fill(_line(74.8, 0.15), _RULE)
    members = ", ".join(map(str, board.GROUPS[group]))
    card.text(
        f"{board.GROUP_NAMES[group].replace('-', ' ').capitalize()} group: {members}", _line(77, 4), 7, _QUIET_INK
    )


def event(card: Card, index: int) -> None:
    _, title, effect = EVENTS[index]
    headline, reach, then = _EVENTS[effect]
    _frame(card, faces.EVENT_COLOUR, 23)
    card.text("EVENT", _line(5.5, 4), 7, _GOLD, bold=True)
    card.text(title, _line(10, 13.5), 15, LIGHT_INK, bold=True)
    card.fill(Box(9, 29.5, WIDTH - 18, 16.5), _GOLD, 2.5)
    card.text(headline, Box(11, 30.7, WIDTH - 22, 9.5), 21, DARK_INK, bold=True)
    card.text(reach, Box(11, 40, WIDTH - 22, 4), 8, DARK_INK)
    card.text(faces.EFFECTS[effect], _line(48.5, 22), 10, DARK_INK)
    card.fill(_line(72.3, 0.15), _RULE)
    card.text(f"Tap this card, {then}." if then else "Tap this card.", _line(73.8, 7.5), 7, _QUIET_INK)


def instructions(card: Card) -> None:
    """Takes the spare place on the last page."""
    card.text("Making the cards", _line(7, 7), 13, DARK_INK, bold=True)
    steps = (
        "Print on card at actual size, not fitted to the page.",
        "Cut from mark to mark.",
        "Put an NFC sticker on the back of each card.",
        "Teach the unit the new cards, under Cards in its menu.",
    )
    for number, step in enumerate(steps):
        y = 18 + number * 12
        card.disc(_MARGIN + 3, y + 5, 2.8, faces.EVENT_COLOUR)
        card.text(str(number + 1), Box(_MARGIN + 1, y + 3, 4, 4), 9, LIGHT_INK, bold=True)
        card.text(step, Box(14, y, WIDTH - _MARGIN - 14, 10), 8, DARK_INK, align=0)
    card.fill(Box(_MIDDLE - 20, 72, 40, 1), DARK_INK)
    card.text("At actual size this bar is 40 mm long.", _line(74.5, 4), 7, _QUIET_INK)


def _frame(card: Card, colour: str, band: float) -> None:
    card.fill(_FACE, _PAPER, 2.5, outline=_RULE)
    card.fill(_FACE._replace(height=band - 2), colour, 2.5)
    card.fill(_FACE._replace(y=_EDGE + band - 6, height=6), colour, outline=colour)


def _house(card: Card, x: float, y: float, colour: str) -> None:
    card.shape([(x, y + 1.2), (x + 1.3, y), (x + 2.6, y + 1.2), (x + 2.6, y + 2.8), (x, y + 2.8)], colour)


def _line(y: float, height: float) -> Box:
    return Box(_MARGIN, y, WIDTH - 2 * _MARGIN, height)


def _money(amount: int) -> str:
    return f"M{amount:,}"
