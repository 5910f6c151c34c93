"""Refuses the imports, and the work at import time, that linking would change."""

import ast
import graphlib
from collections.abc import Container, Iterator

from tapbank.tools.device.linker.modules import MARKS, Module, at, feature_of, word
from tapbank.tools.device.linker.program import Program
from tapbank.tools.device.linker.stripping import ONLY_MARKS
from tapbank.tools.device.linker.trees import walk

# What the firmware may import besides itself. The simulator has all of these too.
_FOREIGN = {"binascii", "framebuf", "gc", "io", "json", "machine", "micropython", "os", "random", "select", "struct"}
_FOREIGN |= {"sys", "time", "board_profile", "own_edition", "ssd1306"}
# The rest of these two modules looks into the interpreter, or speaks to the compiler.
MEMBERS = {"sys": ("stdin", "stdout", "print_exception"), "micropython": ("const",)}
_HOMES = MARKS | {"Feature": "tapbank.loader", "T": "tapbank.typed"}
_CHANGING_METHODS = {"append", "extend", "insert", "pop", "popitem", "remove", "clear", "update", "add", "discard"}
_CHANGING_METHODS |= {"setdefault", "sort", "reverse"}
_OF_VALUES = {name for kind in (str, bytes, list, dict, set) for name in dir(kind)}
_WITHOUT_STATE = ("binascii", "json", "struct")


def _is_top(statement: ast.stmt) -> bool:
    is_blank = isinstance(getattr(statement, "value", None), ast.Constant) and isinstance(statement, ast.Expr)
    return is_blank or isinstance(statement, ast.Import | ast.ImportFrom)


def _fault(program: Program, module: Module, one: ast.alias, apart: Container[str]) -> str:
    """What is wrong with one imported name, or ""."""
    statement, name = module.parent[one], one.asname or one.name
    is_from = isinstance(statement, ast.ImportFrom)
    source = str(getattr(statement, "module", one.name))
    whole = f"{source}.{one.name}" if is_from else source
    if getattr(statement, "level", 0):
        return "a relative import cannot be linked. Write `from tapbank.folder.module import name`."
    if one.name == "*":
        return "`import *` hides which names it brings. List them."
    if module.scope[one] is not module.tree:
        return "an import belongs at the top of the file. For code that is loaded late, use a `Feature`."
    if whole in ONLY_MARKS or (source in ONLY_MARKS and _HOMES.get(one.name) != source):
        return f"the build leaves out {whole}. Import only its marks, by name, and types under `if TYPE_CHECKING:`."
    if _HOMES.get(one.name) == source:
        is_plain = not one.asname and module.parent[statement] is module.tree
        return "" if is_plain else f"the build looks for `{one.name}` by name. Import it as it is, at the top."
    if source.partition(".")[0] != "tapbank":
        if source not in _FOREIGN:
            return f"firmware cannot import {source}. Use the firmware's own code, or {', '.join(sorted(_FOREIGN))}."
        if is_from and one.name not in MEMBERS.get(source, [one.name]) or one.asname and source in MEMBERS:
            return f"of {source}, use only {', '.join(MEMBERS[source])}, and by those names."
        return ""
    if not is_from:
        return f"a module is linked only through `from`. Write `from {source} import name`."
    if whole not in program.modules and source not in program.modules:
        return "" if source in apart else f"there is no module {source} in the firmware. Import one that is there."
    if module.parent[statement] is not module.tree:
        return "a linked module is always there. Import it at the top of the file, outside any `try` or `if`."
    if not all(map(_is_top, module.tree.body[: module.tree.body.index(statement)])):  # type: ignore[arg-type]
        return "the build runs this import before the code above it. Move it to the top of the file."
    return "" if name in module.imported else f"`{name}` cannot be linked. Import it by its full path."


def of_statements(program: Program, apart: Container[str]) -> Iterator[str]:
    """`apart` are the firmware's modules that are not linked."""
    for node, module in program.module_of.items():
        if isinstance(node, ast.alias) and (fault := _fault(program, module, node, apart)):
            yield module.refusal(node, fault)
        elif isinstance(node, ast.Call) and "forget" in (word(node.func), getattr(node.func, "attr", "")):
            if any(str(getattr(one, "value", "")).startswith("tapbank") for one in node.args):
                yield module.refusal(node, "a linked module has no name at run time. To free one, use a `Feature`.")
        elif isinstance(node, ast.Call) and word(node.func) == "Feature":
            if not (found := feature_of(node)):
                yield module.refusal(node, 'write `Feature("tapbank.module", "name")`, with both strings spelt out.')
            elif (
                found[0] not in program.modules
                or found[1] in program.modules[found[0]].imported
                or not program.bindings(found)
            ):
                yield module.refusal(node, f"no linked module {found[0]} defines `{found[1]}`. Name one that does.")


