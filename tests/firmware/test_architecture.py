"""Who may import what, and how large a class may be. Each check is also shown a source that breaks it."""

import ast
import graphlib
import subprocess
import sys

import pytest
from helpers import ROOT

from tapbank.app import games
from tapbank.host_sim import paths

GAMES = [game.id for game in games.GAMES]
# What a rule may use besides its own game's rules: no clock, chance, screen or flash.
FOR_RULES = ["tapbank.cards", "tapbank.computers", "tapbank.inputs", "tapbank.typed", "tapbank.ui.sounds"]
FOR_RULES += ["tapbank.marks", "tapbank.money.rules"]
FOR_VIEWS = [*FOR_RULES, "tapbank.ui", "tapbank.money.views", "tapbank.money.box"]
PURE_PARTS_OF_MODES = ["tapbank.banking.guided.rules", "tapbank.banking.guided.questions"]
PURE_PARTS_OF_MODES += [f"tapbank.banking.computers.{part}" for part in ("easy", "hard", "moves")]
# From the bottom up. A folder imports only from those before it.
LAYERS = ["drivers", "store", "ui", "engine", "setup", "money", *GAMES, "app", "supervisor"]
DEEPEST_CHAIN, MOST_ATTRIBUTES = 4, 22
# This state has all of an ordinary game's attributes, and the turn's too. It may not grow.
LARGER = {"tapbank.banking.guided.rules.GuidedGame": 28}


def sources(files, prefix=""):
    return {
        (prefix + name).removesuffix(".py").removesuffix("/__init__").replace("/", "."): path.read_text(
            encoding="utf-8"
        )
        for name, path in files.items()
    }


def under(*folders):
    found = (path for folder in folders for path in (ROOT / folder).rglob("*.py"))
    return sources({path.relative_to(ROOT).as_posix(): path for path in found}, "tapbank/")


FIRMWARE, HOST = sources(paths.firmware_modules()), under("host_sim", "tools")


def within(name, *packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def imports(modules, module, for_types=True):
    """The modules that it imports, anywhere in its text."""
    tree = ast.parse(modules[module])
    for node in ast.walk(tree):
        if not for_types and isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING":
            node.body = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in modules or name in FIRMWARE else node.module for name in names)


def cycles(modules):
    try:
        graphlib.TopologicalSorter({module: set(imports(modules, module)) for module in modules}).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return []


def loading_outside_the_loader(modules):
    found = []
    for module, source in modules.items():
        tree = ast.parse(source)
        functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
        if any(isinstance(node, ast.Import | ast.ImportFrom) for one in functions for node in ast.walk(one)):
            found.append(module)
        if ("__import__" in source or "sys.modules" in source) and not within(
            module, "tapbank.loader", "tapbank.quick_import"
        ):
            found.append(module)
    return found


def impure_rules(modules):
    found = []
    for game in GAMES:
        pure = [f"tapbank.{game}.rules", *(part for part in PURE_PARTS_OF_MODES if within(part, f"tapbank.{game}"))]
        for module in (name for name in modules if within(name, *pure, *FOR_RULES)):
            allowed = ["struct", *FOR_RULES, *pure * within(module, *pure)]
            found += [(module, name) for name in imports(modules, module, False) if not within(name, *allowed)]
            for node in ast.walk(ast.parse(modules[module])):
                uses = isinstance(node, ast.Name) and node.id in ("open", "print", "input", "exec", "eval")
                if uses or isinstance(node, ast.Global | ast.Yield | ast.YieldFrom):
                    found.append((module, ast.unparse(node)))
    return found


def games_imported_from_outside(modules):
    """Editions and labels are tools for the banking game's box, and the rest of these measure one game."""
    tools = ["tapbank.tools.edition", "tapbank.tools.labels", "tapbank.tools.dev", "tapbank.tools.bridge_odds"]
    found = []
    for game in GAMES:
        own = (f"tapbank.{game}", f"tapbank.host_sim.games.{game}")
        outside = (module for module in modules if not within(module, *own, *tools))
        found += [(module, name) for module in outside for name in imports(modules, module) if within(name, *own)]
    return found


