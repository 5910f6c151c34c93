"""The names that the real firmware borrows. `test_meaning.py` puts small programs through the whole build."""

import ast
import io
import re
import sys
from pathlib import Path

import pytest

from tapbank.host_sim import paths, profiles
from tapbank.host_sim.profiles import libraries
from tapbank.tools.dev import built_in_names
from tapbank.tools.device import build
from tapbank.tools.device.linker import sharing
from tapbank.tools.device.linker.trees import unparsed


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


def test_the_attributes_of_a_profile_and_of_the_library_are_all_listed():
    library = libraries.modules_for(profiles.load("pico-spi"))["ssd1306"]
    of_the_panel = library[: library.index("class SSD1306_I2C")] + library[library.index("class SSD1306_SPI") :]
    used = {*re.findall(r"(?:def |self\.)([a-z]\w*)", of_the_panel)}
    used |= {*re.findall(r"^([A-Z]+) =", (paths.BOARDS / "pico.py").read_text(encoding="utf-8"), re.MULTILINE)}
    assert len(used) > 20 and used - sharing.FOREIGN - set(sharing.BUILT_IN) == set()


@pytest.mark.emulator
def test_the_built_in_names_are_those_of_the_stock_images(stock_uf2, stock_w_uf2):
    made = built_in_names.text([stock_uf2, stock_w_uf2])
    assert made == built_in_names.FILE.read_text(encoding="ascii"), "run python -m tapbank.tools.dev.built_in_names"
