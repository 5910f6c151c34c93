"""`tapbank build`, and the package for mip."""

import ast
import io
import subprocess

import loopback
import pytest
from helpers import ROOT

import boards
from boards import files_under, firmware_for
from tapbank import VERSION
from tapbank.host_sim import paths
from tapbank.host_sim.bench.cpus import micropython
from tapbank.host_sim.errors import UserError
from tapbank.tools.dev import mip_package
from tapbank.tools.device import build
from tapbank.tools.device.linker import sharing
from tapbank.tools.device.linker.scopes import bound_in

command, web = boards.command, loopback.web


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def test_a_second_build_removes_its_own_stale_modules_and_nothing_else(command, tmp_path):
    out = tmp_path / "new" / "out"
    command("build", out, "--board", "pico-spi")
    assert files_under(out) == firmware_for("pico-spi") and "ssd1306.mpy" in files_under(out)
    theirs = dict.fromkeys(("notes.txt", "mine.mpy", "lib/x.mpy", "tapbank/mine.py", "data/cards.a"), b"mine")
    put(out, theirs | {"tapbank/gone/old.mpy": b"M", "own_edition.mpy": b"M"})
    assert "Removed the stale tapbank/gone/old.mpy" in command("build", out)
    assert files_under(out) == firmware_for() | theirs
    assert not (out / "tapbank/gone").exists()
    put(out, {"ssd1306.mpy": b"mine"})
    command("build", out)
    assert (out / "ssd1306.mpy").read_bytes() == b"mine"


@pytest.mark.parametrize("name", ["main.py", "board_profile.py", "ssd1306.mpy", "main.py/inside"])
def test_a_users_file_in_the_way_stops_the_build(command, tmp_path, name):
    put(tmp_path, {name: b"print('mine')"})
    with pytest.raises(UserError, match="is in the way. Nothing was written"):
        command("build", tmp_path, "--board", "pico-spi")
    assert files_under(tmp_path) == {name: b"print('mine')"}


def test_a_file_is_no_folder(command, tmp_path):
    put(tmp_path, {"file": b"mine"})
    for wrong, said in (("file", "is a file"), ("file/under", "cannot build there")):
        with pytest.raises(UserError, match=said):
            command("build", tmp_path / wrong)
    assert files_under(tmp_path) == {"file": b"mine"}


def test_mip_installs_a_build_as_it_is(command, web, tmp_path):
    put(tmp_path / "theirs", {"package.json": b"{}"})
    with pytest.raises(UserError, match="package.json is not from a build"):
        command("build", tmp_path / "theirs", "--mip")
    for board in ("pico", "pico-spi"):
        command("build", tmp_path / "served", "--mip", "--board", board)
    web.pages = {f"/{name}": data for name, data in files_under(tmp_path / "served").items()}
    code = f"import mip; mip.install('{web.url}/', index='{web.url}', target='pico')"
    subprocess.run([micropython.executable(), "-c", code], cwd=tmp_path, capture_output=True, timeout=60, check=True)
    assert files_under(tmp_path / "pico") == firmware_for("pico-spi")


def test_package_json_is_current():
    assert (ROOT / "package.json").read_text() == mip_package.text(), "run python -m tapbank.tools.dev.mip_package"


def test_mip_installs_a_firmware_that_imports(web, tmp_path):
    sources = {name: path.read_bytes() for name, path in paths.firmware_files().items()}
    web.pages = {f"/firmware/{name}": source for name, source in sources.items()}
    web.pages["/package.json"] = mip_package.text().encode()
    web.add_mip_package("ssd1306", driver := b"class SSD1306_SPI:\n    pass\n")

    def run(code):
        line = [micropython.executable(), "-X", "heapsize=8M", "-c", code]
        done = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, timeout=60, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.splitlines()[-1]

    assert run(f"import mip; mip.install('{web.url}/', index='{web.url}', target='lib', mpy=False)") == "Done"
    assert files_under(tmp_path / "lib") == sources | {"ssd1306.py": driver}
    modules = [
        name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in paths.firmware_modules()
    ]
    # The unix port has no pins. Importing needs only the names.
    code = f"""
import sys
sys.path[:] = ['lib', '.frozen']
class Machine: ADC = I2C = PWM = SPI = Pin = None
sys.modules['machine'] = Machine
for name in {modules!r}: __import__(name)
print(sys.modules['tapbank'].VERSION)
"""
    assert run(code) == VERSION


def test_no_module_of_a_game_has_more_names_than_a_crowded_heap_has_room_for():
    counts = {name: len(set(bound_in(ast.parse(source).body))) for name, source in build.linked().sources.items()}
    assert [name for name, count in counts.items() if count > 165] == [build.built_name("app_main_loop")]


def names_in(compiled):
    """The names in an .mpy file's table, apart from those that it gives by MicroPython's own number."""
    file = io.BytesIO(compiled[4:])

    def number():
        value = 0
        while (byte := file.read(1)[0]) & 128:
            value = (value | byte & 127) << 7
        return value | byte

    count, _objects = number(), number()
    sizes = (number() for _ in range(count))
    return {file.read(size // 2 + 1)[:-1].decode() for size in sizes if size % 2 == 0}


def test_all_the_firmwares_names_fit_before_the_pool_that_takes_one_large_block():
    """MicroPython's 621st name takes 4.5 KB in one piece, which a crowded heap lacks. An edition brings some too."""
    modules = {path: data for path, data in build.files({}).items() if path.endswith(".mpy")}
    names = set().union(*map(names_in, modules.values())) - set(sharing.BUILT_IN)
    assert 400 < len(names) <= 610
