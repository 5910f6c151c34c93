"""Rewrites each bundle of modules as one source."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterator, Mapping

from tapbank.tools.device.linker.bundles import bundles, in_order
from tapbank.tools.device.linker.modules import Module, Symbol, feature_of
from tapbank.tools.device.linker.scopes import Renamer
from tapbank.tools.device.linker.trees import copied, walk

_ARITHMETIC = (ast.Constant, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop)


class _Program:
    def __init__(self, trees: Mapping[str, ast.Module], entries: Mapping[str, str]) -> None:
        self.modules = {name: Module(name, tree, trees) for name, tree in trees.items()}
        self.bundles = bundles(self.modules, entries)
        self.home = {module: bundle for bundle, group in self.bundles.items() for module in group}
        self.constants: dict[Symbol, int] = {}
        self.names: dict[Symbol, str] = {}
        self.hidden: dict[Symbol, set[str]] = defaultdict(set)  # the local names wherever a symbol is used

    def resolve(self, module: str, name: str) -> Symbol | None:
        """Where a module's name is defined. None for a built-in."""
        if name in self.modules[module].imported:
            source, own = self.modules[module].imported[name]
            found = self.resolve(source, own) if own else (source, "")
            if found is None:
                raise ValueError(f"{module} imports {own}, which {source} does not have")
            return found
        return (module, name) if name in self.modules[module].defined else None

    def to_load(self, module: str, declarer: str) -> list[str]:
        """The bundles that a module needs beyond its declarer's, each after those that it needs. Its own is last."""
        there = {self.home[name] for name in in_order(self.modules, declarer, {})}
        own, needed = self.home[module], list(in_order(self.modules, module, {}))
        homes = reversed(dict.fromkeys(self.home[name] for name in reversed(needed)))
        return [*(home for home in homes if home not in there and home != own), own]

    def choose_names(self, entries: Mapping[str, str]) -> None:
        """A symbol keeps its name if it can, for the crash log's sake. Those of the entries choose first."""
        taken = set(vars(builtins))
        for symbol in sorted(self.hidden, key=lambda symbol: symbol[0] not in entries):
            path, own, hidden = symbol[0].split(".")[1:], symbol[1], self.hidden[symbol]
            longer = ["_".join([*path[at:], own.lstrip("_")]) for at in reversed(range(len(path)))]
            self.names[symbol] = next(name for name in [own, *longer] if name not in taken and name not in hidden)
            taken.add(self.names[symbol])


class _Rewriter(Renamer):
    """Until the names are chosen, its work only shows which symbols there are, and what hides them."""

    def __init__(self, program: _Program, bundle: str) -> None:
        super().__init__()
        self._program = program
        self._bundle = bundle
        self._module = ""
        self._imports: dict[str, dict[str, None]] = defaultdict(dict)
        self._built_ins: dict[str, None] = {}

    def _name(self, symbol: Symbol) -> str:
        self._program.hidden[symbol] |= self.hidden
        return self._program.names.get(symbol, symbol[1])

    def _use(self, symbol: Symbol) -> ast.expr:
        program, (module, own) = self._program, symbol
        if not own:
            raise ValueError(f"{self._module} uses {module} as a value, so it cannot be linked")
        if symbol in program.constants:
            return ast.parse(repr(program.constants[symbol]), mode="eval").body
        name, home = self._name(symbol), program.home[module]
        if home != self._bundle and own in program.modules[module].changing:  # a copy would go out of date
            package, _, joined = home.rpartition(".")
            self._imports[package][f"{joined} as _{joined}"] = None
            return ast.Attribute(ast.Name(f"_{joined}", ast.Load()), name, ast.Load())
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
        named = getattr(node.value, "id", "")
        symbol = self._program.resolve(self._module, named) if named not in self.hidden else None
        if symbol is None or symbol[1]:
            return self.generic_visit(node)
        member = self._program.resolve(symbol[0], node.attr)
        if member is None or not isinstance(node.ctx, ast.Load):
            raise ValueError(f"{self._module}: {named}.{node.attr} cannot be linked")
        return self._use(member)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        """`Base[...]` is only for the type checker."""
        named = getattr(node.value, "id", "")
        symbol = self._program.resolve(self._module, named) if named not in self.hidden else None
        is_generic = symbol and symbol[1] in self._program.modules[symbol[0]].generics
        return self.visit(node.value) if is_generic else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if feature := feature_of(node):
            node.args = [
                ast.Constant(" ".join(self._program.to_load(feature[0], self._module))),
                ast.Constant(self._name(feature)),
            ]
        return self.generic_visit(node)

    def _is_constant(self, statement: ast.stmt) -> bool:
        """Notes a name that is bound once, to a whole number. It then needs no place in memory."""
        module = self._program.modules[self._module]
        if not isinstance(statement, ast.Assign) or not isinstance(target := statement.targets[0], ast.Name):
            return False
        if len(statement.targets) > 1 or module.defined.count(target.id) > 1 or target.id in module.changing:
            return False
        value = self.visit(copied(statement.value))
        if all(isinstance(node, _ARITHMETIC) for node in walk(value)):
            number = eval(ast.unparse(value))
            if type(number) is int:
                self._program.constants[self._module, target.id] = number
        return (self._module, target.id) in self._program.constants

    def _statements(self) -> Iterator[ast.stmt]:
        for module in self._program.bundles[self._bundle]:
            self._module = module
            yield from (one for one in self._program.modules[module].body if not self._is_constant(one))

    def survey(self) -> None:
        for statement in self._statements():
            self.visit(copied(statement))

    def source(self) -> str:
        """It uses up the bundle's statements."""
        body = [ast.unparse(self.visit(statement)) for statement in self._statements()]
        # MicroPython looks for a built-in among the globals first, and a miss in so large a table is slow.
        top = [f"{name} = {name}" for name in self._built_ins if name != "super"]
        top += [f"from {source} import {', '.join(names)}" for source, names in self._imports.items()]
        return "\n".join([*top, *body, ""])


def link(trees: Mapping[str, ast.Module], entries: Mapping[str, str]) -> dict[str, str]:
    """The sources of the joined modules, by name. `entries` are as `bundles` takes them. It uses up the trees."""
    program = _Program(trees, entries)
    for bundle in program.bundles:
        _Rewriter(program, bundle).survey()
    program.choose_names(entries)
    return {bundle: _Rewriter(program, bundle).source() for bundle in program.bundles}
