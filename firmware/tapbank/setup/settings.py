"""The settings menu. A choice is saved and takes effect at once."""

from tapbank.ui import menus
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.inputs import Dialogue


def run(unit: "Unit") -> "Dialogue[None]":
    menu = menus.Menu(tr("Settings"), [(setting.name, tr(setting.label)) for setting in unit.settings])
    yield from menu.run(unit.ui)
    setting = unit.settings[menu.at]
    current = setting.current(unit.storage.settings.value)
    word = yield from menus.choose(unit.ui, tr(setting.label), setting.offered(), current)
    yield from unit.change_settings(setting.changes(word))
