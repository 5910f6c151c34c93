"""Stores the settings as texts by name. The platform and the games say which settings there are."""

from tapbank.store.pair import Pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.store.files import Files


class Settings(Pair["dict[str, str]"]):
    mirrored = True

    def __init__(self, files: "Files") -> None:
        super().__init__(files, "settings", {})

    def encode(self, value: "dict[str, str]") -> bytes:
        return "".join(sorted("%s=%s\n" % item for item in value.items())).encode()

    def decode(self, body: bytes) -> "dict[str, str]":
        settings = {}
        for line in body.decode().split("\n")[:-1]:
            name, text = line.split("=", 1)
            settings[name] = text
        return settings

    def changed(self, changes: "dict[str, str]") -> "dict[str, str]":
        settings = dict(self.value)
        settings.update(changes)
        return settings
