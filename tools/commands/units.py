"""A simulated unit and its flash, as a command's options describe them."""

import contextlib
import functools
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from tapbank.host_sim import outputs
from tapbank.host_sim.errors import write_whole
from tapbank.host_sim.profiles import Profile
from tapbank.host_sim.simulator import Simulator, image_knowing
from tapbank.host_sim.storage import images, locks


class FlashFile:
    """Holds a unit's flash, unless there is no path to save it to. `image` is None until there is an image."""

    def __init__(self, path: Path | None, others: Iterable[Path | None]) -> None:
        self._path = path
        self.image = self._saved = images.read(path) if path else None
        if path and self.image is None:
            outputs.check(path, outputs.FLASH, others)

    def starting_image(self, cards: str) -> bytes:
        return self.image or image_knowing(cards)

    def keep(self, image: bytes | bytearray) -> None:
        """Keeps an image in memory, for the next unit and for `save`."""
        if self._path and image != self.image:
            self.image = bytes(image)

    def save(self) -> None:
        if self._path and self.image and self.image != self._saved:
            write_whole(self._path, self.image)
            self._saved = self.image


@contextlib.contextmanager
def flash_file(path: Path | None, others: Iterable[Path | None] = ()) -> Iterator[FlashFile]:
    """Opens a flash file, and locks other commands out of it. `others` are this command's other files."""
    with locks.held(path) if path else contextlib.nullcontext():
        yield FlashFile(path, others)


@functools.lru_cache(4)
def _built(modules: tuple[tuple[str, str], ...]) -> dict[str, bytes]:
    from tapbank.tools.device import build

    return build.files(dict(modules))


def simulator(image: bytes, runtime: str, profile: Profile, modules: Mapping[str, str]) -> Simulator:
    """`runtime` is one of the Simulator's, or "built"."""
    if runtime == "built":
        return Simulator(image, profile=profile, modules=modules, built=_built(tuple(modules.items())))
    return Simulator(image, runtime, profile, modules)
