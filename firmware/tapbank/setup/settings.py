"""The settings menu. A choice is saved and takes effect at once."""

from tapbank.marks import translatable
from tapbank.ui import menus
from tapbank.ui.groups import GroupedMenu
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.typed import Dialogue

MENU_GROUPS = (("parts", translatable("The unit's parts"), ("panel", "flip", "gain", "gauge")),)


def run(unit: "Unit") -> "Dialogue[None]":
    menu = GroupedMenu(tr("Settings"), [(setting.name, tr(setting.label)) for setting in unit.settings], MENU_GROUPS)
    name = yield from menu.run(unit.ui)
    setting = [setting for setting in unit.settings if setting.name == name][0]
    current = setting.current(unit.storage.settings.value)
    word = yield from menus.choose(unit.ui, tr(setting.label), setting.offered(), current)
    yield from unit.change_settings(setting.changes(word))
