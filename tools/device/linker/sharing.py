"""Fewer distinct names. MicroPython keeps each for good, in tables that double: the 631st costs 4 KB in one piece.

So functions, variables and attributes borrow the names that MicroPython has built in, and then short made-up ones.
No two functions get the same, so a crash log can be given the real ones. Exceptions keep theirs.
"""

import ast
import builtins
import itertools
import string
from collections.abc import Container, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from tapbank.tools.device.linker.scopes import bound_in
from tapbank.tools.device.linker.trees import unparsed, walk

# Of the stock images. Any that a MicroPython lacks only costs what another name would.
_BUILT_IN = Path(__file__).with_name("built_in_names.txt").read_text(encoding="ascii").split()
# Attributes that are used from outside the linked code: by main.py, the simulator's probe and the ssd1306 library.
_OUTSIDE = {"run", "step", "current", "loop", "unit", "play", "chance", "below", "die", "outcome", "rate", "show"}
_OF_EXCEPTIONS = {"args", "errno", "value"}
_OF_THE_COMPILER = {"const"}  # it gives a call of this a meaning of its own
_MOST_PARAMETERS = 16  # of a function and those within it


class Shared(NamedTuple):
    sources: dict[str, str]
    attributes: dict[str, str]  # the borrowed names, by the real ones
    globals: dict[str, str]
    functions: dict[str, str]  # the real names of functions and methods, by the borrowed ones


def _spare(taken: Container[str]) -> Iterator[str]:
    made_up = map("".join, itertools.product(string.ascii_uppercase, string.ascii_letters))
    return (name for name in dict.fromkeys([*_BUILT_IN, *made_up]) if name not in taken)


def _borrowing(names: Iterable[str], fixed: Container[str], spare: Iterator[str]) -> dict[str, str]:
    """The first to ask get the built-in names."""
    return {name: next(spare) for name in dict.fromkeys(names) if name not in fixed and not name.startswith("__")}


def _functions(body: list[ast.stmt]) -> list[ast.FunctionDef]:
    return [node for node in body if isinstance(node, ast.FunctionDef)]


def _exceptions(classes: list[ast.ClassDef]) -> set[str]:
    names = {"Exception"}
    for node in classes:  # each comes after its base
        names |= {node.name for base in node.bases if ast.unparse(base) in names}
    return names


def _rename_variables(nodes: list[ast.AST], new: Mapping[str, str]) -> None:
    for node in nodes:
        if isinstance(node, ast.Name):
            node.id = new.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = new.get(node.arg, node.arg)
        elif isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [new.get(name, name) for name in node.names]


class _Program:
    """A global or an attribute changes everywhere at once, to a name that nothing of its sort has."""

    def __init__(self, sources: Mapping[str, str], entries: Iterable[str]) -> None:
        self.trees = {name: ast.parse(source) for name, source in sources.items()}
        self.nodes = nodes = [node for tree in self.trees.values() for node in walk(tree)]
        self.classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
        self.methods = [method for node in self.classes for method in _functions(node.body)]
        self.functions = [function for tree in self.trees.values() for function in _functions(tree.body)]
        self.used = [node for node in nodes if isinstance(node, ast.Attribute)]
        imports = [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
        self.linked = [one for node in imports if getattr(node, "module", "") in sources for one in node.names]
        self.foreign = {one.asname or one.name for node in imports for one in node.names if one not in self.linked}
        self.globals = [name for tree in self.trees.values() for name in bound_in(tree.body)]
        # `getattr` may be given any text, and another module may read a global that changes as an attribute.
        self.fixed = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
        self.fixed |= {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
        self.fixed |= {*_BUILT_IN, *self.foreign, *_exceptions(self.classes)}
        outermost = (node for entry in entries for node in self.trees[entry].body)
        self.fixed |= {node.name for node in outermost if isinstance(node, ast.FunctionDef | ast.ClassDef)}
        # What a class assigns in its body is both a variable and an attribute.
        plain = ([one for one in node.body if not isinstance(one, ast.FunctionDef)] for node in self.classes)
        self.fixed |= {name for body in plain for name in bound_in(body)}

    def share_attributes(self) -> dict[str, str]:
        of_modules = {node.attr for node in self.used if getattr(node.value, "id", "") in self.foreign}
        own = [method.name for method in self.methods]
        taken = {node.attr for node in self.used} | _OF_EXCEPTIONS | _OUTSIDE | set(own)
        taken |= {name for node in self.classes for name in bound_in(node.body)}
        taken |= {node.name for node in self.nodes if isinstance(node, ast.FunctionDef)}
        own += [node.attr for node in self.used if isinstance(node.ctx, ast.Store)]
        new = _borrowing(own, self.fixed | of_modules | _OUTSIDE, _spare(taken))
        for node in self.used:
            node.attr = new.get(node.attr, node.attr)
        for method in self.methods:
            method.name = new.get(method.name, method.name)
        return new

    def share_variables(self) -> dict[str, str]:
        nodes = self.nodes
        defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        taken = {node.id for node in nodes if isinstance(node, ast.Name)} | {*vars(builtins), *self.globals}
        taken |= {node.arg for node in nodes if isinstance(node, ast.arg)} | _OF_THE_COMPILER
        outermost = {*self.functions, *self.methods}
        inner = [
            node for node in nodes if isinstance(node, ast.FunctionDef | ast.ExceptHandler) and node not in outermost
        ]
        fixed = self.fixed | {*vars(builtins), "self"} | {node.name for node in inner if node.name}
        fixed |= {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}
        taken |= {node.name for node in inner if node.name}

        for_parameters = list(itertools.islice(_spare(taken), _MOST_PARAMETERS))
        not_local = fixed | set(self.globals)
        for function in (*self.functions, *self.methods):
            within = walk(function)
            parameters = (node.arg for node in within if isinstance(node, ast.arg))
            _rename_variables(within, _borrowing(parameters, not_local, iter(for_parameters)))
        taken |= set(for_parameters)

        new = _borrowing((function.name for function in self.functions), fixed, _spare(taken | defined))
        new |= _borrowing(self.globals, fixed | set(new), _spare(taken | set(new.values())))
        _rename_variables(nodes, new)
        definitions: list[ast.FunctionDef | ast.ClassDef] = [*self.functions, *self.classes]
        for definition in definitions:
            definition.name = new.get(definition.name, definition.name)
        for imported in self.linked:
            imported.name = new.get(imported.name, imported.name)
        return new


def share_names(sources: Mapping[str, str], entries: Iterable[str]) -> Shared:
    """The functions and classes of the `entries` are called by name from outside."""
    program = _Program(sources, entries)
    real = {function: function.name for function in (*program.functions, *program.methods)}
    attributes, variables = program.share_attributes(), program.share_variables()
    functions = {function.name: name for function, name in real.items() if function.name != name}
    return Shared({name: unparsed(tree) for name, tree in program.trees.items()}, attributes, variables, functions)