def imports_from_above(modules):
    def layer(name):
        return max((at for at, folder in enumerate(LAYERS) if within(name, f"tapbank.{folder}")), default=-1)

    found = []
    for module in modules:
        for name in imports(modules, module):
            of_the_host = within(name, "tapbank.host_sim", "tapbank.tools", "bench")
            if layer(name) > layer(module) or of_the_host or (name == "machine" and layer(module) != 0):
                found.append((module, name))
    return found


def parts_of_a_game_out_of_order(modules):
    """Views stand on rules, dialogues on both, and a mode on all three."""
    found = []
    for game in (*GAMES, "money"):
        rules, views, dialogues, manifest, box = (
            f"tapbank.{game}.{part}" for part in ("rules", "views", "dialogues", "manifest", "box")
        )
        for module in (name for name in modules if within(name, rules, views, dialogues)):
            for name in imports(modules, module, False):
                known = within(name, rules, views, dialogues, manifest, box, f"tapbank.{game}.editions")
                if within(name, f"tapbank.{game}") and not known:
                    found.append((module, name))
                if within(module, views) and not within(name, rules, views, manifest, box, *FOR_VIEWS):
                    found.append((module, name))
    return found


def setup_imported_by_the_engine(modules):
    """A `Feature` names its module in a string, so this looks at the whole text too."""
    engine = (module for module in modules if within(module, "tapbank.engine"))
    return [one for one in engine if "tapbank.setup" in " ".join([*imports(modules, one), modules[one]])]


def chains_of_classes(modules):
    """Each class by its full name, as a list of itself and its bases in the firmware."""
    classes, bases = {}, {}
    for module, source in modules.items():
        nodes, imported = list(ast.walk(ast.parse(source))), {}
        for node in (node for node in nodes if isinstance(node, ast.ImportFrom)):
            imported |= {alias.asname or alias.name: f"{node.module}.{alias.name}" for alias in node.names}
        for node in (node for node in nodes if isinstance(node, ast.ClassDef)):
            name = f"{module}.{node.name}"
            first, dot, rest = "".join(map(ast.unparse, node.bases[:1])).partition("[")[0].partition(".")
            classes[name], bases[name] = node, imported.get(first, f"{module}.{first}") + dot + rest

    def chain(name):
        return [classes[name], *chain(bases[name])] if name in classes else []

    return {name: chain(name) for name in classes}


def deep_chains_of_classes(modules):
    return [name for name, chain in chains_of_classes(modules).items() if len(chain) > DEEPEST_CHAIN]


def data_attributes(one):
    """What a class declares or assigns in its body, and what its methods assign to `self`."""
    fields = (statement for statement in one.body if isinstance(statement, ast.Assign | ast.AnnAssign))
    for node in (node for field in fields for node in ast.walk(field)):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
    for node in ast.walk(one):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) and ast.unparse(node.value) == "self":
            yield node.attr


def crowded_classes(modules):
    counts = {
        name: len({attribute for one in chain for attribute in data_attributes(one)})
        for name, chain in chains_of_classes(modules).items()
    }
    return [(name, count) for name, count in counts.items() if count > LARGER.get(name, MOST_ATTRIBUTES)]


