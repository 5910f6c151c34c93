"""Fewer distinct names. MicroPython keeps each for good, in tables that double: the 1,271st costs 9 KB in one piece.

So variables, parameters and the attributes that hold data borrow names that are kept anyway, first of all those that
MicroPython has built in. Functions, methods and classes keep theirs for the crash log.
"""

import ast
import builtins
from collections.abc import Iterable, Mapping
from pathlib import Path

from tapbank.tools.device.linker.scopes import bound_in
from tapbank.tools.device.linker.trees import walk

# Of the stock images. Any that a MicroPython lacks only costs what another name would.
_BUILT_IN = Path(__file__).with_name("built_in_names.txt").read_text(encoding="ascii").split()
# Attributes that are used from outside the linked code: by the simulator's probe, and by the ssd1306 library.
_OUTSIDE = {"current", "loop", "unit", "play", "chance", "rate"}
_OF_EXCEPTIONS = {"args", "errno", "value"}


def _borrowing(names: Iterable[str], spare: Iterable[str]) -> dict[str, str]:
    return dict(zip(sorted(name for name in names if not name.startswith("__")), spare, strict=False))


def _texts(nodes: list[ast.AST]) -> set[str]:
    """`getattr` may be given any of them."""
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}


def _share_attributes(nodes: list[ast.AST]) -> None:
    used = [node for node in nodes if isinstance(node, ast.Attribute)]
    of_classes = {name for node in nodes if isinstance(node, ast.ClassDef) for name in bound_in(node.body)}
    imported = {one.name for node in nodes if isinstance(node, ast.ImportFrom) for one in node.names}
    of_modules = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    fixed = of_classes | imported | of_modules | _texts(nodes) | _OUTSIDE
    data = {node.attr for node in used if isinstance(node.ctx, ast.Store)} - fixed - set(_BUILT_IN)
    taken = {node.attr for node in used} | fixed | _OF_EXCEPTIONS
    new = _borrowing(data, (name for name in _BUILT_IN if name not in taken))
    for node in used:
        node.attr = new.get(node.attr, node.attr)


def _share_variables(trees: Mapping[str, ast.Module], nodes: list[ast.AST]) -> None:
    imports = [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    linked = [one for node in imports if getattr(node, "module", "") in trees for one in node.names]
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    variables = {node.id for node in nodes if isinstance(node, ast.Name)} | set(vars(builtins))
    variables |= (kept_by_unit := {node.arg for node in nodes if isinstance(node, ast.arg)})
    kept_by_unit |= {name for tree in trees.values() for name in bound_in(tree.body)}
    defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler)}
    fixed = attributes | set(vars(builtins)) | {"self"} | _texts(nodes) | {name for name in defined if name}
    fixed |= {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}
    fixed |= {one.asname or one.name for node in imports for one in node.names if one not in linked}
    methods = sorted(name for name in attributes - set(_BUILT_IN) if not name.startswith("__"))
    spare = (name for name in [*_BUILT_IN, *methods] if name not in variables and name not in kept_by_unit)
    new = _borrowing(kept_by_unit - fixed, spare)
    for node in nodes:
        if isinstance(node, ast.Name):
            node.id = new.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = new.get(node.arg, node.arg)
        elif isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [new.get(name, name) for name in node.names]
    for one in linked:
        one.name = new.get(one.name, one.name)


def share_names(sources: Mapping[str, str]) -> dict[str, str]:
    """A name changes everywhere at once, to one that nothing of its sort has, so scopes do not matter."""
    trees = {name: ast.parse(source) for name, source in sources.items()}
    nodes = [node for tree in trees.values() for node in walk(tree)]
    _share_attributes(nodes)
    _share_variables(trees, nodes)
    return {name: ast.unparse(tree) for name, tree in trees.items()}
