"""Backups, the history's CSV, and the stored format that every later version must open."""

import csv
import io
import json

import cuts
import pytest
from helpers import ROOT, START, as_newer, backup_of, format_1_files, stored_files, tapbank

import boards
from tapbank.banking.rules.board import PRICES
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.storage import backups, images
from tapbank.host_sim.storage.data import MemoryFiles
from tapbank.money.rules import common
from tapbank.store import frames

command, unix_board = boards.command, boards.unix_board
FIXTURE = ROOT / "tests" / "format-1"
BACKUP = (FIXTURE / "backup.json").read_bytes()
BACKUP_2 = (ROOT / "tests" / "format-2" / "backup.json").read_bytes()


@pytest.mark.parametrize("source", ["files", "backup"])
@pytest.mark.parametrize("version", range(1, frames.FORMAT + 1))
def test_each_format_opens_whole(new_unit, runtime, version, source):
    folder = ROOT / "tests" / f"format-{version}"
    restored = backups.load((folder / "backup.json").read_bytes(), "").by_full_path()
    image = images.make(stored_files(version) if source == "files" else restored)
    new_unit((folder / "opens.tap").read_text(encoding="utf-8"), image=image, runtime=runtime)


def test_format_2_keeps_what_no_script_can_expect(new_unit):
    now, then = backup_of(new_unit(image=images.make(stored_files(2)))), json.loads(BACKUP_2)
    assert [part for part in ("cards", "settings", "names", "wins") if now[part] != then[part]] == []
    for game, stored in then["games"].items():
        assert stored["now"].items() <= now["games"][game]["now"].items()
        assert [len(now["games"][game][part]) - len(stored[part]) for part in ("history", "earlier")] == [0, 0]


def test_a_backup_is_readable_and_a_restore_brings_back_everything(tmp_path):
    (tmp_path / "one").write_bytes(images.make(format_1_files()))
    assert tapbank("backup", tmp_path / "b.json", "--flash", tmp_path / "one").returncode == 0
    document = json.loads((tmp_path / "b.json").read_bytes())
    assert document["cards"]["jet"] == "11223344"
    assert document["games"]["banking"]["now"]["players"]["car"]["deeds and levels"]["1"] == 4
    assert "Car buys a deed M70" in document["games"]["banking"]["history"][1]["receipt"]
    assert tapbank("restore", tmp_path / "b.json", "--flash", tmp_path / "two").returncode == 0
    remembered = []
    for name in ("one", "two"):
        with cuts.started((tmp_path / name).read_bytes()) as unit:
            remembered.append(unit.probe("run", cuts.REMEMBERED))
    assert remembered[0] == remembered[1]


def test_backup_restore_and_history_over_mpremote(unix_board, tmp_path):
    unix_board.put({"data/history/banking-9-0": b"stale", "main.py": b"kept"})
    assert tapbank("restore", FIXTURE / "backup.json", "--port", unix_board.port).returncode == 0
    assert unix_board.files() == backups.load(BACKUP, "").by_full_path() | {"main.py": b"kept"}
    unix_board.plug_in_again()
    assert tapbank("backup", tmp_path / "b.json", "--port", unix_board.port).returncode == 0
    assert json.loads((tmp_path / "b.json").read_bytes())["cards"] == json.loads(BACKUP)["cards"]
    unix_board.plug_in_again()
    assert "Car buys a deed" in tapbank("history", "--port", unix_board.port).stdout


def edited(change, reseal=False):
    document = json.loads(BACKUP)
    change(document)
    if reseal:
        document["games checksum"] = backups.checksum(document["games"])
    return json.dumps(document).encode()


