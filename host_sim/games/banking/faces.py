"""What the Events look like and say, for the printed labels and the browser page."""

from collections.abc import Sequence

from tapbank.banking.box import event_title
from tapbank.banking.rules.cards import EVENTS
from tapbank.marks import translatable
from tapbank.ui.text import tr

EVENT_COLOUR = "#14606e"

# By the effects in `cards.EVENTS`.
LONG_EFFECT_TEXT = translatable(
    {
        "move": "Move to any property, then buy it, auction it, raise its level or pay its rent.",
        "group-up": "Choose a property: its whole colour group goes up one rent level.",
        "group-down": "Choose a property: its whole colour group goes down one rent level.",
        "side-up": "Choose a property: its whole side of the board goes up one rent level.",
        "side-down": "Choose a property: its whole side of the board goes down one rent level.",
        "to-level-1": "Choose a property: it drops to rent level 1.",
        "to-level-5": "Choose a property: it jumps to rent level 5.",
        "up-neighbours-down": "Choose a property: it goes up one rent level, and its two neighbours go down one.",
        "swap": "Two players swap one property each, and the rent levels stay.",
        "pair-collects": "You and one other player each collect M200.",
        "tax": "Pay M50 for each property that you own.",
        "jail": "Send a player of your choice to jail.",
        "cheap-rent": "The next two rents, whoever pays them, cost only the level 1 amount.",
        "gridlock": "Everyone who is not in jail moves to Free Parking, with no GO money.",
    }
)


def long_effect(effect: str) -> str:
    return tr(LONG_EFFECT_TEXT[effect])


def event_titles(names: Sequence[str] = ()) -> list[str]:
    """The titles in use, in the language that is spoken. `names` are a game's, a preview's or an edition's."""
    return [event_title(names, event) for event in range(len(EVENTS))]
