"""The settings: a dict of words."""

from tapbank.store.pair import Pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.store.files import Files

# The first choice is the default. The languages are whichever files ui/lang/ holds.
CHOICES = {
    "sound": ("on", "quiet", "off"),
    "brightness": ("high", "medium", "low"),
    "panel": ("auto", "ssd1306", "sh1106"),
    "flip": ("off", "on"),
    "language": ("en",),
    "edition": ("uk", "us", "no", "own"),
}


class Settings(Pair):
    mirrored = True
    value: "dict[str, str]"

    def __init__(self, files: "Files") -> None:
        super().__init__(files, "settings", {})

    def encode(self, value: "dict[str, str]") -> bytes:
        return "".join(sorted("%s=%s\n" % item for item in value.items())).encode()

    def decode(self, body: bytes) -> "dict[str, str]":
        settings = {}
        for line in body.decode().split("\n")[:-1]:
            name, word = line.split("=")
            settings[name] = word
        return settings

    def get(self, name: str) -> str:
        word = self.value.get(name)
        return word if word and (name == "language" or word in CHOICES[name]) else CHOICES[name][0]

    def changed(self, changes: "dict[str, str]") -> "dict[str, str]":
        settings = dict(self.value)
        settings.update(changes)
        return settings
