"""Fewer distinct names. MicroPython keeps each for good, in pools that double: the 621st costs 4.5 KB in one piece.

So functions, variables and attributes borrow the names that MicroPython has built in, then the program's short strings,
and last made-up ones. No two functions get the same, so a crash log can be given the real ones. Exceptions keep theirs.
"""

import ast
import builtins
import itertools
import keyword
import re
import string
from collections.abc import Container, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from tapbank.tools.device.linker.scopes import bound_in
from tapbank.tools.device.linker.trees import unparsed, walk

# tools/dev/built_in_names.py writes this file. A name that some MicroPython lacks only costs what another would.
BUILT_IN = Path(__file__).with_name("built_in_names.txt").read_text(encoding="ascii").split()
# The attributes of Python code that is no part of the firmware keep their names.
_OF_THE_PROBE = {"step", "current", "loop", "unit", "play", "chance", "below", "die", "outcome"}
_OF_A_PROFILE = {"BOARD", "READER", "PANEL", "BUTTONS", "PIEZO", "LED", "BATTERY"}
_OF_SSD1306 = {"rate", "show", "poweroff", "poweron", "contrast", "rotate", "init_display", "write_cmd", "write_data"}
_OF_SSD1306 |= {"width", "height", "pages", "external_vcc", "spi", "dc", "res", "cs"}
FOREIGN = _OF_THE_PROBE | _OF_A_PROFILE | _OF_SSD1306
# MicroPython itself looks these up on an exception or an iterator, so no other attribute may borrow them.
_LOOKED_UP = {"args", "errno", "value", "send", "throw", "close"}
EXCEPTIONS = {
    name
    for name in BUILT_IN
    if isinstance(getattr(builtins, name, None), type) and issubclass(getattr(builtins, name), BaseException)
}
_OF_THE_COMPILER = {"const"}  # mpy-cross gives a call of this a meaning of its own
_SHORT_WORD = re.compile("[a-z]{2,10}")  # MicroPython keeps such a string for good, as it does a name.
_MOST_PARAMETERS = 16  # that borrow a name, in a function and those within it


class Shared(NamedTuple):
    sources: dict[str, str]
    attributes: dict[str, str]  # the borrowed names, by the real ones
    globals: dict[str, str]
    functions: dict[str, str]  # the real names of functions and methods, by the borrowed ones


def _borrowing(names: Iterable[str], fixed: Container[str], spare: Iterator[str]) -> dict[str, str]:
    """Gives out the spare names in order. If they run out, the remaining names stay as they are."""
    free = (name for name in dict.fromkeys(names) if name not in fixed and not name.startswith("__"))
    return dict(zip(free, spare, strict=False))


def _functions(body: list[ast.stmt]) -> list[ast.FunctionDef]:
    return [node for node in body if isinstance(node, ast.FunctionDef)]


def _exceptions(classes: list[ast.ClassDef]) -> set[str]:
    names = set(EXCEPTIONS)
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
    """A global or an attribute changes everywhere at once, to a name that nothing of its sort has there."""

    def __init__(self, sources: Mapping[str, str], public: Iterable[str], outside: Iterable[str]) -> None:
        self.outside = FOREIGN | set(outside)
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
        # A `build_aware` function may look up any literal, and a global that changes may be read as an attribute.
        literals = [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]
        self.fixed = set(literals)
        self.fixed |= {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
        aliases = {one.asname for node in imports for one in node.names}
        self.fixed |= {*BUILT_IN, *outside, *(self.foreign - aliases), *_exceptions(self.classes)}
        self.fixed |= set(public)
        # What a class assigns in its body is both a variable and an attribute.
        plain = ([one for one in node.body if not isinstance(one, ast.FunctionDef)] for node in self.classes)
        self.fixed |= {name for body in plain for name in bound_in(body)}
        # A method that borrowed the name of one of these would hide it from the rest of its class's body.
        headers = (part for method in self.methods for part in (method.args, *method.decorator_list))
        values = (one for node in self.classes for one in node.body if not isinstance(one, ast.FunctionDef))
        self.seen_by_classes = {node.id for node in walk(*headers, *values) if isinstance(node, ast.Name)}
        self.short_words = [word for word in literals if _SHORT_WORD.fullmatch(word) and not keyword.iskeyword(word)]

    def spare(self, taken: Container[str]) -> Iterator[str]:
        made_up = map("".join, itertools.product(string.ascii_uppercase, string.ascii_letters))
        return (name for name in dict.fromkeys([*BUILT_IN, *self.short_words, *made_up]) if name not in taken)

    def share_attributes(self) -> dict[str, str]:
        of_modules = {node.attr for node in self.used if getattr(node.value, "id", "") in self.foreign}
        own = [method.name for method in self.methods]
        taken = {node.attr for node in self.used} | _LOOKED_UP | self.outside | set(own) | self.seen_by_classes
        taken |= {name for node in self.classes for name in bound_in(node.body)}
        taken |= {node.name for node in self.nodes if isinstance(node, ast.FunctionDef)}
        own += [node.attr for node in self.used if isinstance(node.ctx, ast.Store)]
        new = _borrowing(own, self.fixed | of_modules | self.outside, self.spare(taken))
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

        for_parameters = list(itertools.islice(self.spare(taken), _MOST_PARAMETERS))
        not_local = fixed | set(self.globals)
        for function in (*self.functions, *self.methods):
            within = walk(function)
            parameters = (node.arg for node in within if isinstance(node, ast.arg))
            _rename_variables(within, _borrowing(parameters, not_local, iter(for_parameters)))
        taken |= set(for_parameters)

        early = [function.name for function in self.functions]
        early += [name for name in self.globals if name in self.seen_by_classes]
        shared = _borrowing(early, fixed, self.spare(taken | defined))
        imported = [one.name for one in self.linked]
        shared |= _borrowing(imported, fixed | set(shared), self.spare(taken | set(shared.values())))
        every = dict(shared)
        for tree in self.trees.values():  # What no other module imports may borrow the same name in each module.
            own = _borrowing(bound_in(tree.body), fixed | set(shared), self.spare(taken | set(shared.values())))
            self._rename_globals(tree, shared | own)
            every |= own
        return every

    def _rename_globals(self, tree: ast.Module, new: Mapping[str, str]) -> None:
        _rename_variables(nodes := walk(tree), new)
        for node in nodes:
            if isinstance(node, ast.ClassDef) or (isinstance(node, ast.FunctionDef) and node in tree.body):
                node.name = new.get(node.name, node.name)
            elif isinstance(node, ast.alias):
                node.name = new.get(node.name, node.name) if node in self.linked else node.name
                node.asname = node.asname and new.get(node.asname, node.asname)


def share_names(sources: Mapping[str, str], public: Iterable[str], outside: Iterable[str] = ()) -> Shared:
    """Code that is not linked calls the functions and classes that are `public`, and uses the attributes `outside`."""
    program = _Program(sources, public, outside)
    real = {function: function.name for function in (*program.functions, *program.methods)}
    attributes, variables = program.share_attributes(), program.share_variables()
    functions = {function.name: name for function, name in real.items() if function.name != name}
    return Shared({name: unparsed(tree) for name, tree in program.trees.items()}, attributes, variables, functions)
