"""The menus that choose any card with the buttons alone: from a short list, or by its kind and group."""

from tapbank import cards
from tapbank.inputs import Shortcut
from tapbank.ui import menus
from tapbank.ui.box import BANK_CARDS
from tapbank.ui.screen import EXPECTS_CARD
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Dialogue, Sequence
    from tapbank.ui.session import Session


def _step(ui: "Session", menu: menus.Menu, listed: "Sequence[int]", more: "list[menus.Entry]") -> "Dialogue[int | str]":
    """Returns a card that was chosen or tapped, or the id of one of the entries in `more`."""
    menu.show(tr("Pick a card"), [(ui.box.set_of(card).menu_id(card), ui.box.name(card)) for card in listed] + more)
    menu.card_hints = menu.ids[: len(listed)] if menu.traits & EXPECTS_CARD else ()
    chosen = yield from menu.run(ui)
    if menu.card is not None and cards.is_bank(menu.card) and menu.wants_card():
        ui.pass_on(menu.card)
        menu.card = None
    if menu.card is None:
        menu.hint = ""
        return listed[menu.at] if menu.at < len(listed) else chosen
    if menu.hint and cards.is_bank(menu.card):
        raise Shortcut(menu.card)
    return menu.card


def choose(ui: "Session", likely: "Sequence[int]", traits: int, shortcut: str, advice: str = "") -> "Dialogue[int]":
    """`likely` is a few cards, or many of one kind. `shortcut` is the hint that announces a `Shortcut`.

    With the trait EXPECTS_CARD, a bank card chooses the highlighted card, and then goes on to the next screen.
    """
    menu = menus.Menu("", ())
    menu.takes_card = lambda _entry, _card: True
    menu.traits, menu.hint, menu.advice = traits, shortcut, advice
    first = [one for one in ui.card_sets(traits) if likely and likely[0] in one.numbers]
    sets = first + [one for one in ui.card_sets(traits) if one not in first] + [BANK_CARDS]
    kinds = [(one.id, one.title()) for one in sets]
    chosen = yield from _step(ui, menu, likely if len(likely) <= sets[0].longest_list else (), kinds)
    if isinstance(chosen, int):
        return chosen
    kind = [one for one in sets if one.id == chosen][0]
    left = kind.listed()
    groups = [kind.group(card) for card in left]
    if groups[0]:
        titles = [(name, kind.group_title(name)) for at, name in enumerate(groups) if groups.index(name) == at]
        group = yield from _step(ui, menu, (), titles)
        if isinstance(group, int):
            return group
        left = [card for card, own in zip(left, groups) if own == group]
    return int((yield from _step(ui, menu, left, [])))