BAD = {
    "cut off": BACKUP[: len(BACKUP) // 2],
    "not JSON": b"\x89PNG\xff\xfe",
    "JSON, but not": b"[1, 2]",
    "5 MB": b" " * 5_000_001,
    "not a backup": b"[" * 100_000,
    "newer": edited(lambda d: d.update({"tapbank backup": frames.FORMAT + 1})),
    "'cards' is missing": edited(lambda d: d.pop("cards")),
    "no card 'deed 29'": edited(lambda d: d["cards"].update({"deed 29": "01020304"})),
    "same UID": edited(lambda d: d["cards"].update({"car": "11223344"})),
    "4, 7 or 10": edited(lambda d: d["cards"].update({"car": "112233"})),
    "sound cannot be": edited(lambda d: d["settings"].update({"sound": "loud"})),
    "language cannot be 'nb': it is one of en, no": edited(lambda d: d["settings"].update({"language": "nb"})),
    "'car' is named twice": BACKUP.replace(b'"cards": {', b'"cards": {"car": "01020304",'),
    "'settings' is named twice": BACKUP.replace(b'"cards": {', b'"settings": {}, "cards": {'),
    "changed since": edited(lambda d: d["games"]["banking"]["now"]["players"]["car"].update({"cash": 9999})),
    "no game can reach": edited(
        lambda d: d["games"]["banking"].update({"state": "ff" + d["games"]["banking"]["state"][2:]}), True
    ),
    "22 names": edited(lambda d: d["games"]["banking"].update({"setup": "00"}), True),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_backup_changes_nothing(tmp_path, cause):
    (tmp_path / "b.json").write_bytes(BAD[cause])
    (tmp_path / "unit").write_bytes(image := images.make(format_1_files()))
    done = tapbank("restore", tmp_path / "b.json", "--flash", tmp_path / "unit")
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
    assert (tmp_path / "unit").read_bytes() == image


@pytest.mark.parametrize("spare_blocks", [0, 6], ids=["its files", "its folders"])
def test_a_backup_that_does_not_fit_a_flash_file_changes_nothing(command, tmp_path, spare_blocks):
    (tmp_path / "unit").write_bytes(image := images.make({}, 3 + spare_blocks))
    with pytest.raises(UserError, match=r"does not fit in .*: at least \d+ KB are needed, and \d+ KB are free"):
        command("restore", ROOT / "tests" / "format-2" / "backup.json", "--flash", tmp_path / "unit")
    assert (tmp_path / "unit").read_bytes() == image


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le", "cp1252"])
def test_a_backup_that_an_editor_saved_again_is_the_same_and_may_be_replaced(command, tmp_path, encoding):
    text = json.dumps(json.loads(BACKUP), indent=2, sort_keys=True, ensure_ascii=False)
    assert not text.isascii()
    (tmp_path / "b.json").write_bytes(again := text.replace("\n", "\r\n").encode(encoding))
    one, other = (backups.dump(backups.Saved(backups.load(data, ""))) for data in (again, BACKUP))
    assert json.loads(one) == json.loads(other)
    (tmp_path / "unit").write_bytes(images.make(format_1_files()))
    command("backup", tmp_path / "b.json", "--flash", tmp_path / "unit")
    assert (tmp_path / "b.json").read_bytes().startswith(b'{\n "tapbank backup": %d' % frames.FORMAT)


def test_no_command_overwrites_a_file_of_another_kind(tmp_path):
    notes, unit = tmp_path / "notes", tmp_path / "unit"
    notes.write_text("mine")
    unit.write_bytes(images.make(format_1_files()))
    assert tapbank("restore", FIXTURE / "backup.json", "--flash", notes).returncode == 2
    assert tapbank("backup", notes, "--flash", unit).returncode == 2
    assert tapbank("history", "--output", notes, "--flash", unit).returncode == 2
    assert tapbank("backup", tmp_path / "b.json", "--flash", tmp_path / "none").returncode == 2
    assert (notes.read_text(), sorted(path.name for path in tmp_path.iterdir())) == ("mine", ["notes", "unit"])


def test_newer_data_is_neither_backed_up_nor_replaced():
    files = MemoryFiles.among(format_1_files())
    files.write("cards.a", as_newer(files.read("cards.a")))
    with pytest.raises(UserError, match="newer"):
        backups.Saved(files)


@pytest.mark.slow
def test_the_longest_history_fits_a_backup():
    from tapbank.banking.rules import actions, state
    from tapbank.store.journal import Journal

    files, game = MemoryFiles(), state.Game(range(8))
    journal = Journal(files, "banking")
    journal.value = journal.started(common.start(game).pack(), game.pack())
    game.cash = [10**8] * 8
    for turn in range(10_100):
        journal.value = journal.recorded(actions.land(game, 8, turn % 2).pack(), game.pack())
        journal.tidy()
    journal.write(journal.value)
    data = backups.dump(backups.Saved(files))
    assert len(data) < backups.LARGEST_BACKUP / 2
    assert backups.Saved(backups.load(data, "")).journals["banking"].head.count() == 10_101
    assert backups.dump(backups.Saved(backups.load(data, ""))) == data


def test_no_name_in_the_history_becomes_a_formula(new_unit, tmp_path):
    names = ("=1+1", "+A1", "-2", "@SUM(A1)", "a;=1+1", 'Øvre, "gate"', *"x" * 16)
    one = new_unit(START, modules={"own_edition": f"NAMES = {names}\nPRICES = {PRICES}"})
    one.run("".join(f"tap deed {deed}; tap car;" for deed in range(1, 7)) + "tap deed 1; tap boat")
    (tmp_path / "unit").write_bytes(one.unit.bench.flash.image)
    rows = list(csv.DictReader(io.StringIO(tapbank("history", "--flash", tmp_path / "unit").stdout)))
    assert [row["name"] for row in rows[1:7]] == ["'=1+1", "'+A1", "'-2", "'@SUM(A1)", "a;'=1+1", 'Øvre, "gate"']
    assert [rows[-1][key] for key in ("kind", "payer", "payee", "amount", "boat cash")] == [
        "rent",
        "boat",
        "car",
        "220",
        "1280",
    ]
