"""Asks for a card, which may be picked with the buttons instead of tapped."""

from tapbank.inputs import DOWN, NOTHING, UP, Cancel
from tapbank.loader import Feature
from tapbank.ui.dialogues import apart
from tapbank.ui.screen import EXPECTS_CARD
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Callable, Dialogue, Sequence, Text
    from tapbank.ui.screen import Screen
    from tapbank.ui.session import Session


_CHOOSE: "Feature[Callable[..., Dialogue[int]]]" = Feature("tapbank.ui.card_menus", "choose", for_play=True)


def pick(ui: "Session", likely: "Sequence[int]", traits: int = 0, shortcut: "Text" = "") -> "Dialogue[int | None]":
    """Returns a card that counts as tapped, or None if the picker was left or the card refused."""
    try:
        with _CHOOSE as choose:
            card = yield from apart(choose(ui, likely, traits, shortcut and tr(shortcut)))
    except Cancel:
        return None
    return card if ui.admit(card, traits) else None


def ask_card(
    ui: "Session",
    screen: "Screen",
    likely: "Sequence[int]",
    ms: int = 0,
    traits: int = 0,
    anchor: int = NOTHING,
    shortcut: "Text" = "",
) -> "Dialogue[int]":
    """Waits for a card or `ok`. `up` and `down` open the picker, with the likely cards first."""
    while True:
        given: "int | None" = yield from ui.ask(screen, ms, traits | EXPECTS_CARD, anchor)
        if given in (UP, DOWN):
            given = yield from pick(ui, likely, traits, shortcut)
        if given is not None:
            return given
