"""One firmware module, as the build reads it: what it imports, and which scope each of its names belongs to."""

import ast
from collections import defaultdict
from collections.abc import Container, Iterable

from tapbank.host_sim.errors import UserError
from tapbank.tools.device.linker.trees import children

# A module and a name in it. With no name, the module itself.
Symbol = tuple[str, str]
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
# The build takes these words out or rewrites them, so each has one meaning. Here is where each comes from.
MARKS = {
    "const": "micropython",
    "translatable": "tapbank.marks",
    "build_aware": "tapbank.marks",
    "generic_base": "tapbank.typed",
    "Generic": "tapbank.typed",
}


def refuse(refusals: Iterable[str]) -> None:
    """Ends the build if there are any refusals. Each starts with a file and a line."""
    if lines := list(dict.fromkeys(refusals)):
        raise UserError(
            "\n".join([*lines, "Nothing was built. docs/developing/loading.md lists the Python that firmware may use."])
        )


def at(path: str, line: int | None, why: str) -> str:
    return f"firmware/{path}:{line or 1}: {why}"


def word(node: ast.AST | None) -> str:
    """The name that an expression consists of, or "" for any other expression."""
    return node.id if isinstance(node, ast.Name) else ""


def feature_of(node: ast.AST) -> Symbol | None:
    """The symbol that a `Feature("module", "name")` stands for."""
    if isinstance(node, ast.Call) and word(node.func) == "Feature" and len(node.args) > 1:
        module, name = (argument.value if isinstance(argument, ast.Constant) else None for argument in node.args[:2])
        if isinstance(module, str) and isinstance(name, str):
            return module, name
    return None


def _parsed(path: str, source: str) -> ast.Module:
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError) as error:
        refuse([at(path, getattr(error, "lineno", 1), f"{getattr(error, 'msg', error)}. Write valid Python.")])
        raise


