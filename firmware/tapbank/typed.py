"""Lets generic classes run on MicroPython, which has no `typing` and cannot index a class."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Generic, TypeVar

    T = TypeVar("T")
    _Class = TypeVar("_Class")

    def generic_base(base: _Class) -> _Class:
        """Marks a class that is used as `Base[...]`."""

else:

    class generic_base:
        def __init__(self, base: type) -> None:
            self.generic = base

        def __getitem__(self, _types: object) -> type:
            return self.generic

    Generic = generic_base(object)
    T = None

__all__ = ("Generic", "T", "generic_base")
