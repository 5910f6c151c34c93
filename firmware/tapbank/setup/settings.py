"""The settings menu. A choice is saved and takes effect at once."""

from tapbank import edition
from tapbank.store.settings import CHOICES
from tapbank.ui import lang, menus, text
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.events import Dialogue
    from tapbank.unit import Unit

MENU_TEXT = {
    "sound": "Sound",
    "brightness": "Brightness",
    "language": "Language",
    "edition": "Edition",
    "panel": "Panel type",
    "flip": "Flip the screen",
}
CHOICE_TEXT = {
    "on": "On",
    "quiet": "Quiet",
    "off": "Off",
    "high": "High",
    "medium": "Medium",
    "low": "Low",
    "auto": "Automatic",
    "ssd1306": "SSD1306",
    "sh1106": "SH1106",
    "uk": "UK names",
    "us": "US names",
    "no": "Norwegian names",
    "own": "Our own",
}


def run(unit: "Unit") -> "Dialogue[None]":
    ui, settings = unit.ui, unit.memory.settings
    names = ("sound", "brightness", "language", "edition", "panel", "flip")
    name = yield from menus.choose(ui, tr("Settings"), menus.entries(MENU_TEXT, names))
    if name == "language":
        choices = [(code, text.load(code)[0]) for code in lang.codes()]
    else:
        choices = menus.entries(CHOICE_TEXT, [word for word in CHOICES[name] if word != "own" or edition.OWN_MARK])
    current = edition.current(settings) if name == "edition" else settings.get(name)
    changes = {name: (yield from menus.choose(ui, tr(MENU_TEXT[name]), choices, current))}
    if name == "edition":
        changes["own-edition"] = edition.OWN_MARK
    yield from unit.memory.save(settings, settings.changed(changes))
    unit.apply_settings()
