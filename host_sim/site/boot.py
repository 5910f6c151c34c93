"""The first module that Pyodide runs. It puts the flash without littlefs in place before the simulator is imported."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tapbank.host_sim.site import memory_flash
from tapbank.host_sim.site.slots import Slots

if TYPE_CHECKING:
    from tapbank.host_sim.site.desk import Desk

KIT = Path(__file__).with_name("kit.json")  # The build writes this.
_NEEDING_LITTLEFS = ("tapbank.host_sim.storage.images", "tapbank.host_sim.bench.cpus.file_system")


def as_bytes(array: Any) -> bytes:
    """Copies one of JavaScript's arrays."""
    return bytes(array.to_bytes())


class _Slot:
    def __init__(self, file: Any) -> None:
        self._file = file

    def read(self) -> bytes:
        return as_bytes(self._file.read())

    def write(self, data: bytes) -> bool:
        return bool(self._file.write(data))


def open_desk(files: list[Any], post: Callable[[str], None]) -> "Desk":
    sys.modules.update(dict.fromkeys(_NEEDING_LITTLEFS, memory_flash))
    from tapbank.host_sim.profiles import Profile
    from tapbank.host_sim.site.desk import Desk
    from tapbank.host_sim.web.hands import Kit

    profile, modules, flags = json.loads(KIT.read_bytes())
    kit = Kit(Profile(**profile), modules, tuple(flags), has_littlefs=False)
    return Desk(kit, Slots([_Slot(file) for file in files]), post)
