"""Which modules go together: those that are always in memory at the same times."""

import ast
import itertools
import re
from collections.abc import Iterator, Mapping

from tapbank.tools.device.linker.modules import Module, word
from tapbank.tools.device.linker.program import Program
from tapbank.tools.device.linker.sharing import BUILT_IN

_UNTELLING = ("dialogues", "views", "rules")
_FILE_NAME = re.compile("[a-z]{4,6}")  # Every file system takes these.
_LARGE_DATA = 2000  # bytes
# A module's names are in one block, which takes 1.8 KB for more than 167. After one game, a crowded heap may have no
# such hole for the next. `_names` counts several too many, and a test checks the real number.
_MOST_NAMES = 168


def _is_large_data(module: Module) -> bool:
    data = (node.value for node in module.nodes if isinstance(node, ast.Constant))
    return sum(len(value) for value in data if isinstance(value, bytes)) > _LARGE_DATA


def _is_number(program: Program, binding: ast.AST) -> bool:
    """Returns whether a name is bound to a plain whole number, which the linker puts in its place."""
    value = getattr(program.parent(binding), "value", None)
    value = value.args[0] if isinstance(value, ast.Call) and word(value.func) == "const" else value
    value = value.operand if isinstance(value, ast.UnaryOp) else value
    return isinstance(value, ast.Constant) and type(value.value) is int


def _names(program: Program, name: str) -> set[object]:
    """Returns the names that a module brings to its bundle: its own, and those that it uses."""
    module = program.modules[name]
    symbols = {(name, own) for own in module.bindings[module.tree]} | set(map(program.symbol, module.nodes))
    found = {program.resolve(*symbol) for symbol in symbols if symbol and symbol[1]}
    kept = {one for one in found if one and one[1] and not _is_number(program, program.bindings(one)[0])}
    return kept | {program.built_in(node) for node in module.nodes}


def _in_parts(program: Program, group: list[str]) -> Iterator[list[str]]:
    part: list[str] = []
    names: set[object] = set()
    for module in group:
        if part and len(names | _names(program, module)) > _MOST_NAMES:
            yield part
            part, names = [], set()
        part.append(module)
        names |= _names(program, module)
    yield part


def telling_name(bundle: list[str]) -> str:
    """Returns what a crash log calls a bundle."""
    return "_".join(part for part in bundle[-1].split(".")[1:] if part not in _UNTELLING)


def _borrowed_names(program: Program) -> Iterator[str]:
    """Bundles share one folder, so that no package is loaded on the way. No name may hide a source in that folder."""
    in_the_folder = {part for module in program.modules for part in module.split(".")[1:2]}
    words = (name for name in BUILT_IN if _FILE_NAME.fullmatch(name) and name not in in_the_folder)
    return (f"tapbank.{name}" for name in itertools.chain(words, map("part{}".format, itertools.count())))


def _ways(program: Program, entries: Mapping[str, str]) -> dict[tuple[str, ...], dict[str, None]]:
    """The modules in memory with each entry, and with each feature by the way there, since two games may share one."""
    in_memory: dict[tuple[str, ...], dict[str, None]] = {}

    def load(way: tuple[str, ...], before: dict[str, None]) -> None:
        in_memory[way] = now = program.in_order(way[-1], dict(before))
        for declared, _ in (one for name in now if name not in before for one in program.modules[name].features):
            if declared not in now:
                load((*way, declared), now)

    for entry, after in entries.items():
        load((entry,), next((loaded for way, loaded in in_memory.items() if way[-1] == after), {}))
    return in_memory


def loaded_on_demand(program: Program, entries: Mapping[str, str]) -> set[str]:
    """The modules that come in only with a feature."""
    in_memory = _ways(program, entries)
    return set().union(*in_memory.values()).difference(*(in_memory[(entry,)] for entry in entries))


def bundles(program: Program, entries: Mapping[str, str]) -> dict[str, list[str]]:
    """By the name of each joined module, lists the modules in it in the order that they run.

    `entries` are imported by name from outside the firmware, each with the module that is in memory by then, if any.
    """
    in_memory, on_demand = _ways(program, entries), loaded_on_demand(program, entries)
    groups: dict[object, list[str]] = {}
    for name in dict.fromkeys(name for loaded in in_memory.values() for name in loaded):
        # A stale pointer to any function keeps all the constants of its module, so pictures stay by themselves.
        alone = name in on_demand and _is_large_data(program.modules[name])
        key = name if alone else frozenset(way for way in in_memory if name in in_memory[way])
        groups.setdefault(key, []).append(name)
    parts = (_in_parts(program, group) if group[0] in on_demand else [group] for group in groups.values())
    names = _borrowed_names(program)
    return {group[-1] if group[-1] in entries else next(names): group for group in itertools.chain(*parts)}
