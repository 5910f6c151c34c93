"""Each program in `programs.txt` prints the same from its sources and from its build, or is refused at its line."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tapbank.host_sim import paths
from tapbank.host_sim.bench.cpus import micropython
from tapbank.host_sim.errors import UserError
from tapbank.tools import cli
from tapbank.tools.device import build, sources

_PLATFORM = ("__init__", "loader", "marks", "typed", "ui/__init__", "ui/text", "ui/packed", "ui/lang/__init__")
PLATFORM = {path: text for path, text in sources.read().items() if path[len("tapbank/") : -len(".py")] in _PLATFORM}
PLATFORM["tapbank/fast.py"] = ""
PLATFORM["tapbank/lib.py"] = """
LIMIT = 3
LOW = -2
items = [1]
count = 0
def own(): return "lib"
def bump():
    global count
    count += 1
"""
ENTRIES = {"tapbank.start": ""}


def programs():
    _, *parts = re.split(r"^== (.*)\n", Path(__file__).with_name("programs.txt").read_text("utf-8"), flags=re.MULTILINE)
    for title, text in zip(parts[::2], parts[1::2], strict=True):
        files = re.split(r"^-- (.*)\n", "-- start\n" + text, flags=re.MULTILINE)[1:]
        named = zip(files[::2], files[1::2], strict=True)
        yield pytest.param({f"tapbank/{name}.py": source for name, source in named}, id=title)


def printed(folder, files):
    for name, data in (files | {"board_profile.py": b"PIEZO = 15"}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    command = [micropython.executable(), "-c", "import tapbank.start"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60, check=False)
    assert done.returncode == 0 and done.stdout, done.stdout + done.stderr
    return done.stdout


def built(given):
    made = build.translated(given, ENTRIES).sources
    return build.compile_translated({path: text for path, text in made.items() if "fast_bytecode" not in path}, given)


@pytest.mark.parametrize("program", list(programs()))
def test_a_program_means_the_same_or_is_refused(program, tmp_path):
    given = PLATFORM | program
    numbered = ((path, *line) for path, text in program.items() for line in enumerate(text.splitlines(), 1))
    if wrong := {f"firmware/{path}:{number}" for path, number, line in numbered if line.endswith("# refused")}:
        with pytest.raises(UserError) as refusal:
            built(given)
        assert {line.partition(": ")[0] for line in str(refusal.value).splitlines()[:-1]} == wrong
    else:
        language = {"tapbank/ui/lang/no.txt": paths.firmware_files()["tapbank/ui/lang/no.txt"].read_bytes()}
        as_written = printed(tmp_path / "sources", language | {path: text.encode() for path, text in given.items()})
        assert printed(tmp_path / "build", built(given)) == as_written


@pytest.mark.parametrize("own", ["{0.cash} kr", "en => to", "x" * 200])
def test_a_translation_that_the_build_cannot_keep_is_refused(own, tmp_path, monkeypatch):
    (file := tmp_path / "no.txt").write_text(f"English => Norsk\n[platform]\nCar => {own}\n")
    monkeypatch.setattr(paths, "firmware_files", lambda: {"tapbank/ui/lang/no.txt": file})
    with pytest.raises(UserError, match="firmware/tapbank/ui/lang/no.txt:3: "):
        built(PLATFORM | {"tapbank/start.py": ""})


def test_the_firmware_itself_is_not_refused():
    assert "tapbank/supervisor.mpy" in build.files({})


@pytest.mark.parametrize("words", [["build", "out"], ["run", "--built", "empty.tap"]])
def test_a_command_names_the_file_and_the_line_and_exits_with_2(words, tmp_path, monkeypatch, capsys):
    edited = Path(shutil.copy(paths.PACKAGE / "cards.py", tmp_path))
    lines = [*edited.read_text().splitlines(), "from . import inputs"]
    edited.write_text("\n".join(lines))
    (tmp_path / "empty.tap").write_text("wait 1s\n")
    modules = paths.firmware_modules() | {"tapbank/cards.py": edited}
    monkeypatch.setattr(paths, "firmware_modules", lambda: modules)
    for cached in ("_firmware", "_translated_firmware"):
        monkeypatch.setattr(build, cached, getattr(build, cached).__wrapped__)
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="2"), cli.plain_errors():
        cli.app(words, standalone_mode=False)
    assert f"firmware/tapbank/cards.py:{len(lines)}: a relative import" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