def of_cycles(program: Program) -> Iterator[str]:
    try:
        graphlib.TopologicalSorter({name: program.needs(name) for name in program.modules}).prepare()
    except graphlib.CycleError as error:
        circle = error.args[1]
        why = f"these need each other: {', '.join(circle[1:])}. Move what they share to a module of its own."
        for needed, module in zip(circle, map(program.modules.__getitem__, circle[1:]), strict=False):
            names = (name for name, (source, _) in module.imported.items() if source == needed)
            yield next(
                (module.refusal(module.bindings[module.tree][name][0], why) for name in names), at(module.path, 1, why)
            )


def of_imported_names(program: Program) -> Iterator[str]:
    """Linked modules share one variable, where Python would give the importer a copy."""
    for module in program.modules.values():
        for name, (source, own) in module.imported.items():
            first, *later = module.bindings[module.tree][name]
            for node in later:
                yield module.refusal(node, f"`{name}` is imported, so it cannot be bound again. Choose another name.")
            package, _, last = source.rpartition(".")
            if own and not program.resolve(source, own):
                yield module.refusal(first, f"{source} has no `{own}` in the build. Import a name that it defines.")
            elif own in program.modules[source].changing:
                yield module.refusal(
                    first, f"`{own}` changes through `global`. Import the module, and read `{last}.{own}`."
                )
            elif not own and package in program.modules and program.resolve(package, last) not in (None, (source, "")):
                yield module.refusal(first, f"{source} is both a module and a name in its package. Rename one of them.")


def of_unlinked(module: Module, program: Program, entries: Container[str]) -> Iterator[str]:
    """Checks a file that goes on the Pico without being linked, such as main.py."""
    for node in module.nodes:
        if isinstance(node, ast.Assert) or word(node) in ("__debug__", "TYPE_CHECKING"):
            yield module.refusal(
                node, "the compiler drops this from a file that is not linked. Write `if` and `raise`."
            )
        elif isinstance(node, ast.alias):
            statement = module.parent[node]
            source = str(getattr(statement, "module", node.name))
            is_entry = source in entries and any(
                isinstance(one, ast.FunctionDef | ast.ClassDef) for one in program.bindings((source, node.name))
            )
            is_linked = any(one in program.modules or one in ONLY_MARKS for one in (source, f"{source}.{node.name}"))
            if getattr(statement, "level", 0) or is_linked and not is_entry:
                yield module.refusal(
                    node, "this file is not linked, so it cannot import that. Move the code to a module that is."
                )


def _root(node: ast.AST) -> ast.AST:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node


def _changed_by(node: ast.AST) -> ast.AST | None:
    """The expression whose object a node changes in place, if there is one."""
    if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
        return node.value
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in _CHANGING_METHODS:
        return node.func.value
    return node.target if isinstance(node, ast.AugAssign) and word(node.target) else None


class _Effects:
    """Finds out whether code that runs as `home` is imported reaches beyond that module."""

    def __init__(self, program: Program, home: Module) -> None:
        self._program, self._home = program, home
        self._followed: set[ast.AST | None] = {None}

    def _is_foreign(self, node: ast.AST, through_names: bool = True) -> bool:
        """Whether an expression may be an object of another module."""
        program, root = self._program, _root(node)
        if not isinstance(root, ast.Name):
            return False
        module, symbol = program.module_of[root], program.symbol(root)
        if symbol and symbol[0] != self._home.name:
            return True
        values = (
            getattr(module.parent[one], "value", one) for one in module.bindings[module.scope_of(root)].get(root.id, ())
        )
        return through_names and any(self._is_foreign(value, False) for value in values if value)

    def _callees(self, called: ast.expr) -> list[ast.AST | None]:
        program, found = self._program, self._program.definition(called)
        if isinstance(found, ast.ClassDef):
            return [program.member(one, "__init__") for one in program.ancestry(found)]
        if found is None and isinstance(called, ast.Attribute) and called.attr not in _OF_VALUES:
            return [program.member(one, called.attr) for one in program.classes]
        return [found]

    def reaches_out(self, node: ast.AST) -> bool:
        program = self._program
        if isinstance(node, ast.Global):
            return program.module_of[node] is not self._home
        changed = _changed_by(node)
        if changed and self._is_foreign(changed, not isinstance(node, ast.AugAssign)):
            return True
        if not isinstance(node, ast.Call):
            return False
        if isinstance(one := program.definition(_root(node.func)), ast.alias):
            source = getattr(program.parent(one), "module", one.name)
            return source not in _WITHOUT_STATE and one.name not in MARKS
        callees = [one for one in self._callees(node.func) if one not in self._followed]
        self._followed.update(callees)
        inside = (part for one in callees if isinstance(one, ast.FunctionDef) for part in walk(*one.body))
        return program.built_in(node.func) in ("print", "open") or any(map(self.reaches_out, inside))


def of_effects(program: Program, on_demand: Container[str]) -> Iterator[str]:
    """The build loads the modules of a feature in an order of its own, so their order must not matter."""
    why = "this runs as a feature is imported, and reaches beyond its module. Do it in a function that is called later."
    for module in program.modules.values():
        if module.name in on_demand:
            effects = _Effects(program, module)
            acting = (node for node in module.nodes if isinstance(node, ast.Call) or _changed_by(node))
            yield from (
                module.refusal(one, why) for one in acting if not module.function_of(one) and effects.reaches_out(one)
            )
