"""Fewer distinct names. MicroPython keeps each for good, in tables that double: the 1,271st costs 9 KB in one piece.

Parameters and modules' variables are never seen on the unit, so they borrow the names of attributes, which are kept
anyway. Functions and classes keep theirs for the crash log.
"""

import ast
import builtins
from collections.abc import Mapping

from tapbank.tools.device.linker.scopes import bound_in


def share_names(sources: Mapping[str, str]) -> dict[str, str]:
    """A name changes everywhere at once, to one that no variable has, so scopes do not matter."""
    trees = {name: ast.parse(source) for name, source in sources.items()}
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    imports = [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    linked = [one for node in imports if getattr(node, "module", "") in sources for one in node.names]
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    variables = {node.id for node in nodes if isinstance(node, ast.Name)} | set(vars(builtins))
    variables |= (kept_by_unit := {node.arg for node in nodes if isinstance(node, ast.arg)})
    kept_by_unit |= {name for tree in trees.values() for name in bound_in(tree.body)}
    fixed = attributes | set(vars(builtins)) | {"self"}
    fixed |= {
        node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler) if node.name
    }
    fixed |= {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}
    fixed |= {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    fixed |= {one.asname or one.name for node in imports for one in node.names if one not in linked}
    spare = sorted(name for name in attributes - variables - kept_by_unit if not name.startswith("__"))
    new = dict(zip(sorted(kept_by_unit - fixed), spare, strict=False))
    for node in nodes:
        if isinstance(node, ast.Name):
            node.id = new.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = new.get(node.arg, node.arg)
        elif isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [new.get(name, name) for name in node.names]
    for one in linked:
        one.name = new.get(one.name, one.name)
    return {name: ast.unparse(tree) for name, tree in trees.items()}
