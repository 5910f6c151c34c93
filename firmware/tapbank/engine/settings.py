"""What a setting is, and the unit's own. A game's manifest may declare more."""

from tapbank.ui import lang, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Mapping, Sequence, Text


class Setting:
    """`choices` are menu ids with their labels, and the first is the default."""

    marks: "Sequence[str]" = ()  # Any further texts that are stored with the setting have these names.

    def __init__(self, name: str, label: "Text", choices: "Sequence[tuple[str, Text]]") -> None:
        self.name = name
        self.label = label
        self.choices = choices

    def accepts(self, word: str) -> bool:
        return word in dict(self.choices)

    def current(self, stored: "Mapping[str, str]") -> str:
        word = stored.get(self.name)
        return word if word and self.accepts(word) else self.choices[0][0]

    def offered(self) -> "list[tuple[str, str]]":
        return [(word, text.tr(label)) for word, label in self.choices]

    def changes(self, word: str) -> "dict[str, str]":
        """Returns the settings to store when this word is chosen."""
        return {self.name: word}

    def for_language(self, code: str) -> "dict[str, str]":
        """Returns the settings to store when a new unit is given this language."""
        return {}


class LanguageSetting(Setting):
    """The languages are whichever files ui/lang/ holds."""

    def accepts(self, word: str) -> bool:
        return True

    def offered(self) -> "list[tuple[str, str]]":
        return [(code, lang.name(code)) for code in lang.codes()]


SOUND = Setting("sound", "Sound", (("on", "On"), ("quiet", "Quiet"), ("off", "Off")))
BRIGHTNESS = Setting("brightness", "Brightness", (("high", "High"), ("medium", "Medium"), ("low", "Low")))
LANGUAGE = LanguageSetting("language", "Language", (("en", ""),))
PANEL = Setting(
    "panel", "Panel type", (("auto", "Automatic"), ("ssd1306", "SSD1306"), ("sh1106", "SH1106"), ("ssd1309", "SSD1309"))
)
FLIP = Setting("flip", "Flip the screen", (("off", "Off"), ("on", "On")))
GAIN = Setting("gain", "Reader gain", (("normal", "Normal"), ("low", "Low"), ("high", "High"), ("highest", "Highest")))
GAUGE = Setting("gauge", "Battery gauge", (("on", "On"), ("off", "Off")))
TEXT = Setting("text", "Text size", (("normal", "Normal"), ("large", "Large")))


def in_order(of_games: "list[Setting]") -> "list[Setting]":
    """Returns the unit's settings and the games' in the order of the menu."""
    return [SOUND, BRIGHTNESS, LANGUAGE] + of_games + [TEXT, PANEL, FLIP, GAIN, GAUGE]
