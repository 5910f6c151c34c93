"""Finds the literals that are texts, and refuses any use that could tell a numbered text from the real one."""

import ast
from collections.abc import Iterator
from enum import Enum, auto

from tapbank.tools.device.linker.modules import refuse, word
from tapbank.tools.device.linker.program import Program
from tapbank.tools.device.shapes import (
    TEXT,
    UNSURE,
    Defined,
    Instance,
    Many,
    Row,
    Shape,
    Shapes,
    holds,
    is_blank,
    item,
    looped,
)


class _Any(Enum):
    TRUTH = auto()  # the place only asks whether the value is blank
    OWN = auto()  # the place takes the value's own shape, which is followed from there


_Wanted = Shape | _Any
TRUTH, OWN = _Any
# Each part of these is checked by itself.
_COMPOUND = (ast.Tuple, ast.List, ast.Dict, ast.IfExp, ast.BoolOp, ast.ListComp, ast.DictComp, ast.GeneratorExp)
_AS_A_NUMBER = (
    "the build makes a number of this text. Give it to `tr` first, or keep it in a place that is annotated with `Text`."
)
_UNMARKED = "the build translates only marked texts. Write the literal here, or mark it with `translatable`."
_EITHER = "this attribute is a text in one class and not in another. Annotate the object, or rename one of the two."
_NAMED = "this shows the name of a class or a function, which the build changes. Show an attribute of your own."


def _fits(have: Shape, wanted: Shape) -> bool:
    if have is UNSURE or not (holds(have) or holds(wanted)):
        return True
    if isinstance(have, Many | Row) and isinstance(wanted, Many | Row):
        sizes = {len(one.items) for one in (have, wanted) if isinstance(one, Row)} or {1}
        is_alike = len(sizes) == 1 and getattr(have, "is_dict", False) == getattr(wanted, "is_dict", False)
        return is_alike and all(_fits(item(have, at), item(wanted, at)) for at in range(sizes.pop()))
    return have == wanted


