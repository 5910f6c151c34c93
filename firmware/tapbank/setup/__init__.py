"""The entries that every menu shares. Their dialogues are loaded when chosen."""

from tapbank.ui import menus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.events import Dialogue
    from tapbank.unit import Unit

MENU_TEXT = {"pick": "Pick a card by buttons", "cards": "Cards", "settings": "Settings", "self-test": "Self-test"}


def entries() -> "list[tuple[str, str]]":
    return menus.entries(MENU_TEXT, ("cards", "settings", "self-test", "pick"))


def run(unit: "Unit", entry: str, likely: "Sequence[int]" = range(4)) -> "Dialogue[int | None]":
    """Returns the card, if one was picked."""
    if entry == "pick":
        return (yield from unit.ui.pick(likely))
    if entry == "cards":
        from tapbank.setup import learning

        yield from learning.run(unit)
    elif entry == "settings":
        from tapbank.setup import settings

        yield from settings.run(unit)
    else:
        from tapbank.setup import self_test

        yield from self_test.run(unit)
    return None