BREAKS = [
    (cycles, "tapbank.store.head", "from tapbank.store import journal"),
    (cycles, "tapbank.ui.session", "if TYPE_CHECKING:\n    from tapbank.ui.picker import pick"),
    (loading_outside_the_loader, "tapbank.bridge.program", "def late():\n    from tapbank.ui import dice"),
    (loading_outside_the_loader, "tapbank.app.flow", "__import__('tapbank.ui.dice')"),
    (impure_rules, "tapbank.bridge.rules.shake", "import random"),
    (impure_rules, "tapbank.banking.rules.actions", "from tapbank.ui.text import tr"),
    (impure_rules, "tapbank.banking.guided.rules", "open('/data/x')"),
    (games_imported_from_outside, "tapbank.ui.picker", "from tapbank.banking.rules import cards"),
    (games_imported_from_outside, "tapbank.bridge.program", "import tapbank.banking.box"),
    (imports_from_above, "tapbank.store.pair", "from tapbank.ui import text"),
    (imports_from_above, "tapbank.engine.unit", "import machine"),
    (parts_of_a_game_out_of_order, "tapbank.banking.dialogues.menu", "from tapbank.banking.guided import rules"),
    (parts_of_a_game_out_of_order, "tapbank.bridge.views.screens", "from tapbank.store import journal"),
    (setup_imported_by_the_engine, "tapbank.engine.unit", "from tapbank import setup"),
    (setup_imported_by_the_engine, "tapbank.engine.unit", "Feature('tapbank.setup.wins', 'run')"),
    (deep_chains_of_classes, "tapbank.banking.guided.turns", "class A(views.GuidedReceipt): ...\nclass B(A[T]): ..."),
    (
        crowded_classes,
        "tapbank.cards",
        "class A:\n def f(self): " + " = ".join(f"self.a{n}" for n in range(23)) + " = 0",
    ),
    (crowded_classes, "tapbank.banking.program", "class A(Game): a = b = c = d = e = f = g = h = 0"),
]


@pytest.mark.parametrize("check", dict.fromkeys(check for check, _, _ in BREAKS), ids=lambda check: check.__name__)
def test_the_firmware_has_no(check):
    assert check(FIRMWARE) == []


@pytest.mark.parametrize(("check", "module", "line"), BREAKS)
@pytest.mark.slow
def test_a_break_is_caught(check, module, line):
    assert check(FIRMWARE | {module: f"{FIRMWARE[module]}\n{line}\n"})


@pytest.mark.parametrize("check", [cycles, games_imported_from_outside], ids=lambda check: check.__name__)
def test_the_host_has_no(check):
    assert check(HOST) == []


def test_the_simulator_does_not_need_the_tools():
    """The package itself only hands out `SimulatedUnit`, when it is asked for."""
    simulator = (module for module in HOST if module.startswith("tapbank.host_sim."))
    assert [name for module in simulator for name in imports(HOST, module) if within(name, "tapbank.tools")] == []


def test_every_folder_with_a_manifest_is_registered_and_no_two_games_share_a_number():
    assert sorted(GAMES) == sorted(path.parent.name for path in paths.PACKAGE.glob("*/manifest.py"))
    for listed in (games.BOX.numbers(), list(map(games.BOX.script_name, games.BOX.numbers()))):
        assert len(set(listed)) == len(listed)


def test_imports_nest_no_deeper_than_the_stack_of_a_pico_that_runs_the_sources():
    def deepest(module, loaded):
        if module not in FIRMWARE or module in loaded:
            return []
        loaded.add(module)
        manifests = [f"tapbank.{game}.manifest" for game in GAMES] * (module == "tapbank.app.games")
        needed = [*imports(FIRMWARE, module, False), *manifests]
        return [module, *max((deepest(name, loaded) for name in needed), key=len, default=[])]

    loaded = set()
    chains = [deepest(module, loaded) for module in ("tapbank.supervisor", "tapbank.app.main_loop")]
    for game in games.GAMES:
        with_game = set(loaded)
        chains += [deepest(feature.module, with_game) for feature in (game.play, game.program)]
    assert len(chains[1]) > 2 and [chain for chain in chains if len(chain) > 7] == []


def test_a_script_starts_without_the_slow_libraries():
    code = "import sys, tapbank.host_sim.script.parser; print(*{'fpdf', 'openpyxl', 'aiohttp'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []


def test_only_the_drivers_know_the_readers_chip():
    def knowing(modules):
        return [
            module
            for module in modules
            if not within(module, "tapbank.drivers")
            and (
                {"tapbank.drivers.mfrc522", "tapbank.drivers.iso14443"} & set(imports(modules, module))
                or any(getattr(node, "attr", "") == "chip" for node in ast.walk(ast.parse(modules[module])))
            )
        ]

    assert knowing(FIRMWARE) == []
    for line in ("unit.parts.reader.chip.reset()", "from tapbank.drivers import mfrc522"):
        assert knowing({"tapbank.setup.self_test": line}) == ["tapbank.setup.self_test"]
