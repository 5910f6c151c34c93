"""The Python that firmware may use. Anything that is not listed here is refused, since the build might change it."""

import ast
import re
import string
from collections.abc import Iterator

from tapbank.tools.device.linker.imports import MEMBERS
from tapbank.tools.device.linker.modules import COMPREHENSIONS, MARKS, Module, word
from tapbank.tools.device.linker.program import Program
from tapbank.tools.device.linker.sharing import BUILT_IN, EXCEPTIONS, FOREIGN
from tapbank.tools.device.linker.trees import walk

_SYNTAX = {
    *(ast.FunctionDef, ast.ClassDef, ast.Lambda, ast.arg, ast.Return, ast.Yield, ast.YieldFrom, ast.Call, ast.keyword),
    *(ast.Assign, ast.AugAssign, ast.AnnAssign, ast.NamedExpr, ast.Delete, ast.Global, ast.Nonlocal),
    *(ast.If, ast.For, ast.While, ast.Break, ast.Continue, ast.Pass, ast.Expr, ast.With, ast.withitem),
    *(ast.Try, ast.ExceptHandler, ast.Raise, ast.Assert, ast.Import, ast.ImportFrom, ast.alias),
    *(ast.Name, ast.Constant, ast.Attribute, ast.Subscript, ast.Slice, ast.Starred, ast.JoinedStr, ast.FormattedValue),
    *(ast.BoolOp, ast.BinOp, ast.UnaryOp, ast.Compare, ast.IfExp, ast.Tuple, ast.List, ast.Set, ast.Dict),
    *(ast.comprehension, *COMPREHENSIONS),
    *(one for kind in (ast.operator, ast.unaryop, ast.boolop, ast.cmpop) for one in kind.__subclasses__()),
}
_IN_A_CLASS = (ast.FunctionDef, ast.Assign, ast.AnnAssign, ast.Pass)
_IN_A_FIELD = (ast.Name, ast.Attribute, ast.Call, ast.Subscript, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop)
_DECORATORS = ("property", "staticmethod", "classmethod")
_BUILT_INS = {
    *("bool", "bytearray", "bytes", "dict", "float", "frozenset", "int", "list", "memoryview", "object", "set", "str"),
    *("abs", "all", "any", "bin", "callable", "chr", "divmod", "enumerate", "filter", "hex", "id", "isinstance"),
    *("issubclass", "iter", "len", "map", "max", "min", "next", "oct", "open", "ord", "pow", "print", "range", "repr"),
    *("reversed", "round", "sorted", "sum", "super", "tuple", "type", "zip", *_DECORATORS),
    *(EXCEPTIONS - {"NameError"}),
}
_BY_NAME = ("getattr", "setattr", "hasattr", "delattr", "__import__")  # these are for `build_aware` functions
_OPERATORS = "eq ne lt le gt ge add sub mul floordiv mod and or xor neg iadd isub"
_PROTOCOLS = "init enter exit call contains len iter next getitem setitem delitem bool hash str repr"
_SPECIAL_METHODS = {f"__{name}__" for name in f"{_OPERATORS} {_PROTOCOLS}".split()}
_KEPT_METHODS = ", ".join(sorted(_SPECIAL_METHODS))
_RENAMED = "depends on names, which the build changes"
_INSTEAD = "Write `thing.name`, or keep the choices in a dict."


def looks_into_values(template: str) -> bool:
    """Whether a template for `format` has a field such as `{0.cash}`."""
    try:
        fields = [(field or "", spec or "") for _, field, spec, _ in string.Formatter().parse(template)]
    except ValueError:  # it is no template, and fails alike everywhere if it is used as one
        return False
    return any("." in field or "[" in field or looks_into_values(spec) for field, spec in fields)


