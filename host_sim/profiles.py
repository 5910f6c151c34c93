"""Board profiles: which pin goes where."""

import runpy
from dataclasses import dataclass

from tapbank.host_sim import paths


@dataclass(frozen=True)
class Profile:
    name: str
    board: str
    reader: dict[str, int]
    panel: dict[str, int]
    buttons: dict[str, int]
    piezo: int
    led: int | str
    battery: dict[str, int]

    def module_source(self) -> str:
        """The profile as the firmware imports it, under the name `board_profile`."""
        fields = ("board", "reader", "panel", "buttons", "piezo", "led", "battery")
        return "".join(f"{field.upper()} = {getattr(self, field)!r}\n" for field in fields)


def load(name: str = "pico") -> Profile:
    values = runpy.run_path(str(paths.BOARDS / f"{name.replace('-', '_')}.py"))
    return Profile(name, **{key.lower(): value for key, value in values.items() if key.isupper()})
