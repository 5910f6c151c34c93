"""The one place that loads and frees code. Everything else imports at the top of its file.

A Pico W's heap holds the platform and one game. So each game, and a few features that are seldom used, are in memory
only while they run.
"""

import gc
import sys

from tapbank.typed import Generic, T

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TIGHT_BYTES = 12288


class Feature(Generic[T]):
    """A name in a module. `with feature as thing:` imports it, and afterwards frees all that came in with it."""

    def __init__(self, module: str, name: str) -> None:
        self.module = module
        self.name = name
        self._brought: "list[str]" = []

    def keep(self) -> "T":
        """Loads it for good."""
        __import__(self.module)
        thing: "T" = getattr(sys.modules[self.module], self.name)
        return thing

    def __enter__(self) -> "T":
        gc.collect()  # so that it goes where the last one was
        before = set(sys.modules)
        # With its litter in the way, what lasts would be strewn over the heap, and leave no large block.
        collector: "Any" = gc
        usual = collector.threshold()
        collector.threshold(_TIGHT_BYTES)
        try:
            thing = self.keep()
        finally:
            collector.threshold(usual)
        gc.collect()
        self._brought = [name for name in list(sys.modules) if name not in before and name.startswith("tapbank.")]
        return thing

    def __exit__(self, *_: object) -> None:
        brought, self._brought = self._brought, []
        for name in brought:
            package, _dot, own_name = name.rpartition(".")
            if package not in brought:
                delattr(sys.modules[package], own_name)
            del sys.modules[name]
