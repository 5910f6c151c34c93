"""Works out which expressions hold a text, which the build makes a number.

A shape is None for any ordinary value. It comes from a mark, from an annotation, or from the first value of a variable.
"""

import ast
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from tapbank.tools.device.linker.modules import COMPREHENSIONS, Module, word
from tapbank.tools.device.linker.program import Program


class Plain(Enum):
    TEXT = auto()
    UNSURE = auto()  # an attribute of an object of unknown class, which some classes use for a text


@dataclass(frozen=True)
class Many:
    item: "Shape"
    is_dict: bool = False  # the items are then its values


@dataclass(frozen=True)
class Row:
    items: "tuple[Shape, ...]"


@dataclass(frozen=True)
class Instance:
    kind: ast.ClassDef


@dataclass(frozen=True)
class Defined:
    """A function, a method or a class, as a value."""

    node: ast.FunctionDef | ast.ClassDef


Shape = Plain | Many | Row | Instance | Defined | None
TEXT, UNSURE = Plain
_SEQUENCES = ("list", "tuple", "Sequence", "Iterable", "Iterator")


def holds(shape: Shape) -> bool:
    """Returns whether a value is a text, or has one within it."""
    if isinstance(shape, Row):
        return any(map(holds, shape.items))
    return holds(shape.item) if isinstance(shape, Many) else shape is TEXT


def merged(shapes: Iterable[Shape]) -> Shape:
    """The shape of a value that may be any of these."""
    known = [shape for shape in shapes if shape]
    texts = [shape for shape in known if holds(shape)]
    return texts[0] if texts else known[0] if len(set(known)) == 1 else UNSURE if UNSURE in known else None


def item(shape: Shape, index: object = None) -> Shape:
    """The shape of `value[index]`, where the index is None if it is not known."""
    if isinstance(shape, Row):
        is_known = isinstance(index, int) and -len(shape.items) <= index < len(shape.items)
        return shape.items[index] if is_known and isinstance(index, int) else merged(shape.items)
    return shape.item if isinstance(shape, Many) else shape if shape is UNSURE else None


def looped(shape: Shape) -> Shape:
    return None if isinstance(shape, Many) and shape.is_dict else item(shape)


def is_blank(node: ast.AST | None) -> bool:
    """Whether an expression is None, "" or an empty collection, any of which may stand in for texts."""
    if isinstance(node, ast.Constant):
        return node.value is None or node.value == ""
    return isinstance(node, ast.Tuple | ast.List) and not node.elts or isinstance(node, ast.Dict) and not node.keys


def _marked(node: ast.AST) -> Shape:
    if isinstance(node, ast.Dict):
        return Many(merged(map(_marked, node.values)), True)
    return Many(merged(map(_marked, node.elts))) if isinstance(node, ast.Tuple | ast.List) else TEXT


