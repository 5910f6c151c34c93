"""The one place that loads and frees code. Everything else imports at the top of its file.

A Pico W's heap holds the platform and one game. So each game, and a few features that are seldom used, are in memory
only while they run.
"""

import gc
import sys

from tapbank.typed import Generic, T, generic_base

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

# With more garbage than this in the way, what lasts is strewn over the heap, and leaves no large block.
_TIGHT_BYTES = 6144
_FOR_PLAY_BYTES = 12288  # a game is large, and each collection delays its start
_HOLES = 180  # blocks that are free among the code, as counted on the stock images
_collector: "Any" = gc


def collect() -> None:
    """Collects garbage, and readies the heap for the next input.

    The search for two blocks or more starts at the first free one. With the few among the code filled, it passes
    over all that code, which saves a receipt some milliseconds.
    """
    gc.collect()
    for hole in range(_HOLES):
        _ = (hole,)


def package_folder() -> str:
    package: "Any" = sys.modules["tapbank"]
    folder: str = package.__path__
    return folder


def forget(module: str) -> object:
    """Takes out a module of data, so that only what is kept of it stays in memory."""
    return sys.modules.pop(module)


def _empty(module: "Any") -> None:
    """The collector takes any stale word for a pointer, and one to an object would keep its class and its module."""
    for thing in module.__dict__.values():
        kind = thing.base if isinstance(thing, generic_base) else thing  # type: ignore[arg-type]
        if isinstance(kind, type) and getattr(kind, "__module__", "") == module.__name__:
            for name in list(kind.__dict__):
                if name == "__init__" or not name.startswith("__"):
                    setattr(kind, name, None)  # `delattr` would leave the pointer in its table
    module.__dict__.clear()


class Feature(Generic[T]):
    """A name in a module. `with feature as thing:` imports it, and afterwards frees all that came in with it.

    Garbage is collected often for as long as it is in, unless it is one `for_play`, where that would delay a tap.
    Nothing of such a one can be used afterwards.
    """

    def __init__(self, module: str, name: str, for_play: bool = False) -> None:
        self.module = module
        self.name = name
        self._for_play = for_play
        self._brought: "Sequence[str]" = ()

    def keep(self) -> "T":
        """Loads it for good."""
        for module in self.module.split():  # the build puts what it needs in front: a nested import takes much stack
            __import__(module)
        thing: "T" = getattr(sys.modules[module], self.name)
        return thing

    def __enter__(self) -> "T":
        gc.collect()  # so that it goes where the last one was
        before, self._usual = set(sys.modules), _collector.threshold()
        _collector.threshold(_FOR_PLAY_BYTES if self._for_play else _TIGHT_BYTES)
        thing = self.keep()
        self._brought = [name for name in list(sys.modules) if name not in before and name.startswith("tapbank.")]
        if self._for_play:
            _collector.threshold(self._usual)
            gc.collect()
        return thing

    def __exit__(self, ending: "type | None", *_: object) -> None:
        _collector.threshold(self._usual)
        brought, self._brought = self._brought, ()
        for name in brought:
            package, _dot, own_name = name.rpartition(".")
            if package not in brought and package in sys.modules:  # CPython ends dropped dialogues in any order
                delattr(sys.modules[package], own_name)
            module = sys.modules.pop(name)
            if self._for_play and ending is not GeneratorExit:
                _empty(module)
