"""Takes out what a Pico has no use for: types, marks, the imports of linked modules, and abstract methods."""

import ast

from tapbank.tools.device.linker.modules import MARKS, Module, word
from tapbank.tools.device.linker.program import Program
from tapbank.tools.device.linker.trees import Transformer

ONLY_MARKS = ("tapbank.marks", "tapbank.typed")  # the build has no such modules


def _is_abstract(node: ast.AST | None) -> bool:
    if not isinstance(node, ast.FunctionDef) or node.args.defaults or node.args.kw_defaults:
        return False
    body = node.body[1:] if ast.get_docstring(node) else node.body
    return len(body) == 1 and isinstance(body[0], ast.Raise) and word(body[0].exc) == "NotImplementedError"


def _never_called(program: Program) -> set[ast.AST]:
    """The abstract methods that are overridden in every class of which there can be an object."""
    made = {one for module in program.modules.values() for found in module.features for one in program.bindings(found)}
    reached = set()
    for node, module in program.module_of.items():
        if isinstance(node, ast.Name | ast.Attribute) and isinstance(found := program.definition(node), ast.ClassDef):
            user = module.parent[node]
            user = module.parent[user] if isinstance(user, ast.Subscript) else user
            is_for_data = isinstance(user, ast.Attribute) and isinstance(program.member(found, user.attr), ast.Name)
            if not isinstance(user, ast.ClassDef) and not is_for_data:
                made.add(found)
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Call) and word(node.value.func) == "super":
            owner = module.scope.get(module.function_of(node) or module.tree)
            if isinstance(owner, ast.ClassDef):
                reached |= {program.member(base, node.attr) for base in list(program.ancestry(owner))[1:2]}
    abstract = {one for node in program.classes for one in node.body if _is_abstract(one)}
    for node in filter(made.__contains__, program.classes):
        reached |= {program.member(node, one.name) for one in abstract if isinstance(one, ast.FunctionDef)}
    return {one for one in abstract if one not in reached}


class _Stripper(Transformer):
    def __init__(self, module: Module, dropped: set[ast.AST], generic: set[ast.AST]) -> None:
        self._module, self._dropped, self._generic = module, dropped, generic

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        named = ((one, one.asname or one.name) for one in node.names)
        node.names = [one for one, name in named if name not in self._module.imported and name not in MARKS]
        return node if node.names and node.module not in ONLY_MARKS else None

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.decorator_list = []
        node.bases = [base for base in node.bases if word(getattr(base, "value", None)) != "Generic"]
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        node.decorator_list = [one for one in node.decorator_list if word(one) not in MARKS]
        return ast.Pass() if node in self._dropped else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return ast.Assign([self.visit(node.target)], self.visit(node.value), lineno=0) if node.value else ast.Pass()

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        return node.value if node in self._generic else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        return node.args[0] if word(node.func) in MARKS else node

    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        """The option of mpy-cross that drops line numbers also drops `assert`, so the test is spelt out."""
        self.generic_visit(node)
        error = ast.Call(ast.Name("AssertionError", ast.Load()), [node.msg] if node.msg else [], [])
        return ast.If(ast.UnaryOp(ast.Not(), node.test), [ast.Raise(error)], [])


def running_code(program: Program) -> dict[str, list[ast.stmt]]:
    """The statements of each module that go into the build. The modules' trees are changed in place."""
    dropped = _never_called(program)
    indexed = (node for node in program.module_of if isinstance(node, ast.Subscript))
    generic: set[ast.AST] = {node for node in indexed if program.is_generic(node.value)}
    return {name: _Stripper(one, dropped, generic).visit(one.tree).body for name, one in program.modules.items()}
