"""The simulator. Programs and tests start from `SimulatedUnit`, which docs/developing/python.md describes."""

from typing import TYPE_CHECKING

__all__ = ["SimulatedUnit"]

if TYPE_CHECKING:
    from tapbank.tools.testing.unit import SimulatedUnit
else:

    def __getattr__(name: str) -> type:
        """Every command imports this package, so the slow import waits until the class is asked for."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from tapbank.tools.testing.unit import SimulatedUnit

        return SimulatedUnit
