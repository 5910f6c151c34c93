"""The entries that every menu shares."""

from tapbank.loader import Feature
from tapbank.marks import translatable
from tapbank.ui import menus, picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.typed import Callable, Dialogue, Sequence, Text

MENU_TEXT: "dict[str, Text]" = {
    "pick": "Pick a card by buttons",
    "cards": "Cards",
    "settings": "Settings",
    "self-test": "Self-test",
    "names": "Names",
    "wins": "Games won",
}
FAMILY_GROUP = ("family", translatable("Names and wins"), ("names", "wins"))
MENU_GROUPS = (FAMILY_GROUP, ("unit", translatable("Settings and cards"), ("settings", "cards", "self-test")))
_PARTS: "dict[str, Feature[Callable[[Unit], Dialogue[None]]]]" = {
    "cards": Feature("tapbank.setup.learning", "run"),
    "settings": Feature("tapbank.setup.settings", "run"),
    "self-test": Feature("tapbank.setup.self_test", "run"),
    "names": Feature("tapbank.setup.names", "run"),
    "wins": Feature("tapbank.setup.wins", "run"),
    # No menu has these two.
    "first-start": Feature("tapbank.setup.wizard", "first_start"),
    "held-button": Feature("tapbank.setup.self_test", "without_menu"),
}


def entries(ids: "Sequence[str]" = ("settings", "cards", "self-test", "names", "wins", "pick")) -> "list[menus.Entry]":
    return menus.entries(MENU_TEXT, ids)


def run(unit: "Unit", entry: str, likely: "Sequence[int]" = range(4)) -> "Dialogue[int | None]":
    """Returns the card, if one was picked."""
    if entry == "pick":
        return (yield from picker.pick(unit.ui, likely))
    with _PARTS[entry] as dialogue:
        yield from dialogue(unit)
    return None
