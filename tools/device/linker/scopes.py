"""Tells a module's own names from the local ones that hide them."""

import ast
from collections.abc import Iterable, Iterator

from tapbank.tools.device.linker.trees import Transformer, children, walk

_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_SCOPES = (ast.FunctionDef, ast.ClassDef, ast.Lambda, *_COMPREHENSIONS)
_NAMED = (ast.FunctionDef, ast.ClassDef, ast.ExceptHandler)


def _bindings(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
        yield node.id
    elif isinstance(node, ast.alias):
        yield node.asname or node.name
    elif isinstance(node, _NAMED) and node.name:
        yield node.name
    if not isinstance(node, _SCOPES):
        for child in children(node):
            yield from _bindings(child)


def bound_in(nodes: Iterable[ast.AST]) -> list[str]:
    """The names that these statements bind in their own scope, once for each binding."""
    return [name for node in nodes for name in _bindings(node)]


class Renamer(Transformer):
    """A subclass says what becomes of each name that belongs to the module."""

    def __init__(self) -> None:
        self._locals: set[str] = set()
        self._of_class: set[str] = set()  # seen from the class's own statements alone

    @property
    def hidden(self) -> set[str]:
        """The names that mean something else here."""
        return self._locals | self._of_class if self._of_class else self._locals

    def binding(self, name: str) -> str:
        raise NotImplementedError

    def reading(self, node: ast.Name) -> ast.expr:
        raise NotImplementedError

    def _bound(self, name: str) -> str:
        return name if name in self.hidden else self.binding(name)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if not isinstance(node.ctx, ast.Load):
            return ast.Name(self._bound(node.id), node.ctx)
        return node if node.id in self.hidden else self.reading(node)

    def visit_alias(self, node: ast.alias) -> ast.AST:
        name = self._bound(node.asname or node.name)
        return ast.alias(node.name, None if name == node.name else name)

    def visit_Global(self, node: ast.Global) -> ast.AST:
        return ast.Global([self.binding(name) for name in node.names])

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        node.name = node.name and self._bound(node.name)
        return self.generic_visit(node)

    def _visit_within(self, names: set[str], node: ast.AST) -> None:
        outer = self._locals, self._of_class
        self._locals, self._of_class = self._locals | names, set()
        self.generic_visit(node)
        self._locals, self._of_class = outer

    def _visit_function(self, node: ast.FunctionDef | ast.Lambda) -> ast.AST:
        arguments, node.args = self.visit(node.args), ast.arguments([], [], None, [], [], None, [])
        body = node.body if isinstance(node.body, list) else [node.body]
        given = [*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs, arguments.vararg, arguments.kwarg]
        shared = {name for part in walk(*body) if isinstance(part, ast.Global) for name in part.names}
        self._visit_within({one.arg for one in given if one} | set(bound_in(body)) - shared, node)
        node.args = arguments
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        return self._visit_function(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        decorators, node.decorator_list = [self.visit(one) for one in node.decorator_list], []
        self._visit_function(node)
        node.name, node.decorator_list = self._bound(node.name), decorators
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.name = self._bound(node.name)
        node.bases = [self.visit(one) for one in node.bases]
        node.decorator_list = [self.visit(one) for one in node.decorator_list]
        outer, self._of_class = self._of_class, set()
        for at, statement in enumerate(node.body):
            if isinstance(statement, ast.Assign):  # in `kinds = kinds.KINDS`, the value still sees the module's name
                statement.value = self.visit(statement.value)
                self._of_class |= set(bound_in([statement]))
            else:
                self._of_class |= set(bound_in([statement]))
                node.body[at] = self.visit(statement)
        self._of_class = outer
        return node

    def _visit_comprehension(self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp) -> ast.AST:
        first = node.generators[0]
        source, first.iter = (
            self.visit(first.iter),
            ast.Constant(None),
        )  # the first iterable is worked out outside the loop
        self._visit_within(set(bound_in(loop.target for loop in node.generators)), node)
        first.iter = source
        return node

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = _visit_comprehension