def of_syntax(module: Module) -> Iterator[str]:
    """Checks what needs no knowledge of other modules. The later checks count on it."""
    for node in module.nodes:
        parent = module.parent[node]
        if type(node) not in _SYNTAX or getattr(node, "is_async", False) or getattr(node, "type_params", False):
            if type(parent) in _SYNTAX or parent is module.tree:
                why = "the build does not know this syntax. Write it with plain `def`, generators, `if` and `try`."
                yield module.refusal(node, why)
        elif isinstance(node, ast.ClassDef) and (parent is not module.tree or node.keywords):
            yield module.refusal(node, "write a class at the top level of its file, and without keywords.")
        elif isinstance(parent, ast.ClassDef) and isinstance(node, ast.stmt) and not _fits_a_class(node):
            yield module.refusal(node, "a class holds only methods and `name = value`. Move this out of the class.")
        elif isinstance(node, ast.NamedExpr) and not isinstance(module.scope[node], ast.FunctionDef | ast.Module):
            yield module.refusal(node, "`:=` cannot be linked in a class, lambda or comprehension. Write a statement.")
        elif isinstance(node, ast.NamedExpr) and _is_in_header(module, node):
            yield module.refusal(node, "`:=` cannot be linked in a default value. Assign it on a line of its own.")
        elif isinstance(node, ast.Global) and module.scope[node] is not module.function_of(node):
            yield module.refusal(node, "write `global` only in a function or method that is not inside another.")
        elif isinstance(node, ast.FormattedValue) and not _is_plain_field(module, node):
            why = "MicroPython reads this field of an f-string differently. Put a variable in it, without `=`."
            yield module.refusal(node, why)
        for annotation in filter(None, (getattr(node, "annotation", None), getattr(node, "returns", None))):
            if any(isinstance(part, ast.Call | ast.NamedExpr | ast.Yield) for part in ast.walk(annotation)):
                yield module.refusal(node, "MicroPython never runs an annotation. Write only a type there, in quotes.")


def _fits_a_class(node: ast.stmt) -> bool:
    return isinstance(node.value, ast.Constant) if isinstance(node, ast.Expr) else isinstance(node, _IN_A_CLASS)


def _is_in_header(module: Module, node: ast.AST) -> bool:
    while not isinstance(node, ast.stmt | ast.Lambda):
        node = module.parent[node]
    return isinstance(node, ast.FunctionDef | ast.Lambda)


def _is_plain_field(module: Module, node: ast.FormattedValue) -> bool:
    whole: ast.AST = node
    while isinstance(module.parent[whole], ast.JoinedStr | ast.FormattedValue):
        whole = module.parent[whole]
    is_plain = all(isinstance(one, _IN_A_FIELD) or type(getattr(one, "value", None)) is int for one in walk(node.value))
    return is_plain and not re.search(r"\{[^{}:]*=\s*[}!:]", ast.get_source_segment(module.source, whole) or "")


