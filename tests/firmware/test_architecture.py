"""The direction of imports."""

import ast

import pytest
from helpers import ROOT

from tapbank.host_sim import paths

PURE = {"board", "state", "payments", "rules", "effects", "turns"}
MODULES = {name.removesuffix(".py").replace("/", "."): path for name, path in paths.firmware_modules().items()}


def imports(path):
    """What it imports when it runs, with each imported name."""
    tree = ast.parse(path.read_bytes())
    for node in ast.walk(tree):
        if isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING":
            node.body = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def outside(module, *allowed):
    return [
        name for name in imports(MODULES[module]) if not f"{name}.".startswith(tuple(f"{part}." for part in allowed))
    ]


@pytest.mark.parametrize("name", sorted(PURE))
def test_the_banking_rules_are_pure(name):
    assert (
        outside(f"tapbank.banking.{name}", "struct", "tapbank.cards", *(f"tapbank.banking.{pure}" for pure in PURE))
        == []
    )


@pytest.mark.parametrize(
    ("room", "allowed"),
    [
        ("store", ["os", "struct", "binascii", "tapbank.cards", "tapbank.loops"]),
        (
            "drivers",
            ["machine", "micropython", "ssd1306", "tapbank.cards", "tapbank.clock", "tapbank.events", "tapbank.loops"],
        ),
        (
            "ui",
            ["sys", "os", "binascii", "framebuf", "tapbank.cards", "tapbank.clock", "tapbank.events", "tapbank.loops"],
        ),
    ],
)
def test_a_lower_room_knows_nothing_of_those_above(room, allowed):
    modules = [module for module in MODULES if module.startswith(f"tapbank.{room}.")]
    assert len(modules) > 5
    assert [name for module in modules for name in outside(module, f"tapbank.{room}", *allowed)] == []


def test_only_drivers_know_the_machine_and_no_game_knows_another():
    for module, path in MODULES.items():
        for name in imports(path):
            assert not name.startswith(("tapbank.host_sim", "tapbank.tools", "bench"))
            assert not name.startswith("machine") or module.startswith("tapbank.drivers.")
            assert not name.startswith("tapbank.bridge") or module.startswith("tapbank.bridge.")
            assert not (name.startswith("tapbank.banking") and module.startswith("tapbank.bridge."))


def test_the_simulator_does_not_need_the_tools():
    assert [
        name for path in (ROOT / "host_sim").rglob("*.py") for name in imports(path) if name.startswith("tapbank.tools")
    ] == []
