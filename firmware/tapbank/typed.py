"""Stands in for `typing`, which MicroPython lacks. Import all but `Generic`, `T` and `generic_base` only for types."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container, Generator, Iterable, Iterator, Mapping, Sequence
    from typing import IO, Any, Generic, Protocol, TypedDict, TypeVar

    from typing_extensions import Self, TypeVarTuple, Unpack

    T = TypeVar("T")
    Dialogue = Generator[object, int, T]  # A dialogue yields None to wait, or another dialogue to run `apart`.
    Text = str  # This is English that `tr` will be given later. The build numbers each literal that is passed as one.
    _Class = TypeVar("_Class")

    def generic_base(base: _Class) -> _Class:
        """Marks a class that is used as `Base[...]`, since MicroPython cannot index a class."""

else:

    class generic_base:
        def __init__(self, base: type) -> None:
            self.generic = base

        def __getitem__(self, _types: object) -> type:
            return self.generic

    Generic = generic_base(object)
    T = None