class _Names:
    """Each method is named after a kind of node, and returns what is wrong with one, or None."""

    def __init__(self, program: Program, outside: set[str]) -> None:
        self._program = program
        stored = (node for node in program.module_of if isinstance(getattr(node, "ctx", None), ast.Store))
        self._attributes = {node.attr for node in stored if isinstance(node, ast.Attribute)}
        self._attributes |= {name for node in program.classes for name in program.module_of[node].bindings[node]}
        self._attributes |= {*BUILT_IN, *FOREIGN, *outside}

    def _binding(self, module: Module, node: ast.AST, name: str) -> str | None:
        is_method = isinstance(node, ast.FunctionDef) and isinstance(module.parent[node], ast.ClassDef)
        if is_method and name.endswith("__") and name not in _SPECIAL_METHODS:
            return f"the build does not keep `{name}`. Write an ordinary method, or use one of {_KEPT_METHODS}."
        if is_method and name == "format":
            return "the build takes each `format` for a string's. Give this method another name."
        if name.startswith("__") and not (is_method and name in _SPECIAL_METHODS) or not name.isascii():
            return f"the build cannot keep the meaning of `{name}`. Use an ASCII name with at most one `_` in front."
        if (
            name in (*MARKS, "TYPE_CHECKING", "super", "AssertionError")
            or name == "Feature"
            and module.name != "tapbank.loader"
        ):
            is_import = isinstance(node, ast.alias) and not node.asname
            source = getattr(module.parent[node], "module", None)
            if not is_import or source != MARKS.get(name, "tapbank.loader"):
                return f"`{name}` has a fixed meaning for the build. Choose another name."
        if name in _BUILT_INS and node in module.bindings[module.tree].get(name, ()):
            return f"`{name}` would hide the built-in for only a part of the time. Choose another name."
        return None

    def alias(self, module: Module, node: ast.alias) -> str | None:
        return self._binding(module, node, node.asname or node.name)

    def arg(self, module: Module, node: ast.arg) -> str | None:
        return self._binding(module, node, node.arg)

    def ExceptHandler(self, module: Module, node: ast.ExceptHandler) -> str | None:
        return self._binding(module, node, node.name or "")

    def FunctionDef(self, module: Module, node: ast.FunctionDef) -> str | None:
        return self._binding(module, node, node.name)

    def ClassDef(self, module: Module, node: ast.ClassDef) -> str | None:
        program = self._program
        bases = [base for base in node.bases if word(getattr(base, "value", None)) != "Generic"]
        if len(bases) > 1:
            return "MicroPython searches several bases in an order of its own. Keep one, and hand the others in."
        for base in bases:
            is_own = isinstance(found := program.definition(base), ast.ClassDef) and found is not node
            if not is_own and program.built_in(base) not in (*EXCEPTIONS, "object"):
                return "a base is a class of the firmware, or an exception. Keep the other object in an attribute."
        if len(program.bindings((module.name, node.name))) > 1:
            return f"`{node.name}` is bound more than once. Give the class a name of its own."
        return self._binding(module, node, node.name)

    def Global(self, module: Module, node: ast.Global) -> str | None:
        for name in node.names:
            if all(map(module.function_of, module.bindings[module.tree].get(name, ()))):
                return f"`{name}` has no first value. Assign it at the top level of the file too."
        return None

    def keyword(self, module: Module, node: ast.keyword) -> str | None:
        if node.arg is None and self._program.built_in(getattr(module.parent[node], "func", node)) != "dict":
            return f"`**` in a call {_RENAMED}. Write each argument out."
        return None

    def _mark(self, module: Module, node: ast.Name) -> str | None:
        user, name = module.parent[node], node.id
        if name not in module.bindings[module.tree]:
            return f"`{name}` is not imported. Import it at the top of the file."
        if name in ("const", "translatable"):
            is_call = isinstance(user, ast.Call) and user.func is node and len(user.args) == 1 and not user.keywords
            is_plain = is_call and not isinstance(getattr(user, "args")[0], ast.Starred)  # noqa: B009
            return None if is_plain else f"the build reads `{name}` itself. Write only `{name}(value)`."
        if name == "Generic":
            is_base = isinstance(user, ast.Subscript) and isinstance(module.parent[user], ast.ClassDef)
            return None if is_base else "write `Generic[T]` only as the base of a class."
        is_decorator = isinstance(user, ast.ClassDef if name == "generic_base" else ast.FunctionDef)
        return None if is_decorator and node in getattr(user, "decorator_list", ()) else f"write only `@{name}`."

    def _built_in(self, module: Module, node: ast.Name) -> str | None:
        user, name = module.parent[node], node.id
        is_called = isinstance(user, ast.Call) and user.func is node
        if name == "TYPE_CHECKING":
            return "write `TYPE_CHECKING = False`, and `if TYPE_CHECKING:` outside any function."
        if module.is_build_aware(node) and name in (*_BY_NAME, "type"):
            return None
        if name in _BY_NAME:
            return f"`{name}` {_RENAMED}. {_INSTEAD}"
        if name == "type":
            holder = module.parent.get(user)
            is_used_up = isinstance(holder, ast.Compare | ast.Attribute) or getattr(holder, "func", None) is user
            is_plain = is_called and len(getattr(user, "args", ())) == 1 and is_used_up
            return None if is_plain else f"this use of `type` {_RENAMED}. Write `isinstance`, or `type(a) is B`."
        if name == "super" and not is_called:
            return "write only `super().method(...)`."
        if name not in _BUILT_INS:
            return f"`{name}` is not defined here, or {_RENAMED}. Use your own code, or a listed built-in."
        return None

    def _global(self, module: Module, node: ast.Name | ast.Attribute) -> str | None:
        """Checks a use of a name that some module defines."""
        program, user, name = self._program, module.parent[node], word(node) or getattr(node, "attr", "")
        symbol, found = program.symbol(node), program.definition(node)
        is_looked_into = isinstance(user, ast.Attribute) and isinstance(node, ast.Name)
        if symbol and not symbol[1] and not is_looked_into:
            return f"the build has no module `{name}` to hand around. Import it by name, and write `module.name`."
        if symbol == ("tapbank.loader", "Feature") and (not word(node) or getattr(user, "func", None) is not node):
            return 'import `Feature` by name, and write only `Feature("tapbank.module", "name")`.'
        if program.is_generic(node):
            is_indexed = isinstance(user, ast.Subscript) and user.value is node
            if not is_indexed or any(isinstance(part, ast.Call | ast.NamedExpr) for part in walk(user)):
                return f'a `generic_base` is a class only once it is indexed. Write `{name}["Type"]`.'
        if isinstance(found, ast.alias):
            source = getattr(program.parent(found), "module", found.name)
            if source == "tapbank.typed" and not self._is_type(module, node):
                return f"the build leaves `{name}` out. Use it only in the brackets of a generic base."
            is_member = is_looked_into and getattr(user, "attr", "") in MEMBERS.get(found.name, ())
            if found.name in MEMBERS and not is_member and not module.is_build_aware(node):
                return f"this use of {found.name} {_RENAMED}. Use only {', '.join(MEMBERS[found.name])}."
        return None

    def _is_type(self, module: Module, node: ast.AST) -> bool:
        while isinstance(node := module.parent[node], ast.Tuple):
            pass
        return isinstance(node, ast.Subscript) and (
            word(node.value) == "Generic" or self._program.is_generic(node.value)
        )

    def Name(self, module: Module, node: ast.Name) -> str | None:
        scope = module.scope_of(node)
        if isinstance(node.ctx, ast.Del) and scope is module.tree:
            return f"linked modules share `{node.id}`, so it cannot be deleted. Assign None to it."
        if not isinstance(node.ctx, ast.Load):
            return self._binding(module, node, node.id)
        if node.id in MARKS:
            return self._mark(module, node)
        bindings = module.bindings[scope].get(node.id)
        if not bindings:
            return self._built_in(module, node)
        if isinstance(scope, ast.ClassDef) and any(isinstance(one, ast.FunctionDef) for one in bindings):
            return f"the build renames the method `{node.id}`. Use it in another method, or outside the class."
        if scope is not module.tree:
            return None
        if all(getattr(one, "lineno", 0) > node.lineno for one in bindings) and not module.function_of(node):
            return f"`{node.id}` is used before it is defined. Move this below its definition."
        return self._global(module, node)

    def Attribute(self, module: Module, node: ast.Attribute) -> str | None:
        program, name = self._program, node.attr
        outer = program.symbol(node.value) if word(node.value) else None
        if outer and not outer[1]:
            if not isinstance(node.ctx, ast.Load):
                return f"only {outer[0]} can change its `{name}`. Give it a function that does so with `global`."
            if not program.symbol(node) or name in MARKS:
                return f"{outer[0]} has no `{name}` in the build. Use a name that it defines."
            return self._global(module, node)
        if name in _SPECIAL_METHODS or module.is_build_aware(node):
            return None
        if name.startswith("__") or not name.isascii():
            return f"`{name}` {_RENAMED}. Keep what you need in an ordinary attribute."
        if name == "format":
            template = node.value.value if isinstance(node.value, ast.Constant) else None
            if not isinstance(template, str) or looks_into_values(template):
                return f'a field of `format` {_RENAMED}. Write `"{{0}}".format(thing.name)`, with the string spelt out.'
        if name not in self._attributes and not isinstance(program.definition(node.value), ast.alias):
            return f"neither the firmware nor MicroPython has an attribute `{name}`. Use one that a Pico has."
        return None


def _of_decorators(program: Program, module: Module, node: ast.FunctionDef | ast.ClassDef) -> Iterator[str]:
    is_method = isinstance(module.parent[node], ast.ClassDef)
    for one in node.decorator_list:
        if word(one) not in ("generic_base", "build_aware") and not (
            is_method and program.built_in(one) in _DECORATORS
        ):
            why = f"of decorators, methods may have {', '.join(_DECORATORS)}. Write a plain method or call instead."
            yield module.refusal(one, why)


def of_names(program: Program, outside: set[str]) -> Iterator[str]:
    """`outside` are the attributes of the firmware's files that are not linked."""
    names = _Names(program, outside)
    for node, module in program.module_of.items():
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield from _of_decorators(program, module, node)
        if (check := getattr(names, type(node).__name__, None)) and (fault := check(module, node)):
            yield module.refusal(node, fault)
