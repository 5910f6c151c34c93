"""Small programs give the same answers linked as they would apart."""

import ast
import io
import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

from tapbank.host_sim import profiles
from tapbank.host_sim.profiles import libraries
from tapbank.tools.device import build
from tapbank.tools.device.linker.linking import link
from tapbank.tools.device.linker.sharing import share_names
from tapbank.tools.device.linker.trees import unparsed

LOADER = "class Feature:\n def __init__(self, module, name): self.place = module, name"


def linked(**sources):
    trees = {f"tapbank.{name}": ast.parse(source) for name, source in sources.items()}
    return link(trees, {"tapbank.start": ""})


@pytest.fixture
def run(monkeypatch):
    def run(source, name):
        monkeypatch.setitem(sys.modules, name, module := ModuleType(name))
        monkeypatch.setattr(sys.modules["tapbank"], name.partition(".")[2], module, raising=False)
        exec(source, vars(module))
        return module

    return run


@pytest.mark.parametrize(
    ("start", "result"),
    [
        ("def own(): return 'start'\nresult = own(), one.own(), two.own()", ("start", "one", "two")),
        ("def f(own): return one.own() + own\nresult = f('!')", "one!"),
        ("def f():\n table = one.table\n return table\nresult = f()", [1]),
        ("result = [table for table in one.table], (lambda own: two.own())(0)", ([1], "two")),
        ("class A:\n one = one.table\n def own(self): return one.own()\nresult = A.one, A().own()", ([1], "one")),
        ("def f(table=one.table): return table\nresult = f()", [1]),
        ("result = min(2, 3), two.min", (2, "not the built-in")),
        ("result = one.LOW ** 2, -one.LOW, one.HIGH.bit_length()", (4, 2, 4)),
        ("one.count()\none.count()\nresult = one.counted", 2),
        ("result = two.TWICE, two.struct.calcsize('b'), one.struct.calcsize('h')", (2, 1, 2)),
        ("a, b = 1, 2\na, b = b, (a, one.LOW)\n(c,), *d = (3,), *b\nresult = a, b, c, d", (2, (1, -2), 3, [1, -2])),
        ("result = [own := 5, one.own()], own", ([5, "one"], 5)),
    ],
)
def test_each_name_keeps_its_meaning(run, start, result):
    one = "import struct\ndef own(): return 'one'\ntable = [1]\nLOW = const(-2)\nHIGH = 6 - LOW\ncounted = 0\n"
    one += "def count():\n global counted\n counted += 1"
    two = "import struct\ndef own(): return 'two'\nmin = 'not the built-in'\nTWICE = 1\nTWICE = 2"
    (source,) = linked(start=f"from tapbank import one, two\n{start}", one=one, two=two).values()
    assert run(source, "tapbank.start").result == result


def test_features_stay_apart_share_what_they_share_and_see_a_changed_name(run):
    start = "from tapbank import state\nfrom tapbank.loader import Feature\n"
    start += "A, B = Feature('tapbank.a', 'go'), Feature('tapbank.b', 'go')"
    feature = "from tapbank import shared, state\ndef go():\n state.change()\n return state.now, shared.text"
    state = "now = 'old'\ndef change():\n global now\n now = 'new'"
    sources = linked(start=start, loader=LOADER, state=state, a=feature, b=feature, shared="text = 'shared'", unused="")
    assert list(sources) == ["tapbank.start", "tapbank.shared", "tapbank.a", "tapbank.b"]
    modules = {name: run(source, name) for name, source in sources.items()}
    needed, name = modules["tapbank.start"].B.place
    assert (needed, getattr(modules["tapbank.b"], name)()) == ("tapbank.shared tapbank.b", ("new", "shared"))


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ("print(one)", "as a value"),
        ("one.name = 2", "one.name cannot be linked"),
        ("one.missing", "one.missing cannot be linked"),
        ("from tapbank.one import missing\nmissing()", "does not have"),
        ("globals()", "uses globals"),
        ("import tapbank.one", "only with `from`"),
    ],
)
def test_what_linking_would_change_is_refused(start, cause):
    with pytest.raises(ValueError, match=cause):
        linked(start=f"from tapbank import one\n{start}", one="name = ''")


def test_no_attribute_of_micropython_or_of_a_library_is_renamed():
    renamed = set(build.linked().attributes)
    stubs = "".join(path.read_text(encoding="utf-8") for path in Path(sys.prefix, "stubs").glob("*.pyi"))
    library = libraries.modules_for(profiles.load("pico-spi"))["ssd1306"]
    foreign = {*re.findall(r"def (\w+)", stubs + library), "rate"}
    foreign |= {name for kind in (str, bytearray, list, dict, set, int, OSError, StopIteration) for name in dir(kind)}
    foreign |= {*dir(io.BytesIO), "send", "throw", "poll", "ipoll", "register"}
    assert len(renamed) > 200 and "duty_u16" in foreign
    assert renamed & foreign <= {"title"}  # MicroPython's str has none


def test_no_two_functions_borrow_one_name():
    shared = build.linked()
    trees = [ast.parse(source) for source in shared.sources.values()]
    functions = {node.name for tree in trees for node in tree.body if isinstance(node, ast.FunctionDef)}
    classes = [node for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)]
    methods = {one.name for node in classes for one in node.body if isinstance(one, ast.FunctionDef)}
    assert len(shared.functions) > 500 and not functions & methods & set(shared.functions)


@pytest.mark.parametrize("line", ["a, b = b, a", "a, (b, c) = d, e = 1, (2, 3)", "(a,) = (b,)", "(a, *b) = (c, d)"])
def test_a_swap_is_written_without_brackets_and_means_the_same(line):
    written = unparsed(ast.parse(line))
    assert ast.dump(ast.parse(written)) == ast.dump(ast.parse(line))
    assert line.startswith("(") or written == line


def test_a_class_borrows_a_name_unless_a_crash_log_or_a_caller_needs_it(run):
    kinds = "class Trouble(Exception): pass\nclass Worse(Trouble): pass\nclass Plain: pass"
    start = "from tapbank.kinds import Plain, Worse\nclass Entry(Plain): pass\ndef found(): return Plain, Worse, Entry"
    shared = share_names({"tapbank.kinds": kinds, "tapbank.start": start}, ["tapbank.start"])
    _, module = (run(source, name) for name, source in shared.sources.items())
    plain, *kept = module.found()
    assert plain.__name__ != "Plain" and [kind.__name__ for kind in kept] == ["Worse", "Entry"]
