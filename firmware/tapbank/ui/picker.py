"""Any card by buttons alone: a short list, or its kind, its group and then the card."""

from tapbank import cards
from tapbank.ui import menus
from tapbank.ui.text import card_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.events import Dialogue
    from tapbank.ui.session import Session

MENU_TEXT = {"deed": "Deeds", "event": "Events", "bank-card": "Bank cards"}
BANK_CARDS = range(cards.FIRST_DEED)
DEEDS = range(cards.FIRST_DEED, cards.FIRST_EVENT)
EVENTS = range(cards.FIRST_EVENT, cards.COUNT)
_KINDS = {"deed": DEEDS, "event": EVENTS, "bank-card": BANK_CARDS}
_SHORT_LIST = 8
_LETTERS = ("AG", "HL", "OP", "RS", "TW")


def card_id(card: int) -> str:
    return cards.script_name(card).replace("event ", "").replace(" ", "-")


def _group(card: int) -> str:
    if cards.is_deed(card):
        first = (cards.deed_number(card) - 1) // 4 * 4 + 1
        return "%d-%d" % (first, min(first + 3, cards.DEED_COUNT))
    initial = card_id(card)[0].upper()
    return "-".join(next(span for span in _LETTERS if initial <= span[1])).lower()


def route(card: int) -> "list[str]":
    """The ids that lead to a card, the most direct first."""
    if cards.is_bank(card):
        return [card_id(card), "bank-card"]
    return [card_id(card), _group(card), "deed" if cards.is_deed(card) else "event"]


def _step(ui: "Session", listed: "Sequence[int]", more: "list[tuple[str, str]]") -> "Dialogue[int | str]":
    menu = menus.Menu(tr("Pick a card"), [(card_id(card), card_name(card)) for card in listed] + more)
    menu.takes_card = lambda _entry, _card: True
    chosen = yield from menu.run(ui)
    if menu.card is not None:
        return menu.card
    return listed[menu.at] if menu.at < len(listed) else chosen


def pick(ui: "Session", likely: "Sequence[int]") -> "Dialogue[int]":
    """`likely` is a few cards, or all of one kind."""
    kinds = ["event", "deed"] if likely and cards.is_event(likely[0]) else ["deed", "event"]
    more = menus.entries(MENU_TEXT, kinds + ["bank-card"])
    chosen = yield from _step(ui, likely if len(likely) <= _SHORT_LIST else (), more)
    if isinstance(chosen, int):
        return chosen
    left: "Sequence[int]" = _KINDS[chosen]
    if len(left) > _SHORT_LIST:
        left = sorted(left, key=card_id) if left is EVENTS else left
        groups = [_group(card) for card in left]
        group = yield from _step(
            ui, (), [(name, name.upper()) for at, name in enumerate(groups) if groups.index(name) == at]
        )
        if isinstance(group, int):
            return group
        left = [card for card in left if _group(card) == group]
    card = yield from _step(ui, left, [])
    assert isinstance(card, int)
    return card
