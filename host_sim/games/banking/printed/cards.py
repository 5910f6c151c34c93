"""The deeds' faces, and the Events' faces and backs."""

from collections.abc import Sequence

from tapbank.banking.rules.cards import EVENTS
from tapbank.host_sim.colours import DARK_INK, LIGHT_INK
from tapbank.host_sim.games.banking import faces
from tapbank.host_sim.games.money.faces import colour_of
from tapbank.host_sim.games.money.printed import deed_head, house
from tapbank.host_sim.printing.area import WIDTH, Area, Box
from tapbank.host_sim.printing.common import MARGIN, QUIET_INK, RULE, back, frame, line
from tapbank.marks import translatable
from tapbank.money.rules import streets
from tapbank.money.views import titles
from tapbank.ui.text import money, tr

GOLD = "#f7d038"

# Each effect has a figure or a headline, and a line that says what the effect applies to.
_FIGURES = {"group-up": "+1", "side-up": "+1", "group-down": "-1", "side-down": "-1"}
_FIGURES |= {"up-neighbours-down": "-1 +1 -1", "pair-collects": "+M200", "tax": "-M50"}
_HEADLINE_TEXT = translatable(
    {
        "move": "Move",
        "to-level-1": "Level 1",
        "to-level-5": "Level 5",
        "swap": "Swap",
        "jail": "Jail",
        "cheap-rent": "Low rent",
        "gridlock": "Park",
    }
)
_REACH_TEXT = translatable(
    {
        "move": "anywhere",
        "group-up": "colour group",
        "group-down": "colour group",
        "side-up": "side of the board",
        "side-down": "side of the board",
        "to-level-1": "one property",
        "to-level-5": "one property",
        "up-neighbours-down": "next-door neighbours",
        "swap": "two properties",
        "pair-collects": "two players",
        "tax": "each property",
        "jail": "one player",
        "cheap-rent": "twice",
        "gridlock": "everyone",
    }
)
_CHANGES_TEXT = translatable("Tap this card, then a deed. Only owned deeds change.")
_TAPS_TEXT = translatable(
    {
        "move": "Tap this card, then a deed.",
        "swap": "Tap this card, then both deeds.",
        "pair-collects": "Tap this card, then both bank cards.",
        "tax": "Tap this card, then your bank card.",
        "jail": "Tap this card, then that player's bank card.",
        "cheap-rent": "Tap this card.",
        "gridlock": "Tap this card.",
    }
)


def deed(card: Area, number: int, name: str, amounts: Sequence[int]) -> None:
    colour = colour_of(number)
    price, *rents = amounts
    deed_head(card, number, name, colour, price)
    for level, rent in enumerate(rents, 1):
        y = 34 + level * 6.8
        card.fill(line(y, 0.15), RULE)
        card.text(tr("Rent {0}", level), Box(MARGIN, y + 1, 11, 5), 8, QUIET_INK, align=0)
        for count in range(level):
            house(card, 17 + count * 3.1, y + 2, colour)
        card.text(money(rent), Box(33, y + 1, WIDTH - MARGIN - 33, 5), 10.5, DARK_INK, bold=True, align=1)
    card.fill(line(74.8, 0.15), RULE)
    members = ", ".join(map(str, streets.GROUPS[streets.group_of(number)]))
    card.text(tr("{0} group: {1}", titles.colour(number).capitalize(), members), line(77, 4), 7, QUIET_INK)


def event(card: Area, index: int, title: str) -> None:
    effect = EVENTS[index][2]
    frame(card, faces.EVENT_COLOUR, 23)
    card.text(tr("EVENT"), line(5.5, 4), 7, GOLD, bold=True)
    card.text(title, line(10, 13.5), 15, LIGHT_INK, bold=True)
    card.fill(Box(9, 29.5, WIDTH - 18, 16.5), GOLD, 2.5)
    headline = _FIGURES.get(effect) or tr(_HEADLINE_TEXT[effect])
    card.text(headline, Box(11, 30.7, WIDTH - 22, 9.5), 21, DARK_INK, bold=True)
    card.text(tr(_REACH_TEXT[effect]), Box(11, 40, WIDTH - 22, 4), 8, DARK_INK)
    card.text(faces.long_effect(effect), line(48.5, 22), 10, DARK_INK)
    card.fill(line(72.3, 0.15), RULE)
    taps = tr(_TAPS_TEXT.get(effect, _CHANGES_TEXT))
    card.text(taps, line(73.8, 7.5), 7, QUIET_INK)


def event_back(card: Area, index: int) -> None:
    """Draws an Event's back. Only its bar code tells it from the others, since they are drawn face down."""
    back(card, faces.EVENT_COLOUR, tr("EVENT"), script_name=f"event {EVENTS[index][0]}")
