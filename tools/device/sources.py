"""Reads the firmware's sources for the build, and refuses whatever the build could not keep the meaning of."""

import ast
from collections.abc import Mapping
from typing import NamedTuple

from tapbank.host_sim import paths
from tapbank.tools.device import uses
from tapbank.tools.device.linker import allowed, imports
from tapbank.tools.device.linker.bundles import loaded_on_demand
from tapbank.tools.device.linker.modules import Module, at, refuse
from tapbank.tools.device.linker.program import Program
from tapbank.tools.device.linker.stripping import ONLY_MARKS

MAIN = "main.py"
MACHINE_CODE = "tapbank/fast.py"
PACKED = "tapbank/ui/packed.py"  # the build has it in place of `ui/lang`
_LANG = "tapbank/ui/lang/__init__.py"
# Imported by name from outside: by main.py, and by a host that looks at a running unit.
ENTRIES = {"tapbank.supervisor": "", "tapbank.app.snapshot": "tapbank.app.main_loop"}
# These stay as they are: main.py imports the next two, and `loops` chooses between two files at run time.
NOT_LINKED = (MAIN, "tapbank/__init__.py", "tapbank/quick_import.py", MACHINE_CODE, "tapbank/loops.py")


class Checked(NamedTuple):
    program: Program
    apart: list[Module]  # the files that are not linked
    outside: set[str]  # the attributes and keywords that those files use or define
    texts: list[ast.Constant]


def read() -> dict[str, str]:
    """The text of each source file, by its path in the firmware's folder."""
    found = {}
    for name, path in (paths.firmware_modules() | {MAIN: paths.MAIN}).items():
        data = path.read_bytes()
        try:
            found[name] = data.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            refuse([at(name, data.count(b"\n", 0, error.start) + 1, "MicroPython reads only UTF-8. Save the file so.")])
    return found


def module_name(path: str) -> str:
    return (_LANG if path == PACKED else path).removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def program_of(sources: Mapping[str, str]) -> Program:
    named = {module_name(path): path for path in sources if path != _LANG and module_name(path) not in ONLY_MARKS}
    return Program(Module(name, path, sources[path], named) for name, path in named.items())


def _attributes(module: Module) -> set[str]:
    used = {node.attr for node in module.nodes if isinstance(node, ast.Attribute)}
    used |= {node.arg for node in module.nodes if isinstance(node, ast.keyword) and node.arg}
    return used.union(*(names for scope, names in module.bindings.items() if isinstance(scope, ast.ClassDef)))


def checked(sources: Mapping[str, str], entries: Mapping[str, str] = ENTRIES) -> Checked:
    """Each stage counts on those before it, so the first that refuses anything ends the build."""
    program = program_of({path: source for path, source in sources.items() if path not in NOT_LINKED})
    apart = [Module(module_name(path), path, source) for path, source in sources.items() if path in NOT_LINKED]
    outside = {name for module in apart for name in _attributes(module)}
    refuse(why for module in program.modules.values() for why in allowed.of_syntax(module))
    refuse(why for module in apart for why in imports.of_unlinked(module, program, entries))
    refuse(imports.of_statements(program, [module.name for module in apart]))
    refuse(imports.of_cycles(program))
    refuse(imports.of_imported_names(program))
    refuse(allowed.of_names(program, outside))
    refuse(imports.of_effects(program, loaded_on_demand(program, entries)))
    return Checked(program, apart, outside, uses.checked_texts(program))
