"""All the modules that are linked, and what each name in them stands for."""

import ast
from collections.abc import Iterable, Iterator

from tapbank.tools.device.linker.modules import Module, Symbol, word


class Program:
    def __init__(self, modules: Iterable[Module]) -> None:
        self.modules = {module.name: module for module in modules}
        self.module_of = {node: module for module in self.modules.values() for node in module.nodes}
        outermost = (node for module in self.modules.values() for node in module.tree.body)
        self.classes = [node for node in outermost if isinstance(node, ast.ClassDef)]

    def parent(self, node: ast.AST) -> ast.AST:
        return self.module_of[node].parent[node]

    def needs(self, name: str) -> list[str]:
        """The modules that run before this one, starting with the packages around it that hold any code."""
        packages = (name.rsplit(".", up)[0] for up in range(name.count("."), 0, -1))
        with_code = [one for one in packages if one in self.modules and self.modules[one].has_code]
        return with_code + self.modules[name].needs()

    def in_order(self, name: str, found: dict[str, None]) -> dict[str, None]:
        """Adds a module to `found`, after all that it needs."""
        if name not in found:
            for needed in self.needs(name):
                self.in_order(needed, found)
            found[name] = None
        return found

    def resolve(self, module: str, name: str) -> Symbol | None:
        """Where a module's name is defined. None if it has no such name, as for a built-in."""
        holder = self.modules[module]
        if name in holder.imported:
            source, own = holder.imported[name]
            return self.resolve(source, own) if own else (source, "")
        return (module, name) if name in holder.bindings[holder.tree] else None

    def symbol(self, node: ast.AST) -> Symbol | None:
        """What `name` or `module.name` stands for. None for a local name, a built-in or any other expression."""
        if isinstance(node, ast.Name):
            module = self.module_of[node]
            return self.resolve(module.name, node.id) if module.scope_of(node) is module.tree else None
        outer = self.symbol(node.value) if isinstance(node, ast.Attribute) and word(node.value) else None
        return self.resolve(outer[0], node.attr) if outer and not outer[1] and isinstance(node, ast.Attribute) else None

    def bindings(self, symbol: Symbol) -> list[ast.AST]:
        module = self.modules[symbol[0]]
        return module.bindings[module.tree].get(symbol[1], [])

    def definition(self, node: ast.AST) -> ast.AST | None:
        """The node that first binds what `name`, `module.name` or `Base[...]` stands for."""
        symbol = self.symbol(node.value if isinstance(node, ast.Subscript) else node)
        return next(iter(self.bindings(symbol)), None) if symbol else None

    def built_in(self, node: ast.AST) -> str:
        """The name of the built-in that an expression is, or ""."""
        if not isinstance(node, ast.Name):
            return ""
        module = self.module_of[node]
        return node.id if module.scope_of(node) is module.tree and node.id not in module.bindings[module.tree] else ""

    def ancestry(self, node: ast.ClassDef) -> Iterator[ast.ClassDef]:
        """A class, and then the firmware's classes that it inherits from."""
        yield node
        for base in node.bases:
            if isinstance(found := self.definition(base), ast.ClassDef) and found is not node:
                yield from self.ancestry(found)

    def member(self, node: ast.ClassDef, name: str) -> ast.AST | None:
        """What binds a method or an attribute in the body of a class, or of the nearest ancestor that has it."""
        found = (self.module_of[one].bindings[one].get(name) for one in self.ancestry(node))
        return next((bindings[-1] for bindings in found if bindings), None)

    def is_generic(self, node: ast.AST) -> bool:
        """Whether `name` or `module.name` is a class that is marked with `generic_base`."""
        found = None if isinstance(node, ast.Subscript) else self.definition(node)
        return isinstance(found, ast.ClassDef) and "generic_base" in map(word, found.decorator_list)
