"""No command replaces a file of another kind, an input or a read-only file, and a bad path is named with its cause."""

import os
import shlex
import shutil
import stat
import subprocess
import sys

import pytest
import stock_images
from browsers import BIN
from helpers import ROOT, format_1_files, tapbank

import boards
from boards import files_under
from tapbank.host_sim import outputs
from tapbank.host_sim.errors import UserError, write_whole
from tapbank.host_sim.storage import images
from tapbank.tools.edition import model

command = boards.command

BACKUP = (ROOT / "tests/format-1/backup.json").read_bytes()
KINDS = {
    "flash": images.make(format_1_files()),
    "script": b"# tapbank backup comes next\ntap car\n",
    "backup": BACKUP,
    "report": b'<?xml version="1.0"?>\n<!-- old -->\n<testsuites/>',
    "picture": b"\x89PNG\r\n\x1a\n\0\0",
    "pdf": b"%PDF-1.3\n",
    "uf2": stock_images.image(version="v1.26.0"),
    "history": '"number";"kind";"player";"payer";"payee"\r\n'.encode("utf-16"),
    "edition": model.published("no").as_csv(),
}
# Each writes to {}: the command, its file's ending, and the kinds that it may replace.
WRITERS = {
    "junit": ("run --junit {} a.tap", ".xml", ["report"]),
    "run": ("run --flash {} go.tap", ".img", ["flash"]),
    "restore": ("restore b.json --flash {}", ".img", ["flash"]),
    "screenshot": ("run shot.tap", ".png", ["picture"]),
    "backup": ("backup {} --flash unit", ".json", ["backup"]),
    "history": ("history --output {} --flash unit", ".csv", ["history"]),
    "labels": ("labels {}", ".pdf", ["pdf"]),
    "uf2": ("uf2 {} --micropython stock", ".uf2", ["uf2"]),
    "template": ("edition template {} --force", ".csv", ["edition", "script"]),  # any text may be CSV
}
READERS = [
    "run {}",
    "sim --flash {}",
    "web --no-open --port 0 --flash {}",
    "backup new.json --flash {}",
    "history --flash {}",
    "restore {} --flash unit",
    "edition check {}",
    "labels new.pdf --edition {}",
    "uf2 --micropython {}",
    "build {}",
    "doctor --port none --board {}",
    *(
        f"{start} {option} {{}}"
        for start in ("run a.tap", "sim", "web --no-open --port 0", "build out", "uf2", "flash --port none")
        for option in ("--board", "--edition")
    ),
]


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"a.tap": b"expect lobby", "go.tap": b"choose settings sound off", "b.json": BACKUP}
    for name, data in (files | {"unit": KINDS["flash"], "stock": stock_images.image()}).items():
        (tmp_path / name).write_bytes(data)
    return tmp_path


def arguments(line, name, home):
    (home / "shot.tap").write_text(f"screenshot {name}")
    return shlex.split(line.format(name))


@pytest.mark.parametrize("writer", WRITERS)
def test_only_a_writable_file_of_the_same_kind_is_replaced(command, home, writer):
    line, ending, replaceable = WRITERS[writer]
    words, target = arguments(line, f"target{ending}", home), home / f"target{ending}"
    for kind in sorted(KINDS.keys() - replaceable):
        target.write_bytes(KINDS[kind])
        with pytest.raises(UserError, match=f"{target.name}: .*not a.*left as it is"):
            command(*words)
        assert target.read_bytes() == KINDS[kind], kind
    target.write_bytes(old := KINDS[replaceable[0]])
    target.chmod(0o444)
    with pytest.raises(UserError, match=f"{target.name}: the file is read-only"):
        command(*words)
    assert target.read_bytes() == old
    target.chmod(0o600)
    command(*words)
    assert target.read_bytes() != old and stat.S_IMODE(target.stat().st_mode) == 0o600
    command(*words)  # its own output is of its kind


@pytest.mark.parametrize(
    "line",
    [
        "run --junit a.tap go.tap",
        "run --junit empty.tap go.tap",
        "run --flash empty.tap go.tap",
        "run --junit empty empty",
        "run --flash empty empty",
        "run --flash unit --junit unit go.tap",
        "run --flash unit --junit link go.tap",
        "run --flash new --junit ./new go.tap",
        "run --flash family.pdf --junit family.pdf --edition family.pdf go.tap",
        "labels family.pdf --edition family.pdf",
        "uf2 family.pdf --edition family.pdf --micropython stock",
        "uf2 twin --micropython stock",
        "edition template a.tap --force",
        "backup link --flash unit",
    ],
)
def test_no_output_replaces_another_of_the_commands_files(command, home, line):
    for name, data in {"empty": b"", "empty.tap": b"", "family.pdf": KINDS["edition"]}.items():
        (home / name).write_bytes(data)
    (home / "link").symlink_to("unit")
    os.link(home / "stock", home / "twin")
    before = files_under(home)
    with pytest.raises(UserError, match="Name another file"):
        command(*line.split())
    assert files_under(home) == before


def test_a_forgotten_report_name_exits_2_before_anything_runs(home):
    done = tapbank("run", "--junit", "a.tap", "go.tap")
    assert (done.returncode, done.stdout, (home / "a.tap").read_bytes()) == (2, "", b"expect lobby")
    assert "a.tap: exists and is not a JUnit report" in done.stderr


