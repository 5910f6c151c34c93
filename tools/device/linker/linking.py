"""Rewrites each bundle of modules as one source."""

import ast
import builtins
import contextlib
import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping

from tapbank.tools.device.linker.bundles import bundles
from tapbank.tools.device.linker.modules import Symbol, feature_of, word
from tapbank.tools.device.linker.program import Program
from tapbank.tools.device.linker.scopes import Renamer
from tapbank.tools.device.linker.stripping import running_code
from tapbank.tools.device.linker.trees import copied, walk

_ARITHMETIC = (ast.Constant, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop)


class _Layout:
    """Says in which bundle each symbol is, and by what name."""

    def __init__(self, program: Program, entries: Mapping[str, str]) -> None:
        self.program = program
        self.bundles = bundles(program, entries)
        self.home = {module: bundle for bundle, group in self.bundles.items() for module in group}
        self.bodies = running_code(program)
        self.features = {program.resolve(*one) for module in program.modules.values() for one in module.features}
        self.constants: dict[Symbol, int] = {}
        self.names: dict[Symbol, str] = {}
        self.hidden: dict[Symbol, set[str]] = defaultdict(set)  # the local names wherever a symbol is used

    def to_load(self, module: str, declarer: str) -> list[str]:
        """The bundles that a module needs beyond its declarer's, each after those that it needs. Its own is last."""
        there = {self.home[name] for name in self.program.in_order(declarer, {})}
        own, needed = self.home[module], list(self.program.in_order(module, {}))
        homes = reversed(dict.fromkeys(self.home[name] for name in reversed(needed)))
        return [*(home for home in homes if home not in there and home != own), own]

    def choose_names(self, entries: Mapping[str, str]) -> None:
        """A symbol keeps its name if it can, for the crash log's sake. Those of the entries choose first."""
        taken = set(vars(builtins))
        for symbol in sorted(self.hidden, key=lambda symbol: symbol[0] not in entries):
            path, own, hidden = symbol[0].split(".")[1:], symbol[1], self.hidden[symbol]
            longer = ["_".join([*path[at:], own.lstrip("_")]) for at in reversed(range(len(path)))]
            tried = itertools.chain([own, *longer], (f"{longer[-1]}_{number}" for number in itertools.count(2)))
            self.names[symbol] = next(name for name in tried if name not in taken and name not in hidden)
            taken.add(self.names[symbol])


class _Rewriter(Renamer):
    """Rewrites one bundle. Before the names are chosen, a run only notes the symbols and the locals that hide them."""

    def __init__(self, layout: _Layout, bundle: str) -> None:
        super().__init__()
        self._layout = layout
        self._program = layout.program
        self._bundle = bundle
        self._module = ""
        self._imports: dict[str, dict[str, None]] = defaultdict(dict)
        self._built_ins: dict[str, None] = {}

    def _name(self, symbol: Symbol) -> str:
        self._layout.hidden[symbol] |= self.hidden
        return self._layout.names.get(symbol, symbol[1])

    def _use(self, symbol: Symbol) -> ast.expr:
        layout, (module, own) = self._layout, symbol
        if symbol in layout.constants:
            return ast.parse(repr(layout.constants[symbol]), mode="eval").body
        name, home = self._name(symbol), layout.home[module]
        if home != self._bundle and own in self._program.modules[module].changing:  # a copy would go out of date
            package, _, joined = home.rpartition(".")
            self._imports[package][f"{joined} as _module_{joined}"] = None
            return ast.Attribute(ast.Name(f"_module_{joined}", ast.Load()), name, ast.Load())
        if home != self._bundle:
            self._imports[home][name] = None
        return ast.Name(name, ast.Load())

    def binding(self, name: str) -> str:
        return self._name((self._module, name))

    def reading(self, node: ast.Name) -> ast.expr:
        symbol = self._program.resolve(self._module, node.id)
        if symbol is None:
            self._built_ins[node.id] = None
        return self._use(symbol) if symbol else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        outer = None if word(node.value) in self.hidden else self._program.resolve(self._module, word(node.value))
        member = self._program.resolve(outer[0], node.attr) if outer and not outer[1] else None
        return self._use(member) if member else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if feature := feature_of(node):
            node.args[:2] = [
                ast.Constant(" ".join(self._layout.to_load(feature[0], self._module))),
                ast.Constant(self._name(feature)),
            ]
        return self.generic_visit(node)

    def _is_constant(self, statement: ast.stmt) -> bool:
        """Notes a name that is bound once, to a whole number. It then needs no place in memory."""
        if not isinstance(statement, ast.Assign) or not isinstance(target := statement.targets[0], ast.Name):
            return False
        symbol = self._module, target.id
        if len(statement.targets) > 1 or len(self._program.bindings(symbol)) > 1 or symbol in self._layout.features:
            return False
        value = self.visit(copied(statement.value))
        if all(isinstance(node, _ARITHMETIC) for node in walk(value)):
            with contextlib.suppress(ArithmeticError, TypeError, ValueError):  # the unit then meets the same error
                if type(number := eval(ast.unparse(value))) is int:
                    self._layout.constants[symbol] = number
        return symbol in self._layout.constants

    def _statements(self) -> Iterator[ast.stmt]:
        for module in self._layout.bundles[self._bundle]:
            self._module = module
            yield from (one for one in self._layout.bodies[module] if not self._is_constant(one))

    def survey(self) -> None:
        for statement in self._statements():
            self.visit(copied(statement))

    def source(self) -> str:
        """Rewrites the bundle's statements in place, so it can be called only once."""
        body = [ast.unparse(self.visit(statement)) for statement in self._statements()]
        # MicroPython looks for a built-in among the globals first, and a miss in so large a dict is slow.
        top = [f"{name} = {name}" for name in self._built_ins if name != "super"]
        top += [f"from {source} import {', '.join(names)}" for source, names in self._imports.items()]
        return "\n".join([*top, *body, ""])


def link(program: Program, entries: Mapping[str, str]) -> dict[str, str]:
    """The sources of the joined modules, by name. `entries` are as `bundles` takes them. The program is used up."""
    layout = _Layout(program, entries)
    for bundle in layout.bundles:
        _Rewriter(layout, bundle).survey()
    layout.choose_names(entries)
    return {bundle: _Rewriter(layout, bundle).source() for bundle in layout.bundles}
