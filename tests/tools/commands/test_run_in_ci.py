"""`tapbank run` as a CI service uses it: folders, the report, annotations, and any encoding."""

import re
from xml.etree import ElementTree

import pytest
from helpers import ROOT, tapbank

import boards
from tapbank.host_sim.errors import UserError
from tapbank.tools import cli

command = boards.command


@pytest.fixture
def put(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")

    return write


def test_a_folder_runs_its_scripts_in_order_and_the_report_gets_its_folder(command, put):
    learned, blank = "tap car\nexpect screen Car\ntap boat\npress ok\nexpect playing", 'expect screen "Learn card"'
    put({"s/b.TAP": learned, "s/a/new.blank.tap": blank, "s/c.tap": learned, "last": learned})
    put({"s/notes.txt": "x", "s/._b.tap": "x", "s/.venv/x.tap": "x"})
    names = ["s/a/new.blank.tap", "s/b.TAP", "s/c.tap", "last"]
    assert command("run", "--junit", "out/deep/r.xml", "s", "last") == "".join(f"{name}: ok\n" for name in names)
    assert [case.get("name") for case in ElementTree.parse("out/deep/r.xml").iter("testcase")] == names


def test_a_folder_with_no_script_does_not_pass(command, put):
    put({"s/notes.txt": "x"})
    with pytest.raises(UserError, match="s: there is no .tap script"):
        command("run", "--junit", "r.xml", "s")
    assert ElementTree.parse("r.xml").getroot().get("errors") == "1"


def test_scripts_share_a_flash_file_and_one_that_stops_keeps_what_came_before(command, put):
    put({"1.tap": "tap car\ntap boat\npress ok", "2.tap": "choose go\ntap car\nscreenshot no/x.png"})
    with pytest.raises(UserError, match="2.tap:3: no/x.png: cannot write"):
        command("run", "--flash", "unit", ".")
    put({"3.tap": "expect cash car 1700"})
    assert command("run", "--flash", "unit", "3.tap") == "3.tap: ok\n"


def test_under_github_actions_a_failure_is_an_annotation_on_its_line(put, tmp_path, monkeypatch, capsys):
    put({"in/a,b.tap": '\nexpect screen "5%"', "in/bad.tap": "tap car\n\ntpa car"})
    monkeypatch.chdir("in")

    def annotations():
        return re.findall("^::.*", capsys.readouterr().out, re.MULTILINE)

    assert (cli.app(["run", "a,b.tap"], standalone_mode=False), annotations()) == (1, [])
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    assert cli.app(["run", "a,b.tap"], standalone_mode=False) == 1
    (found,) = annotations()
    assert found.startswith('::error file=in/a%2Cb.tap,line=2,title=tapbank::expect screen "5%25": expected "5%25" on')
    for script, expected in {
        "bad.tap": "::error file=in/bad.tap,line=3,title=tapbank::'tpa' is not a command; did you mean 'tap'?",
        "none": "::error title=tapbank::none: cannot read the script: No such file or directory",
    }.items():
        with pytest.raises(UserError):
            cli.app(["run", script], standalone_mode=False)
        assert annotations() == [expected]


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_failure_is_reported_in_any_encoding(put, encoding):
    put({"zażółć.tap": "tap car\ntap boat\npress ok\nexpect cash car 1"})
    done = tapbank("run", "--junit", "r.xml", "zażółć.tap", encoded_as=encoding)
    assert done.returncode == 1
    assert all(part in done.stdout for part in ("\\u0107.tap:4", "found 1500", "Car M1,500", "+---", "#"))
    assert "⣿" in ElementTree.parse("r.xml").find(".//failure").text


def test_sim_and_demo_take_any_encoding():
    typed = "\ufefftap car\nexpect screen “Car”\n".encode() + b"tap b\xe5t\nchoose settings language no"
    done = tapbank("sim", stdin=typed, encoded_as="ascii")
    first, second, third, _ = done.stdout.splitlines()
    assert (done.returncode, "Car" in first, second, "is not a card" in third) == (0, True, first, True)
    assert tapbank("demo", "--seed", 3, "--players", 2, encoded_as="ascii").stdout.endswith(" wins\n")


def test_the_recipe_in_the_manual_runs(put, command):
    (line,) = re.findall(r"run: tapbank (run .*)", (ROOT / "docs/developing/scripts.md").read_text(encoding="utf-8"))
    put({"scenarios/mine.tap": "expect lobby"})
    assert command(*line.split()) == "scenarios/mine.tap: ok\n"
    assert ElementTree.parse("reports/tapbank.xml").getroot().get("tests") == "1"


def test_boxed_gives_a_unit_with_the_49_cards(tmp_path):
    (tmp_path / "real.Boxed.tap").write_text("tap jet\nexpect accepted\ntap cat\nexpect refused")
    assert tapbank("run", tmp_path).returncode == 0
    assert tapbank("run", "--boxed", tmp_path / "real.Boxed.tap").returncode == 0
    assert "Unknown card" in tapbank("sim", "--boxed", stdin=b"tap cat\n").stdout
    for command in (["run", tmp_path], ["sim"], ["web"]):
        done = tapbank(*command, "--boxed", "--blank")
        assert (done.returncode, "leave out one" in done.stderr) == (2, True)
