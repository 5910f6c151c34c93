"""The entries that every menu shares. Their dialogues are in memory only while they run."""

from tapbank import games
from tapbank.ui import menus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.events import Dialogue
    from tapbank.unit import Unit

MENU_TEXT = {"pick": "Pick a card by buttons", "cards": "Cards", "settings": "Settings", "self-test": "Self-test"}
_MODULES = {"cards": "setup.learning", "settings": "setup.settings", "self-test": "setup.self_test"}


def entries() -> "list[tuple[str, str]]":
    return menus.entries(MENU_TEXT, ("cards", "settings", "self-test", "pick"))


def run(unit: "Unit", entry: str, likely: "Sequence[int]" = range(4)) -> "Dialogue[int | None]":
    """Returns the card, if one was picked."""
    if entry == "pick":
        return (yield from unit.ui.pick(likely))
    module = _MODULES[entry]
    try:
        yield from games.imported(module).run(unit)
    finally:
        games.unload(module)
    return None
