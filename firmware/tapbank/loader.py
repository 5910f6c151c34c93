"""The one place that loads and frees code. Everything else imports at the top of its file.

A Pico W's heap holds the platform and one game. So each game, and a few features that are seldom used, are in memory
only while they run.
"""

import gc
import sys

from tapbank.typed import Generic, T

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# With more garbage than this in the way, what lasts is strewn over the heap, and leaves no large block.
_TIGHT_BYTES = 6144
_FOR_PLAY_BYTES = 20480  # a game is large, and each collection delays its start
_OPEN_BYTES = 16384  # once it has been loaded
_NO_LIMIT = -1  # in play. The count includes each call's frame, so any limit would fall within a tap
_ROOMY_WORDS = 150
_MOST_HOLES = 400
_FILE_WORDS = 300  # an open file takes 1,148 bytes in one piece
_collector: "Any" = gc

# The link to a host takes 6 KB, and a computer's reasoning with a hint 10 KB. So the link is loaded only with this much
# free, and is dropped again with less than this before a feature is loaded, or than this after an input.
_ROOM_FOR_OPTIONAL = 24576
_ROOM_FOR_A_FEATURE = 17408
_ROOM_FOR_PLAY = 9216

CACHE: "dict[int, str]" = {}  # These texts can be read again from the flash, so they make way for a feature.
OPTIONAL: "list[Any]" = []  # This holds a feature that gives way when memory is short, and what was made from it.
_OPEN: "dict[object, tuple[int, list[str]]]" = {}  # Each loaded feature has the earlier limit, and its modules.
_SPARE: "list[object]" = []
_COLLECTED = bytearray(1)


def collect(needed: int = _ROOM_FOR_PLAY) -> None:
    """Collects the garbage, and drops what is optional if fewer bytes than `needed` are then free."""
    gc.collect()
    _COLLECTED[0] = 1
    if OPTIONAL and _collector.mem_free() < needed:
        drop_optional()
        gc.collect()


def drop_optional() -> None:
    if OPTIONAL:
        OPTIONAL[0].unload(False)
        OPTIONAL.clear()


def with_room(action: "Callable[..., T]", *values: object) -> "T":
    """Calls `action`. If memory runs out, all that is optional or spare gives way, and it is called once more."""
    try:
        return action(*values)
    except MemoryError:
        CACHE.clear()
        _SPARE.clear()
        drop_optional()
    return action(*values)


def ready_heap() -> None:
    """For the next input, after a `collect`.

    Each search for room starts at the first free block. With the small holes in front of a roomy one filled, it no
    longer passes over all the code. A large call's frame is on the heap too, and would leave its hole open, so this
    is called between two turns of the loop, and its own calls are small.
    """
    if _COLLECTED[0]:
        _COLLECTED[0] = 0
        _fill_holes(_roomy_place())


def _roomy_place() -> int:
    try:
        if not _SPARE:
            _SPARE.append((None,) * _FILE_WORDS)
        return id((None,) * _ROOMY_WORDS)
    except MemoryError:
        return 0


def _fill_holes(end: int) -> None:
    left = _MOST_HOLES
    while left and id((left,)) < end:
        left -= 1


def package_folder() -> str:
    package: "Any" = sys.modules["tapbank"]
    folder: str = package.__path__
    return folder


def forget(module: str) -> object:
    """Takes out a module of data, so that only what is kept of it stays in memory."""
    return sys.modules.pop(module)


def drop_constructors(*only_ones: object) -> None:
    """Frees the code that made them, for things of which there will be no more."""
    for thing in only_ones:
        setattr(type(thing), "__init__", None)  # noqa: B010


def _empty(module: "Any") -> None:
    """The collector takes any stale word for a pointer, and one to an object would keep its class and its module."""
    for thing in module.__dict__.values():
        kind = thing if isinstance(thing, type) else getattr(thing, "generic", None)  # see `typed`
        if isinstance(kind, type) and getattr(kind, "__module__", "") == module.__name__:
            for name in list(kind.__dict__):
                if name == "__init__" or not name.startswith("__"):
                    setattr(kind, name, None)  # `delattr` would leave the pointer in its table
    module.__dict__.clear()


class _Absent:
    """Stands in a `with` for a feature that is not wanted."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        pass


class Feature(Generic[T]):
    """A name in a module. `with feature as thing:` imports it, and afterwards frees all that came in with it.

    Garbage is collected often for as long as it is in, unless it is one `for_play`, where that would delay a tap.
    Nothing of such a one can be used afterwards.
    """

    def __init__(self, module: str, name: str, for_play: bool = False) -> None:
        self.module = module
        self.name = name
        self._for_play = for_play

    def only_if(self, wanted: object) -> "Feature[T] | _Absent":
        """`with feature.only_if(wanted) as thing:` gives None, and loads nothing, unless it is wanted."""
        return self if wanted else _Absent()

    def keep(self) -> "T":
        """Loads it for good."""
        for module in self.module.split():  # the build puts what it needs in front: a nested import takes much stack
            __import__(module)
        thing: "T" = getattr(sys.modules[module], self.name)
        return thing

    def _load(self, limit: int) -> "T":
        before, usual = set(sys.modules), _collector.threshold()
        _collector.threshold(limit)
        try:
            return with_room(self.keep)
        finally:
            _OPEN[self] = (
                usual,
                [name for name in list(sys.modules) if name not in before and name.startswith("tapbank.")],
            )
            _collector.threshold(usual)

    def start_if_room(self, *values: object) -> bool:
        """Puts the feature in `OPTIONAL` with what it returns for these values, unless memory is short."""
        collect()
        if _collector.mem_free() >= _ROOM_FOR_OPTIONAL:
            make: "Any" = self._load(_TIGHT_BYTES)
            OPTIONAL.extend((self, make(*values)))
        return bool(OPTIONAL)

    def __enter__(self) -> "T":
        CACHE.clear()
        collect(_ROOM_FOR_A_FEATURE)  # This feature then takes the room that the last one left.
        thing = self._load(_FOR_PLAY_BYTES if self._for_play else _TIGHT_BYTES)
        _collector.threshold(_NO_LIMIT if self._for_play else _OPEN_BYTES)
        return thing

    def __exit__(self, ending: "type | None", *_: object) -> None:
        _collector.threshold(_OPEN[self][0])
        self.unload(self._for_play and ending is not GeneratorExit)

    def unload(self, empty: bool) -> None:
        brought = _OPEN.pop(self)[1]
        for name in brought:
            package, _dot, own_name = name.rpartition(".")
            if package not in brought and package in sys.modules:  # CPython ends dropped dialogues in any order
                delattr(sys.modules[package], own_name)
            module = sys.modules.pop(name)
            if empty:
                _empty(module)
