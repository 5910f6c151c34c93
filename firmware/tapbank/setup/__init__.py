"""The entries that every menu shares."""

from tapbank.loader import Feature
from tapbank.marks import translatable
from tapbank.ui import menus, picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.typed import Callable, Dialogue, Sequence

    Part = Feature[Callable[[Unit], Dialogue[None]]]

MENU_TEXT = translatable(
    {
        "pick": "Pick a card by buttons",
        "cards": "Cards",
        "settings": "Settings",
        "self-test": "Self-test",
        "names": "Names",
        "wins": "Games won",
    }
)
MENU_GROUPS = (
    ("family", translatable("Names and wins"), ("names", "wins")),
    ("unit", translatable("Settings and cards"), ("settings", "cards", "self-test")),
)
_WIZARD: "Part" = Feature("tapbank.setup.wizard", "first_start")
_TEST_WITHOUT_MENU: "Part" = Feature("tapbank.setup.self_test", "without_menu")
_PARTS: "dict[str, Part]" = {
    "cards": Feature("tapbank.setup.learning", "run"),
    "settings": Feature("tapbank.setup.settings", "run"),
    "self-test": Feature("tapbank.setup.self_test", "run"),
    "names": Feature("tapbank.setup.names", "run"),
    "wins": Feature("tapbank.setup.wins", "run"),
}


def entries(ids: "Sequence[str]" = ("settings", "cards", "self-test", "pick")) -> "list[menus.Entry]":
    return menus.entries(MENU_TEXT, ids)


def first_start(unit: "Unit") -> "Dialogue[None]":
    with _WIZARD as wizard:
        yield from wizard(unit)


def test_without_menu(unit: "Unit") -> "Dialogue[None]":
    with _TEST_WITHOUT_MENU as self_test:
        yield from self_test(unit)


def run(unit: "Unit", entry: str, likely: "Sequence[int]" = range(4)) -> "Dialogue[int | None]":
    """Returns the card, if one was picked."""
    if entry == "pick":
        return (yield from picker.pick(unit.ui, likely))
    with _PARTS[entry] as dialogue:
        yield from dialogue(unit)
    return None
