"""The one place that loads and frees code. Everything else imports at the top of its file.

A Pico W's heap holds the platform and one game. So each game, and a few features that are seldom used, are in memory
only while they run.
"""

import gc
import sys

from tapbank import OPENER
from tapbank.marks import build_aware
from tapbank.typed import Generic, T

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import IO, Any

# Garbage is collected each time that this many bytes have been allocated, or what lasts would be strewn over the heap.
_TIGHT_BYTES = 6144  # This holds while a feature is loaded into a crowded heap.
_KEPT_CLEAR_BYTES = 26624  # In a roomier heap, garbage may take all the free bytes but these, which saves collections.
_FOR_PLAY_BYTES = 20480  # A game is large, and each collection delays its start.
_OPEN_BYTES = 16384  # This holds while a feature runs.
_NO_LIMIT = -1  # In play any limit would fall within a tap, since the count includes each call's frame.
_ROOMY_WORDS = 150
_MOST_HOLES = 400
_FILE_WORDS = 300  # An open file takes 1,148 bytes in one piece.
_collector: "Any" = gc

# The link to a host takes 6 KB, and a computer's reasoning with a hint 10 KB. So the link is loaded only with the first
# of these free, and is dropped when an input or a feature has left less than the second.
_ROOM_FOR_OPTIONAL = 19456
_ROOM_FOR_PLAY = 8192

CACHE: "dict[int, str]" = {}  # These texts can be read again from the flash, so they make way for a feature.
OPTIONAL: "list[Any]" = []  # This holds a feature that gives way when memory is short, and what was made from it.
_OPEN: "dict[object, tuple[int, list[str]]]" = {}  # Each loaded feature has the earlier limit, and its modules.
# These blocks are kept for opening files. Archiving a game has two files open at once.
_SPARE: "list[object]" = [(None,) * _FILE_WORDS, (None,) * _FILE_WORDS]
_COLLECTED = bytearray(1)


def collect(needed: int = _ROOM_FOR_PLAY) -> None:
    """Collects the garbage, and drops what is optional if fewer bytes than `needed` are then free."""
    gc.collect()
    _COLLECTED[0] = 1
    if OPTIONAL and _collector.mem_free() < needed:
        drop_optional()
        gc.collect()


def has_room(needed: int) -> bool:
    collect(needed)
    return bool(_collector.mem_free() >= needed)


def drop_optional() -> None:
    if OPTIONAL:
        OPTIONAL[0].unload(False)
        OPTIONAL.clear()


def give_way() -> None:
    """Lets go of all that is optional, after a MemoryError."""
    CACHE.clear()
    drop_optional()


def open_file(path: str, mode: str) -> "IO[bytes]":
    """Opens a file in a spare block if no other is large enough. Once it is closed, the file is a spare itself."""
    spares = len(_SPARE)
    while True:
        try:
            file = open(path, mode)  # noqa: SIM115
            break
        except MemoryError:
            if not _SPARE:
                raise
            _SPARE.pop(0)
    if len(_SPARE) < spares:
        _SPARE.append(file)
    return file


OPENER[0] = open_file


def ready_heap() -> None:
    """Fills the heap's small holes after a `collect`, so that the next input's allocations find room sooner.

    Each search for room starts at the first free block, and would pass over all the code. Call this between two turns
    of the loop, since a large call's frame is on the heap too, and would leave a hole behind.
    """
    if _COLLECTED[0]:
        _COLLECTED[0] = 0
        _fill_holes(_roomy_place())


def _roomy_place() -> int:
    try:
        if len(_SPARE) < 2:
            _SPARE.append((None,) * _FILE_WORDS)
        return id((None,) * _ROOMY_WORDS)
    except MemoryError:
        return 0


def _fill_holes(end: int) -> None:
    left = _MOST_HOLES
    while left and id((left,)) < end:
        left -= 1


@build_aware
def package_folder() -> str:
    return str(sys.modules["tapbank"].__path__)


