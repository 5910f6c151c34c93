"""One firmware module, as the linker reads it: what it defines, what it imports, and the features that it declares."""

import ast
from collections.abc import Container

from tapbank.tools.device.linker.scopes import bound_in
from tapbank.tools.device.linker.trees import Transformer, walk

# A module and a name in it. With no name, the module itself.
Symbol = tuple[str, str]
_LARGE_DATA = 2000  # bytes
_SELF_AWARE = ("globals", "__file__", "__name__")


def _is_generic(node: ast.ClassDef) -> bool:
    return any(getattr(decorator, "id", "") == "generic_base" for decorator in node.decorator_list)


class _WithoutTypes(Transformer):
    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """What `typed.py` lets run is left out."""
        node.decorator_list = [] if _is_generic(node) else node.decorator_list
        node.bases = [base for base in node.bases if not ast.unparse(base).startswith("Generic[")]
        return self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return node.orelse if getattr(node.test, "id", "") == "TYPE_CHECKING" else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if getattr(node.targets[0], "id", "") in ("TYPE_CHECKING", "__all__") else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return ast.Assign([node.target], self.visit(node.value), lineno=0) if node.value else ast.Pass()

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if isinstance(last := node.body[-1], ast.Raise) and getattr(last.exc, "id", "") == "NotImplementedError":
            return ast.Pass()  # it only gives the type of what each subclass has
        node.returns = None
        return self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if [one.name for one in node.names] == ["const"] or node.module == "tapbank.typed" else node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """The linker treats every whole-number constant as `const` would."""
        self.generic_visit(node)
        return node.args[0] if getattr(node.func, "id", "") == "const" else node


def feature_of(node: ast.AST) -> Symbol | None:
    """What a `Feature("module", "name")` stands for."""
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Feature":
        module, name = (getattr(argument, "value", None) for argument in node.args)
        if isinstance(module, str) and isinstance(name, str):
            return module, name
    return None


class Module:
    """`linked` are the names of all the modules that are being linked. Imports of those are taken out of `body`."""

    def __init__(self, name: str, tree: ast.Module, linked: Container[str]) -> None:
        self.name = name
        self.imported: dict[str, Symbol] = {}
        self.body: list[ast.stmt] = []
        self.generics = {node.name for node in tree.body if isinstance(node, ast.ClassDef) and _is_generic(node)}
        for statement in _WithoutTypes().visit(tree).body:
            if isinstance(statement, ast.ImportFrom):
                statement.names = [one for one in statement.names if not self._links(statement, one, linked)]
                if not statement.names:
                    continue
            self.body.append(statement)
        self.defined = bound_in(self.body)
        nodes = walk(tree)
        self.changing = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
        data = sum(len(node.value) for node in nodes if isinstance(node, ast.Constant) and type(node.value) is bytes)
        self.is_large_data = data > _LARGE_DATA
        self.features = [found for node in nodes if (found := feature_of(node))]
        for node in nodes:
            if isinstance(node, ast.Name) and node.id in _SELF_AWARE:
                raise ValueError(f"{name} cannot be linked, since it uses {node.id}")
            if isinstance(node, ast.Import) and any(one.name in linked for one in node.names):
                raise ValueError(f"{name} can be linked to another module only with `from`")

    def _links(self, statement: ast.ImportFrom, one: ast.alias, linked: Container[str]) -> bool:
        whole, source = f"{statement.module}.{one.name}", str(statement.module)
        if whole in linked or source in linked:
            self.imported[one.asname or one.name] = (whole, "") if whole in linked else (source, one.name)
        return whole in linked or source in linked

    def needs(self) -> list[str]:
        """The modules that run before it. A manifest is always in memory, so it counts as imported."""
        manifests = [module for module, _ in self.features if module.endswith(".manifest")]
        return [module for module, _ in self.imported.values()] + manifests
