"""Which modules go together: those that are always in memory at the same times."""

from collections.abc import Mapping

from tapbank.tools.device.linker.modules import Module

_UNTELLING = ("dialogues", "views", "rules")


def in_order(modules: Mapping[str, Module], name: str, found: dict[str, None]) -> dict[str, None]:
    """Adds a module after all that it needs."""
    if name not in found:
        for needed in modules[name].needs():
            in_order(modules, needed, found)
        found[name] = None
    return found


def _short(module: str) -> str:
    """In one folder, so that no package is loaded on the way. MicroPython keeps four copies of the name."""
    return "tapbank." + "_".join(part for part in module.split(".")[1:] if part not in _UNTELLING)


def bundles(modules: Mapping[str, Module], entries: Mapping[str, str]) -> dict[str, list[str]]:
    """By the name of the joined module, the modules in it in the order that they run.

    `entries` are imported by name from outside the firmware, each with the module that is in memory by then, if any.
    """
    # With each entry, and with each feature by the way there: two games may share one.
    in_memory: dict[tuple[str, ...], dict[str, None]] = {}

    def load(way: tuple[str, ...], before: dict[str, None]) -> None:
        in_memory[way] = now = in_order(modules, way[-1], dict(before))
        for declared, _ in (feature for name in now if name not in before for feature in modules[name].features):
            if declared not in now:
                load((*way, declared), now)

    for entry, after in entries.items():
        load((entry,), next(loaded for way, loaded in in_memory.items() if way[-1] == after) if after else {})
    for_good = {name for entry in entries for name in in_memory[(entry,)]}
    groups: dict[object, list[str]] = {}
    for name in dict.fromkeys(name for loaded in in_memory.values() for name in loaded):
        # A stale pointer to any function keeps all the constants of its module, so pictures stay by themselves.
        alone = modules[name].is_large_data and name not in for_good
        groups.setdefault(name if alone else frozenset(way for way in in_memory if name in in_memory[way]), []).append(
            name
        )
    named = {group[-1] if group[-1] in entries else _short(group[-1]): group for group in groups.values()}
    assert len(named) == len(groups), "two bundles have one name"
    return named