class Shapes:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.known: dict[ast.AST, Shape] = {}
        self._of_fields: dict[str, Shape] = {}
        # By name and by the first ancestor of a class: what binds an attribute in that class's family.
        self._fields: dict[str, dict[ast.ClassDef, list[ast.AST]]] = defaultdict(lambda: defaultdict(list))
        for kind in program.classes:
            for name, bindings in program.module_of[kind].bindings[kind].items():
                self._fields[name][self._family(kind)] += bindings
        for node in program.module_of:
            is_stored = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
            if (
                is_stored
                and isinstance(node, ast.Attribute)
                and word(node.value) == "self"
                and (owner := self._class_around(node))
            ):
                self._fields[node.attr][self._family(owner)].append(node)

    def _family(self, kind: ast.ClassDef) -> ast.ClassDef:
        return list(self._program.ancestry(kind))[-1]

    def _class_around(self, node: ast.AST) -> ast.ClassDef | None:
        module = self._program.module_of[node]
        owner = module.scope.get(module.function_of(node) or module.tree)
        return owner if isinstance(owner, ast.ClassDef) else None

    def _named_type(self, module: Module, name: str) -> Shape:
        for node in module.for_types:
            if isinstance(node, ast.Assign) and word(node.targets[0]) == name:
                return self._declared(module, node.value)
            if isinstance(node, ast.ImportFrom):
                for one in (one for one in node.names if (one.asname or one.name) == name):
                    if (node.module, one.name) == ("tapbank.typed", "Text"):
                        return TEXT
                    source = self._program.modules.get(str(node.module))
                    return self._named_type(source, one.name) if source else None
        symbol = self._program.resolve(module.name, name)
        kinds = (one for one in (self._program.bindings(symbol) if symbol else ()) if isinstance(one, ast.ClassDef))
        return next(map(Instance, kinds), None)

    def _declared(self, module: Module, node: ast.AST | None) -> Shape:
        """The shape that an annotation gives."""
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            try:
                return self._declared(module, ast.parse(node.value, mode="eval").body)
            except SyntaxError:
                return None
        if isinstance(node, ast.BinOp):
            sides = [self._declared(module, side) for side in (node.left, node.right) if not is_blank(side)]
            return merged(sides) if all(sides) or any(map(holds, sides)) else None
        if not isinstance(node, ast.Subscript):
            return self._named_type(module, node.id) if isinstance(node, ast.Name) else None
        outer, inner = word(node.value), getattr(node.slice, "elts", [node.slice])
        if outer in ("dict", "Mapping"):
            return Many(self._declared(module, inner[-1]), True)
        if outer == "tuple" and inner and getattr(inner[-1], "value", None) is not ...:
            return Row(tuple(self._declared(module, one) for one in inner))
        if outer in _SEQUENCES and inner:
            return Many(self._declared(module, inner[0]))
        return self._named_type(module, outer)

    def returned(self, function: ast.AST) -> Shape:
        return self._declared(self._program.module_of[function], getattr(function, "returns", None))

    def bound(self, node: ast.AST) -> Shape:
        """The shape of the value that one binding gives to its variable or attribute."""
        module = self._program.module_of[node]
        parent = module.parent[node]
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            return self.returned(node) if "property" in map(word, node.decorator_list) else Defined(node)
        if isinstance(node, ast.arg):
            if node not in self.known:
                owner = self._class_around(node) if node.arg == "self" else None
                self.known[node] = Instance(owner) if owner else self._declared(module, node.annotation)
                if node in (getattr(parent, "args").vararg, getattr(parent, "args").kwarg):  # noqa: B009
                    self.known[node] = None
            return self.known[node]
        if isinstance(node, ast.ExceptHandler):
            return self._made_by(self.of(node.type)) if node.type else None
        if isinstance(parent, ast.AnnAssign):
            return merged([self._declared(module, parent.annotation), self.of(parent.value) if parent.value else None])
        if isinstance(parent, ast.Assign | ast.NamedExpr):
            return self.of(parent.value)
        if isinstance(parent, ast.For | ast.comprehension):
            return looped(self.of(parent.iter))
        if isinstance(parent, ast.Starred):
            return Many(looped(self.bound(module.parent[parent])))
        if isinstance(parent, ast.Tuple | ast.List):
            whole, has_star = self.bound(parent), any(isinstance(one, ast.Starred) for one in parent.elts)
            return item(whole, parent.elts.index(node)) if isinstance(whole, Row) and not has_star else looped(whole)  # type: ignore[arg-type]
        return None

    def _first(self, bindings: Iterable[ast.AST]) -> Shape:
        for node in bindings:
            parent, shape = self._program.parent(node), self.bound(node)
            is_placeholder = isinstance(parent, ast.Assign | ast.AnnAssign) and (
                not parent.value or is_blank(parent.value)
            )
            if not is_placeholder or holds(shape) or isinstance(shape, Instance):
                return shape
        return None

    def _field(self, owner: Shape, name: str) -> Shape:
        if isinstance(owner, Instance | Defined):
            kind = owner.kind if isinstance(owner, Instance) else owner.node
            if isinstance(kind, ast.ClassDef):
                member = self._program.member(kind, name)
                is_method = isinstance(member, ast.FunctionDef)
                return self._first([member] if member and is_method else self._fields[name].get(self._family(kind), ()))
        if name not in self._of_fields:
            self._of_fields[name] = None
            shapes = {self._first(bindings) for bindings in self._fields[name].values()}
            if len(shapes) == 1 and not any(hasattr(kind, name) for kind in (str, list, dict)):
                self._of_fields[name] = shapes.pop()
            elif any(map(holds, shapes)):
                self._of_fields[name] = UNSURE
        return self._of_fields[name]

    def _made_by(self, called: Shape) -> Shape:
        if not isinstance(called, Defined):
            return None
        return Instance(called.node) if isinstance(called.node, ast.ClassDef) else self.returned(called.node)

    def _of_call(self, node: ast.Call) -> Shape:
        built_in = self._program.built_in(node.func)
        if word(node.func) == "translatable":
            return _marked(node.args[0])
        if built_in == "super":
            owner = self._class_around(node)
            return next(map(Instance, list(self._program.ancestry(owner))[1:]), None) if owner else None
        if built_in in ("list", "tuple", "reversed", "enumerate", "zip", "dict") and node.args:
            given = [self.of(one) for one in node.args]
            if built_in == "dict":
                is_dict = getattr(given[0], "is_dict", False)
                return given[0] if is_dict else given[0] and Many(item(item(given[0]), 1), True)
            if built_in in ("enumerate", "zip"):
                return Many(Row((None, looped(given[0])) if built_in == "enumerate" else tuple(map(looped, given))))
            return Many(looped(given[0]))
        if isinstance(node.func, ast.Attribute) and isinstance(owner_shape := self.of(node.func.value), Many):
            value = owner_shape.item
            return {"get": value, "values": Many(value), "items": Many(Row((None, value)))}.get(node.func.attr)
        return self._made_by(self.of(node.func))

    def _of(self, node: ast.AST) -> Shape:
        program, module = self._program, self._program.module_of[node]
        if isinstance(node, ast.Name | ast.Attribute) and (symbol := program.symbol(node)):
            return self._first(program.bindings(symbol))
        if isinstance(node, ast.Name):
            return self._first(module.bindings[module.scope_of(node)].get(node.id, ()))
        if isinstance(node, ast.Attribute):
            return self._field(self.of(node.value), node.attr)
        if isinstance(node, ast.Call):
            return self._of_call(node)
        if isinstance(node, ast.Subscript):
            whole = self.of(node.value)
            if isinstance(whole, Defined):  # `Base[...]`
                return whole
            if isinstance(node.slice, ast.Slice):
                return Many(item(whole)) if isinstance(whole, Many | Row) else None
            return item(whole, node.slice.value if isinstance(node.slice, ast.Constant) else None)
        if isinstance(node, ast.Tuple | ast.List):
            items = [self.of(one) for one in node.elts]
            is_row = isinstance(node, ast.Tuple) and not any(isinstance(one, ast.Starred) for one in node.elts)
            return (
                None if not any(items) else Row(tuple(items)) if is_row and len(set(items)) > 1 else Many(merged(items))
            )
        if isinstance(node, ast.Dict):
            values = zip(node.keys, map(self.of, node.values), strict=True)
            return Many(merged(shape if key else item(shape) for key, shape in values), True)
        if isinstance(node, COMPREHENSIONS) and not isinstance(node, ast.SetComp):
            return Many(self.of(node.value), True) if isinstance(node, ast.DictComp) else Many(self.of(node.elt))
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Mult):
            sides = [
                Many(looped(side)) for side in map(self.of, (node.left, node.right)) if isinstance(side, Many | Row)
            ]
            return merged(sides)
        if isinstance(node, ast.BoolOp):  # `and` passes on its other operands only when they are blank
            return merged(map(self.of, node.values if isinstance(node.op, ast.Or) else node.values[-1:]))
        if isinstance(node, ast.IfExp):
            return merged(map(self.of, (node.body, node.orelse)))
        if isinstance(node, ast.Starred):
            return looped(self.of(node.value))
        return self.of(node.value) if isinstance(node, ast.NamedExpr) else None

    def of(self, node: ast.AST) -> Shape:
        if node not in self.known:
            self.known[node] = None  # for a variable whose first value depends on itself
            self.known[node] = self._of(node)
        return self.known[node]