def test_a_screenshot_does_not_take_the_name_of_a_new_flash_file(command, home):
    with pytest.raises(UserError, match="shot.tap:1: new.png: this command uses that file"):
        command(*arguments("run shot.tap --flash {}", "new.png", home))
    assert images.read(home / "new.png")


def test_a_read_only_flash_file_can_be_looked_at(command, home):
    command("run", "--flash", "new", "a.tap")
    (home / "new").chmod(0o444)
    assert command("run", "--flash", "new", "a.tap") == "a.tap: ok\n"


def test_standard_output_is_added_to_even_when_it_is_a_file(home):
    (home / "log").write_text("earlier\n")
    with (home / "log").open("ab") as log:
        subprocess.run([BIN / "tapbank", "run", "--junit", "/dev/stdout", "a.tap"], stdout=log, check=True)
    assert (home / "log").read_text().startswith("earlier\na.tap: ok\n<?xml")


@pytest.mark.slow
def test_a_uf2_on_standard_output_has_no_message_in_it(command, home):
    command("uf2", "named.uf2", "--micropython", "stock")
    with (home / "redirected.uf2").open("wb") as file:
        subprocess.run([BIN / "tapbank", "uf2", "/dev/stdout", "--micropython", "stock"], stdout=file, check=True)
    assert (home / "redirected.uf2").read_bytes() == (home / "named.uf2").read_bytes()


@pytest.mark.parametrize("stream", ["/dev/stdout", "/dev/stderr", "/dev/fd/1"])
def test_a_later_message_does_not_land_on_what_was_written_to_a_stream(command, home, stream):
    command("backup", "named.json", "--flash", "unit")
    with (home / "log").open("wb") as log:
        subprocess.run([BIN / "tapbank", "backup", stream, "--flash", "unit"], stdout=log, stderr=log, check=True)
    assert (home / "log").read_bytes().startswith((home / "named.json").read_bytes() + b"Saved")


@pytest.mark.parametrize("name", ["board_profile.mpy", "own_edition.mpy", "main.py"])
def test_a_build_touches_nothing_if_one_of_its_files_is_read_only(command, home, name):
    (home / "out").mkdir()
    (home / "out/main.py").write_text("import board_profile, tapbank")
    if name.endswith(".mpy"):
        (home / "out" / name).write_bytes(b"M\x06")
    (home / "out" / name).chmod(0o444)
    before = files_under(home)
    with pytest.raises(UserError, match=f"{name}: the file is read-only"):
        command("build", "out")
    assert files_under(home) == before


def test_a_build_spares_a_file_that_only_has_a_modules_name(command, home):
    command("build", "out")
    (home / "out/own_edition.mpy").write_bytes(b"My notes")
    command("build", "out")
    (home / "out/board_profile.mpy").write_bytes(b"My notes")
    with pytest.raises(UserError, match="not a compiled module"):
        command("build", "out")
    assert list(files_under(home / "out").values()).count(b"My notes") == 2


def test_a_draft_lies_beside_its_file_and_does_not_outlast_a_failure(tmp_path, monkeypatch):
    """On Windows a file takes its rights from the folder in which it was made."""
    seen = []

    def fail(_descriptor):
        seen.extend(tmp_path.iterdir())
        assert all(path.is_file() for path in seen)
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(UserError, match="No space left"):
        write_whole(tmp_path / "new", b"data")
    assert len(seen) == 1 and not list(tmp_path.iterdir())


def test_a_workbook_is_a_spreadsheet():
    assert outputs.SPREADSHEET.recognises(model.published().as_workbook())


def every_path_argument():
    return [*((line, ".x") for line in READERS), *((line, ending) for line, ending, _ in WRITERS.values())]


@pytest.mark.parametrize(
    ("stem", "cause"),
    [("n" * 300, "too long"), ("loop", "symbolic links"), ("loop.x/in", "symbolic links"), ("a.tap/in", "Not a dir")],
    ids=["long", "loop", "through a loop", "through a file"],
)
def test_a_bad_path_is_named_with_its_cause(command, home, stem, cause):
    for ending in {ending for _, ending in every_path_argument()}:
        (home / f"loop{ending}").symlink_to(f"loop{ending}")
    for line, ending in every_path_argument():
        with pytest.raises(UserError, match=f"{stem}{ending}: .*{cause}"):
            command(*arguments(line, stem + ending, home))


EACH_COMMAND = """
import sys
from tapbank.tools import cli
for line in sys.argv[1:]:
    sys.argv[1:] = line.split()
    try:
        cli.main()
    except SystemExit as end:
        print(end.code)
"""


@pytest.mark.slow
def test_a_folder_that_may_not_be_entered_is_named(home):
    as_a_user = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    if as_a_user and (not shutil.which("setpriv") or subprocess.run([*as_a_user, "true"]).returncode):
        pytest.skip("root may enter any folder, and cannot give that up here")
    (home / "shot.tap").write_text("screenshot shut/in.png")
    (home / "shut").mkdir(0)
    lines = [*(line.format(f"shut/in{ending}") for line, ending in every_path_argument()), "run ."]
    done = subprocess.run([*as_a_user, sys.executable, "-c", EACH_COMMAND, *lines], capture_output=True, text=True)
    (home / "shut").rmdir()
    assert done.stdout.split() == ["2"] * len(lines), done.stderr
    assert ["shut" in line and "Permission denied" in line for line in done.stderr.splitlines()] == [True] * len(lines)