class _Uses:
    def __init__(self, program: Program) -> None:
        self._program, self._shapes = program, Shapes(program)
        self.texts: dict[ast.Constant, None] = {}

    def _function(self, called: Shape) -> ast.FunctionDef | None:
        node: ast.AST | None = called.node if isinstance(called, Defined) else None
        node = self._program.member(node, "__init__") if isinstance(node, ast.ClassDef) else node
        return node if isinstance(node, ast.FunctionDef) else None

    def _takes_texts(self, called: Shape) -> bool:
        function = self._function(called)
        given = [*function.args.args, *function.args.kwonlyargs] if function else []
        return any(holds(self._shapes.bound(one)) for one in given) or bool(
            function and holds(self._shapes.returned(function))
        )

    def _parameter(self, call: ast.Call, node: ast.AST) -> ast.arg | None:
        """The parameter that an argument or a keyword goes to, if that can be told."""
        called = self._shapes.of(call.func)
        if not (function := self._function(called)):
            return None
        if isinstance(node, ast.keyword):
            return next((one for one in (*function.args.args, *function.args.kwonlyargs) if one.arg == node.arg), None)
        is_bound = isinstance(self._program.parent(function), ast.ClassDef) and "staticmethod" not in map(
            word, function.decorator_list
        )
        if isinstance(call.func, ast.Attribute) and isinstance(self._shapes.of(call.func.value), Defined):
            is_bound = "classmethod" in map(word, function.decorator_list)  # `Base.method(self, ...)`
        return dict(zip(call.args, function.args.args[is_bound:], strict=False)).get(node)  # type: ignore[call-overload, no-any-return]

    def _as_argument(self, call: ast.Call, node: ast.AST) -> _Wanted:
        shapes, built_in = self._shapes, self._program.built_in(call.func)
        is_collection = isinstance(shapes.of(node), Many | Row)
        if word(call.func) == "translatable":
            return shapes.of(call)
        if built_in in ("bool", "isinstance") and node in call.args[-1:] or built_in == "len" and is_collection:
            return TRUTH
        if built_in == "dict" and isinstance(shapes.of(node), Many) and holds(item(looped(shapes.of(node)), 0)):
            return None  # Its keys would be texts.
        if built_in and is_collection and shapes.of(call):  # such as `enumerate`
            return OWN
        if built_in == "dict" and isinstance(node, ast.keyword):
            return item(shapes.of(call)) if node.arg else shapes.of(call)
        if isinstance(call.func, ast.Attribute) and call.func.attr == "get" and node in call.args[1:]:
            return shapes.of(call)
        parameter = self._parameter(call, node)
        return shapes.bound(parameter) if parameter else None

    def _passed_on(self, node: ast.AST) -> _Wanted:
        wanted = self._wanted(node)
        return self._shapes.of(node) if wanted is OWN else wanted

    def _as_part(self, whole: ast.AST, index: int | None = None) -> _Wanted:
        wanted = self._passed_on(whole)
        return wanted if isinstance(wanted, _Any) else item(wanted, index)

    def _as_target(self, node: ast.AST) -> Shape:
        if isinstance(node, ast.Tuple | ast.List) and not any(isinstance(one, ast.Starred) for one in node.elts):
            return Row(tuple(map(self._as_target, node.elts)))
        return self._shapes.of(node)

    def _wanted(self, node: ast.AST) -> _Wanted:
        """The shape that the place of an expression asks for."""
        shapes, module = self._shapes, self._program.module_of[node]
        user, own = module.parent[node], shapes.of(node)
        is_collection = isinstance(own, Many | Row)
        if getattr(user, "test", None) is node or isinstance(user, ast.Expr) or node in getattr(user, "ifs", ()):
            return TRUTH
        if isinstance(user, ast.Call):
            return OWN if user.func is node else self._as_argument(user, node)
        if isinstance(user, ast.keyword) and isinstance(call := module.parent[user], ast.Call):
            return self._as_argument(call, user)
        if isinstance(user, ast.Assign | ast.AnnAssign | ast.NamedExpr | ast.AugAssign):
            targets = {
                self._as_target(one) for one in (user.targets if isinstance(user, ast.Assign) else [user.target])
            }
            return targets.pop() if len(targets) == 1 else None
        if isinstance(user, ast.Tuple | ast.List):
            has_star = any(isinstance(one, ast.Starred) for one in user.elts)
            return self._as_part(user, None if has_star else user.elts.index(node))  # type: ignore[arg-type]
        if isinstance(user, ast.Dict | ast.DictComp | ast.ListComp | ast.GeneratorExp):
            is_key = node in getattr(user, "keys", ()) or node is getattr(user, "key", None)
            return None if is_key else self._as_part(user)
        if isinstance(user, ast.BoolOp) and isinstance(user.op, ast.And) and node is not user.values[-1]:
            return TRUTH
        if isinstance(user, ast.BoolOp | ast.IfExp):
            return self._passed_on(user)
        if isinstance(user, ast.BinOp) and isinstance(shapes.of(user), Many):
            return shapes.of(user) if is_collection or isinstance(user.op, ast.Add) else None
        if isinstance(user, ast.UnaryOp):
            return TRUTH if isinstance(user.op, ast.Not) else None
        if isinstance(user, ast.Compare) and len(user.ops) == 1:
            asks_for_a_key = isinstance(user.ops[0], ast.In | ast.NotIn) and node is not user.left
            asks_for_none = isinstance(user.ops[0], ast.Is | ast.IsNot) and is_blank(user.comparators[0])
            return TRUTH if asks_for_none or asks_for_a_key and getattr(own, "is_dict", False) else None
        if isinstance(user, ast.Attribute):
            is_followed = (
                user.attr in ("get", "items", "values", "keys")
                and is_collection
                and getattr(module.parent[user], "func", None) is user
            )
            return OWN if is_followed or isinstance(own, Defined) else None
        if isinstance(user, ast.For | ast.comprehension) and is_collection:
            return OWN if getattr(own, "is_dict", False) else Many(self._as_target(user.target))
        if isinstance(user, ast.Subscript) and user.value is node and (is_collection or isinstance(own, Defined)):
            is_exact = not isinstance(own, Row) or isinstance(user.slice, ast.Constant)
            return OWN if is_exact else Many(item(own))
        if isinstance(user, ast.Starred) and is_collection and not isinstance(module.parent[user], ast.Call):
            return Many(item(own))
        if isinstance(user, ast.Return):
            return shapes.returned(module.scope[user]) if module.scope[user] is not module.tree else None
        if isinstance(user, ast.FunctionDef):
            given = user.args
            named = [
                *zip(given.defaults[::-1], given.args[::-1], strict=False),
                *zip(given.kw_defaults, given.kwonlyargs, strict=True),
            ]
            return next((shapes.bound(one) for default, one in named if default is node), None)
        return OWN if isinstance(user, ast.ClassDef | ast.ExceptHandler) else None

    def _is_shown(self, node: ast.AST) -> bool:
        """Whether an expression is turned into a string."""
        user = self._program.parent(node)
        if isinstance(user, ast.Tuple):
            return self._is_shown(user)
        if isinstance(user, ast.Call) and user.func is not node:
            is_format = word(user.func) == "tr" or getattr(user.func, "attr", "") == "format"
            return is_format or self._program.built_in(user.func) in ("str", "repr", "print")
        is_template = isinstance(user, ast.BinOp) and isinstance(user.op, ast.Mod) and user.right is node
        return is_template or isinstance(user, ast.FormattedValue)

    def _of_object(self, node: ast.AST, own: Instance | Defined) -> str | None:
        program, user = self._program, self._program.parent(node)
        if isinstance(own, Defined):
            wanted = self._wanted(node) if self._takes_texts(own) else OWN
            if not isinstance(wanted, _Any) and not (wanted == own and isinstance(user, ast.Assign)):
                return "the build must see each call of what takes or gives a `Text`. Call it directly."
            return _NAMED if self._is_shown(node) else None
        if not self._is_shown(node) and getattr(user, "attr", "") != "args":
            return None
        if any(program.member(own.kind, name) for name in ("__str__", "__repr__")):
            return None
        is_exception = any(program.built_in(base) for one in program.ancestry(own.kind) for base in one.bases)
        if is_exception and self._takes_texts(Defined(own.kind)):
            return _AS_A_NUMBER
        is_repr = program.built_in(getattr(user, "func", node)) == "repr"
        return _NAMED if self._is_shown(node) and (is_repr or not is_exception) else None

    def _fault(self, node: ast.expr) -> str | None:
        own, user = self._shapes.of(node), self._program.parent(node)
        if not isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            return _AS_A_NUMBER if isinstance(user, ast.AugAssign) and own is TEXT else None
        if own is UNSURE and isinstance(node, ast.Attribute):
            return _EITHER
        if isinstance(own, Instance | Defined) and (fault := self._of_object(node, own)):
            return fault
        if is_blank(node) or isinstance(wanted := self._wanted(node), _Any):
            return None
        if wanted is TEXT and isinstance(node, ast.Constant) and isinstance(node.value, str):
            self.texts[node] = None
        elif isinstance(node, ast.Starred) and isinstance(user, ast.Call) and not holds(wanted):
            later = self._function(self._shapes.of(user.func))
            if later and any(holds(self._shapes.bound(one)) for one in later.args.args[user.args.index(node) + 1 :]):
                return "the build must see which argument is a `Text`. Write each argument out."
        elif not _fits(own, wanted):
            return _AS_A_NUMBER if holds(own) else _UNMARKED
        return None

    def refusals(self, nodes: list[ast.AST]) -> Iterator[str]:
        for node in nodes:
            if isinstance(node, ast.expr) and not isinstance(node, _COMPOUND):
                module = self._program.module_of[node]
                if (fault := self._fault(node)) and not module.is_build_aware(node):
                    yield module.refusal(node, fault)


def checked_texts(program: Program) -> list[ast.Constant]:
    """The literals that stand where a `Text` is asked for. It ends the build if a text is misused."""
    uses = _Uses(program)
    refuse(uses.refusals(list(program.module_of)))
    return list(uses.texts)
