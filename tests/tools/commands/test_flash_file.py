"""A flash file under two commands at once, and under Ctrl-C."""

import functools
import itertools
import os
import signal
import subprocess

import pytest
from browsers import BIN, Served
from helpers import ROOT, format_1_files, tapbank

import boards
from tapbank.host_sim.bench.chips.flash import Flash
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.storage import images
from tapbank.tools import cli

command = boards.command
BACKUP = ROOT / "tests/format-1/backup.json"


@pytest.fixture
def unit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "go.tap").write_text("choose settings sound off")
    (tmp_path / "unit").write_bytes(images.make(format_1_files()))
    return tmp_path / "unit"


def test_a_second_command_may_read_the_file_but_not_change_it(command, unit, tmp_path):
    (tmp_path / "link").symlink_to(unit)
    with Served("--flash", unit):
        before = unit.read_bytes()
        done = tapbank("restore", BACKUP, "--flash", "unit")
        assert (done.returncode, "unit: the file is in use" in done.stderr) == (2, True)
        for words in (["run", "go.tap"], ["sim"], ["web", "--no-open", "--port", 0]):
            with pytest.raises(UserError, match="link: the file is in use"):
                command(*words, "--flash", "link")
        assert "Saved 53 cards" in command("backup", "b.json", "--flash", unit)
        assert command("run", "go.tap", "--flash", "other") == "go.tap: ok\n"
        assert unit.read_bytes() == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["b.json", "go.tap", "link", "other", "unit"]


def started(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # Tests that are run in the background would hand on that SIGINT is ignored.
    default = functools.partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    return subprocess.Popen(
        [BIN / "tapbank", *arguments], bufsize=0, preexec_fn=default, start_new_session=True, **pipes
    )


def test_a_killed_command_leaves_no_lock_in_the_way(command, unit, tmp_path):
    with started("sim", "--flash", "new") as first:
        first.stdin.write(b"tap car\n")
        assert b"Car" in first.stdout.readline()
        with pytest.raises(UserError, match="in use"):
            command("run", "go.tap", "--flash", "new")
        first.kill()
    assert command("run", "go.tap", "--flash", "new") == "go.tap: ok\n"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["go.tap", "new", "unit"]


@pytest.mark.parametrize("runtime", ["cpython", "micropython"])
def test_ctrl_c_in_a_later_script_exits_130_and_writes_nothing(unit, tmp_path, runtime):
    (tmp_path / "long.tap").write_text("wait 3600s\n" * 1000)
    before = boards.files_under(tmp_path)
    with started("run", "--runtime", runtime, "--flash", unit, "--junit", "r.xml", "go.tap", "long.tap") as running:
        assert running.stdout.readline() == b"go.tap: ok\n"
        os.killpg(running.pid, signal.SIGINT)  # as a terminal does
        assert (running.communicate(timeout=120), running.returncode) == ((b"", b""), 130)
    assert boards.files_under(tmp_path) == before


@pytest.fixture
def ctrl_c_raises():
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, handler)


@pytest.mark.parametrize(
    "words",
    [["run", "go.tap"], ["restore", str(BACKUP)], ["backup", "b.json"], ["history", "--output", "h.csv"]],
    ids=lambda words: words[0],
)
@pytest.mark.parametrize("operation", ["read", "program"])
def test_ctrl_c_within_littlefs_exits_130_and_writes_nothing(unit, monkeypatch, ctrl_c_raises, words, operation):
    real, before = getattr(Flash, operation), boards.files_under(unit.parent)

    def exit_code(interrupt_at, calls):
        def interrupted(*values):
            if next(calls) == interrupt_at:
                signal.raise_signal(signal.SIGINT)
            return real(*values)

        monkeypatch.setattr(Flash, operation, interrupted)
        return cli.app([*words, "--flash", "unit"], standalone_mode=False)

    assert exit_code(-1, calls := itertools.count()) is None
    count = next(calls)
    assert bool(count) == (operation == "read" or words[0] in ("run", "restore"))
    for name in boards.files_under(unit.parent).keys() - before.keys():
        (unit.parent / name).unlink()
    unit.write_bytes(before["unit"])
    for at in range(0, count, count // 6 + 1):
        assert exit_code(at, itertools.count()) == 130, at
        assert boards.files_under(unit.parent) == before


def test_ctrl_c_while_python_shuts_down_leaves_the_exit_code_of_the_finished_run(unit):
    program = """
import os, signal
from tapbank.tools import launcher

class PressedAtTheEnd:
    def __del__(self, kill=os.kill, pid=os.getpid(), number=int(signal.SIGINT)):
        kill(pid, number)

late = PressedAtTheEnd()
signal.signal(signal.SIGINT, signal.default_int_handler)
launcher.main()
"""
    done = subprocess.run([BIN / "python", "-c", program, "run", "go.tap", "--flash", unit], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"go.tap: ok\n", b"")
