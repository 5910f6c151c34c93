"""Any card by buttons alone: a short list, or its kind, its group and then the card."""

from tapbank import cards
from tapbank.inputs import DOWN, UP, Cancel
from tapbank.ui import menus
from tapbank.ui.box import BANK_CARDS
from tapbank.ui.dialogues import apart
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.inputs import Dialogue
    from tapbank.ui.screen import Screen
    from tapbank.ui.session import Session


class Shortcut(Exception):
    """A bank card was tapped on the first list, where the caller has given that a meaning of its own."""

    def __init__(self, card: int) -> None:
        self.card = card


def _step(
    ui: "Session", listed: "Sequence[int]", more: "list[tuple[str, str]]", shortcut: str = ""
) -> "Dialogue[int | str]":
    entries = [(ui.box.set_of(card).menu_id(card), ui.box.name(card)) for card in listed]
    menu = menus.Menu(tr("Pick a card"), entries + more)
    menu.takes_card = lambda _entry, _card: True
    menu.hint = shortcut
    chosen = yield from menu.run(ui)
    if menu.card is not None:
        if shortcut and cards.is_bank(menu.card):
            raise Shortcut(menu.card)
        return menu.card
    return listed[menu.at] if menu.at < len(listed) else chosen


def choose(ui: "Session", likely: "Sequence[int]", shortcut: str = "") -> "Dialogue[int]":
    """`likely` is a few cards, or many of one kind. `shortcut` is the hint that announces a `Shortcut`."""
    first = [one for one in ui.card_sets() if likely and likely[0] in one.numbers]
    sets = first + [one for one in ui.card_sets() if one not in first] + [BANK_CARDS]
    kinds = [(one.id, one.title()) for one in sets]
    is_short = len(likely) <= sets[0].longest_list
    chosen = yield from _step(ui, likely if is_short else (), kinds, shortcut)
    if isinstance(chosen, int):
        return chosen
    kind = [one for one in sets if one.id == chosen][0]
    left = kind.listed()
    groups = [kind.group(card) for card in left]
    if groups[0]:
        group = yield from _step(
            ui, (), [(name, kind.group_title(name)) for at, name in enumerate(groups) if groups.index(name) == at]
        )
        if isinstance(group, int):
            return group
        left = [card for card, own in zip(left, groups) if own == group]
    card = yield from _step(ui, left, [])
    assert isinstance(card, int)
    return card


def pick(ui: "Session", likely: "Sequence[int]", shortcut: str = "") -> "Dialogue[int | None]":
    """A card that counts as tapped, or None."""
    try:
        card = yield from apart(choose(ui, likely, shortcut))
    except Cancel:
        return None
    return card if ui.admit(card) else None


def ask_card(ui: "Session", screen: "Screen", likely: "Sequence[int]", ms: int = 0) -> "Dialogue[int]":
    """A card or `ok`. `up` and `down` pick a card by buttons, the likely ones first."""
    while True:
        given: "int | None" = yield from ui.ask(screen, ms, eager=True)
        if given in (UP, DOWN):
            given = yield from pick(ui, likely)
        if given is not None:
            return given