class Module:
    """`linked` are the names of all the modules that are being linked. What only mypy reads is left out of `tree`."""

    def __init__(self, name: str, path: str, source: str, linked: Container[str] = ()) -> None:
        self.name, self.path, self.source = name, path, source
        self.tree = _parsed(path, source)
        self.for_types: list[ast.stmt] = []
        self.tree.body = self._running(self.tree.body)
        self.has_code = not all(
            isinstance(getattr(one, "value", None), ast.Constant) and isinstance(one, ast.Expr)
            for one in self.tree.body
        )
        self.nodes: list[ast.AST] = []
        self.parent: dict[ast.AST, ast.AST] = {}
        self.scope: dict[ast.AST, ast.AST] = {}  # the function, class, comprehension or module that evaluates a node
        self.bindings: dict[ast.AST, dict[str, list[ast.AST]]] = defaultdict(dict)  # by scope and name
        self.changing: set[str] = set()  # the names that a function assigns through `global`
        self._owner: dict[tuple[ast.AST, str], ast.AST] = {}  # for `global`, `nonlocal` and a class's early reads
        self._visit_all(self.tree.body, self.tree, self.tree)
        self.imported: dict[str, Symbol] = {}
        for statement in self.tree.body:
            if isinstance(statement, ast.ImportFrom) and not statement.level:
                for one in statement.names:
                    whole, package = f"{statement.module}.{one.name}", str(statement.module)
                    if whole in linked or package in linked:
                        self.imported[one.asname or one.name] = (whole, "") if whole in linked else (package, one.name)
        self.features = [found for node in self.nodes if (found := feature_of(node))]

    def refusal(self, node: ast.AST, why: str) -> str:
        while not hasattr(node, "lineno"):
            node = self.parent[node]
        return at(self.path, node.lineno, why)

    def _running(self, body: list[ast.stmt]) -> list[ast.stmt]:
        kept = []
        for statement in body:
            if isinstance(statement, ast.If) and word(statement.test) == "TYPE_CHECKING":
                self.for_types += statement.body
                kept += self._running(statement.orelse)
            elif not isinstance(statement, ast.Assign) or not _is_for_mypy(statement):
                kept.append(statement)
            if isinstance(statement, ast.ClassDef):
                statement.body = self._running(statement.body) or [ast.Pass()]
        return kept

    def _bind(self, name: str, node: ast.AST, scope: ast.AST) -> None:
        self.bindings[self._owner.get((scope, name), scope)].setdefault(name, []).append(node)

    def _visit_all(self, nodes: Iterable[ast.AST | None], parent: ast.AST, scope: ast.AST) -> None:
        for node in filter(None, nodes):
            self.parent[node], self.scope[node] = parent, scope
            self.nodes.append(node)
            if isinstance(node, ast.Name):
                self._visit_name(node, scope)
            elif not isinstance(node, ast.Constant):
                self._visit(node, scope)

    def _visit_name(self, node: ast.Name, scope: ast.AST) -> None:
        if isinstance(node.ctx, ast.Load):
            if isinstance(scope, ast.ClassDef) and node.id in self.bindings[scope]:
                self._owner[node, node.id] = scope
        elif scope is not self.tree or getattr(self.parent[node], "value", True):  # `name: type` binds nothing
            self._bind(node.id, node, scope)

    def _visit(self, node: ast.AST, scope: ast.AST) -> None:
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            given = node.args
            self._visit_all([*getattr(node, "decorator_list", ()), *given.defaults, *given.kw_defaults], node, scope)
            self._visit_all([*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg], node, node)
            self._visit_all(node.body if isinstance(node.body, list) else [node.body], node, node)
        elif isinstance(node, ast.ClassDef):
            self._visit_all([*node.decorator_list, *node.bases, *node.keywords], node, scope)
            self._visit_all(node.body, node, node)
        elif isinstance(node, COMPREHENSIONS):
            self._visit_all(children(node), node, node)
        elif isinstance(node, ast.comprehension):
            is_first = getattr(scope, "generators")[0] is node  # noqa: B009
            self._visit_all([node.iter], node, self.scope[scope] if is_first else scope)
            self._visit_all([node.target, *node.ifs], node, scope)
        elif isinstance(node, ast.Assign | ast.AnnAssign):  # in `kinds = kinds.KINDS`, the value is worked out first
            self._visit_all(
                [node.value, *(node.targets if isinstance(node, ast.Assign) else [node.target])], node, scope
            )
        else:
            self._visit_all(children(node), node, scope)
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler) and node.name:
            self._bind(node.name, node, scope)
        elif isinstance(node, ast.alias):
            self._bind(node.asname or node.name, node, scope)
        elif isinstance(node, ast.arg):
            self._bind(node.arg, node, scope)
        elif isinstance(node, ast.Global):
            self.changing.update(node.names)
            self._owner |= {(scope, name): self.tree for name in node.names}
        elif isinstance(node, ast.Nonlocal):
            self._owner |= {(scope, name): self.scope.get(scope, scope) for name in node.names}

    def scope_of(self, node: ast.Name) -> ast.AST:
        """The scope whose variable this is. That is the module for a built-in name too."""
        scope, name = self.scope[node], node.id
        if isinstance(scope, ast.ClassDef) and ((node, name) in self._owner or not isinstance(node.ctx, ast.Load)):
            return scope
        while scope is not self.tree and (isinstance(scope, ast.ClassDef) or name not in self.bindings[scope]):
            scope = self.scope[scope]
        return scope

    def function_of(self, node: ast.AST) -> ast.FunctionDef | ast.Lambda | None:
        """The outermost function that holds a node, or None for what runs as the module is imported."""
        found = None
        while node is not self.tree:
            node = self.scope[node]
            found = node if isinstance(node, ast.FunctionDef | ast.Lambda) else found
        return found

    def is_build_aware(self, node: ast.AST) -> bool:
        return "build_aware" in map(word, getattr(self.function_of(node), "decorator_list", ()))

    def needs(self) -> list[str]:
        """The modules that run before this one. A manifest is always in memory, so it counts as imported."""
        manifests = [module for module, _ in self.features if module.endswith(".manifest")]
        return [module for module, _ in self.imported.values()] + manifests


def _is_for_mypy(node: ast.Assign) -> bool:
    names = [word(target) for target in node.targets]
    if names == ["__all__"]:
        return all(isinstance(one, ast.Constant) for one in getattr(node.value, "elts", [None]))
    return names == ["TYPE_CHECKING"] and isinstance(node.value, ast.Constant) and node.value.value is False
