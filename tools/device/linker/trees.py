"""Quicker forms of `ast.walk`, `copy.deepcopy` and `ast.NodeTransformer`, in which a build would spend most time."""

import ast
from typing import Any, TypeVar

Node = TypeVar("Node", bound=ast.AST)

# `Load` and `Store` are a third of all nodes, and MicroPython never runs an annotation.
_NOT_VISITED = ("ctx", "annotation", "returns")
_BRANCHES = {
    kind: ()
    if kind in (ast.Name, ast.Constant)
    else tuple(field for field in kind._fields if field not in _NOT_VISITED)
    for kind in vars(ast).values()
    if isinstance(kind, type) and issubclass(kind, ast.AST)
}


def children(node: ast.AST) -> list[ast.AST]:
    found = []
    for field in _BRANCHES[type(node)]:
        value = getattr(node, field, None)
        if isinstance(value, ast.AST):
            found.append(value)
        elif value and isinstance(value, list):
            found += [one for one in value if isinstance(one, ast.AST)]
    return found


def walk(*roots: ast.AST) -> list[ast.AST]:
    """Lists the nodes in the order of `ast.walk`."""
    found = list(roots)
    for node in found:
        found += children(node)
    return found


def copied(node: Node) -> Node:
    twin = type(node).__new__(type(node))
    vars(twin).update(vars(node))
    for field in _BRANCHES[type(node)]:
        value = getattr(node, field, None)
        if isinstance(value, ast.AST):
            setattr(twin, field, copied(value))
        elif isinstance(value, list):
            setattr(twin, field, [copied(one) if isinstance(one, ast.AST) else one for one in value])
    return twin


class Transformer(ast.NodeTransformer):
    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node

    def generic_visit(self, node: ast.AST) -> ast.AST:
        for field in _BRANCHES[type(node)]:
            value = getattr(node, field, None)
            if isinstance(value, ast.AST):
                setattr(node, field, self.visit(value))
            elif value and isinstance(value, list):
                value[:] = self._visit_each(value)
        return node

    def _visit_each(self, values: list[Any]) -> list[Any]:
        """A node may become none, or several."""
        made = []
        for value in values:
            if not isinstance(value, ast.AST):
                made.append(value)
            elif isinstance(new := self.visit(value), ast.AST):
                made.append(new)
            elif new:
                made += new
        return made


def unparsed(tree: ast.AST) -> str:
    """Writes `a, b = c, d` without brackets, for which MicroPython would build a tuple. It spoils the tree."""
    for node in walk(tree):
        if isinstance(node, ast.Assign) and all(_is_plain_tuple(side) for side in (*node.targets, node.value)):
            sides: list[ast.expr] = [ast.Name(ast.unparse(side)[1:-1]) for side in (*node.targets, node.value)]
            node.targets, node.value = sides[:-1], sides[-1]
    return ast.unparse(tree)


def _is_plain_tuple(node: ast.expr) -> bool:
    return (
        isinstance(node, ast.Tuple)
        and len(node.elts) > 1
        and not any(isinstance(one, ast.Starred) for one in node.elts)
    )