@build_aware
def forget(module: str) -> "dict[str, Any]":
    """Unloads a module of data from outside the firmware. Returns its variables, so that the caller can keep some."""
    return sys.modules.pop(module).__dict__


@build_aware
def drop_constructors(*only_ones: object) -> None:
    """Frees the `__init__` of each object's class. No further object of those classes can be made afterwards."""
    for thing in only_ones:
        setattr(type(thing), "__init__", None)  # noqa: B010


@build_aware
def _empty(module: "Any") -> None:
    """Clears a module and its classes, since a stale word that looks like a pointer would otherwise keep them all."""
    for thing in module.__dict__.values():
        kind = thing if isinstance(thing, type) else getattr(thing, "generic", None)  # see `typed`
        if isinstance(kind, type) and getattr(kind, "__module__", "") == module.__name__:
            for name in list(kind.__dict__):
                if name == "__init__" or not name.startswith("__"):
                    setattr(kind, name, None)  # `delattr` would leave the pointer in the class's dict
    module.__dict__.clear()


class _Absent:
    """Stands in a `with` for a feature that is not wanted."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        pass


class Feature(Generic[T]):
    """A name in a module. `with feature as thing:` imports it, and afterwards frees all that came in with it.

    Garbage is collected often inside the block, except for a feature that is `for_play`, where that would delay a tap.
    Leaving the block of a feature `for_play` also empties its modules, so keep no object that came from them.
    """

    def __init__(self, module: str, name: str, for_play: bool = False) -> None:
        self.module = module
        self.name = name
        self._for_play = for_play

    def only_if(self, wanted: object) -> "Feature[T] | _Absent":
        """`with feature.only_if(wanted) as thing:` gives None, and loads nothing, unless it is wanted."""
        return self if wanted else _Absent()

    @build_aware
    def keep(self) -> "T":
        """Imports the module, never to free it, and returns the named thing."""
        for module in self.module.split():  # the build puts what it needs in front: a nested import takes much stack
            __import__(module)
        thing: "T" = getattr(sys.modules[module], self.name)
        return thing

    @build_aware
    def _load(self, limit: int) -> "T":
        before, usual = set(sys.modules), _collector.threshold()
        _collector.threshold(limit)
        try:
            self.keep()
        except MemoryError:
            give_way()
            _collector.threshold(_TIGHT_BYTES)
        thing = self.keep()
        _OPEN[self] = usual, [name for name in list(sys.modules) if name not in before and name.startswith("tapbank.")]
        _collector.threshold(usual)
        return thing

    def start_if_room(self, *values: object) -> bool:
        """Puts the feature in `OPTIONAL` with what it returns for these values, unless memory is short."""
        if has_room(_ROOM_FOR_OPTIONAL):
            make: "Any" = self._load(_TIGHT_BYTES)
            OPTIONAL.extend((self, make(*values)))
        return bool(OPTIONAL)

    def __enter__(self) -> "T":
        CACHE.clear()
        collect()  # This feature then takes the room that the last one left.
        limit = _FOR_PLAY_BYTES if self._for_play else max(_TIGHT_BYTES, _collector.mem_free() - _KEPT_CLEAR_BYTES)
        thing = self._load(limit)
        if OPTIONAL:
            collect()
        _collector.threshold(_NO_LIMIT if self._for_play else _OPEN_BYTES)
        return thing

    def __exit__(self, ending: "type | None", *_: object) -> None:
        _collector.threshold(_OPEN[self][0])
        self.unload(self._for_play and ending is not GeneratorExit)

    @build_aware
    def unload(self, empty: bool) -> None:
        brought = _OPEN.pop(self)[1]
        for name in brought:
            package, _dot, own_name = name.rpartition(".")
            if package not in brought and package in sys.modules:  # CPython ends dropped dialogues in any order
                delattr(sys.modules[package], own_name)
            module = sys.modules.pop(name)
            if empty:
                _empty(module)
