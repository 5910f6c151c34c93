"""The script language and the commands that simulate."""

import os
import pty
import select
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import ROOT, START, tapbank
from PIL import Image

from tapbank import VERSION
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.script import parser
from tapbank.host_sim.script.runner import Failed

GAME = START.replace("; ", "\n").encode() + b"\n"


def run(script, *options):
    return tapbank("run", *options, "-", stdin=script)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("tpa car", "did you mean 'tap'"),
        ("tap cra", "did you mean 'car'"),
        ("tap event boomtown", "did you mean 'boom-town'"),
        ("choose settings langauge no", "did you mean 'language'"),
        ("expect csah car 1", "did you mean 'cash'"),
        ("press okay", "did you mean 'ok'"),
        ("roll 4 idlo", "did you mean 'idol'"),
        ("tap deed 29", "from 1 to 28"),
        ("tap deed ２", "from 1 to 28"),
        ("tap", "is missing"),
        ("tap car boat", "one word too many"),
        ("tap tag 0102", "4, 7 or 10 bytes"),
        ("pick tag 01020304", "is not a card"),
        ("wait 10", "like 10s"),
        ("wait -1s", "like 10s"),
        ("wait 3601s", "limit is an hour"),
        ("hold ok 3600001ms", "limit is an hour"),
        ('expect screen "open', "quote is not closed"),
        ('expect screen ""', "empty"),
        ("expect cash car " + "9" * 1500, "whole number"),
        ("screenshot notes.txt", "ends in .png"),
        ("x" * 3000, "too long"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(line, message):
    with pytest.raises(UserError, match=f"^my.tap:2: .*{message}"):
        parser.parse(f"tap car\n{line}\n".encode(), "my.tap")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_case_spaces_comments_and_encodings_make_no_difference(encoding, newline):
    messy = newline.join(['# a "comment', "", "  TAP\tDeed  01 # é", 'Expect SCREEN "a # b"', "wait 1.5 S"])
    lines = parser.parse(messy.encode(encoding), "")
    assert [(line.number, line.values) for line in lines] == [(3, (8,)), (4, ("a # b",)), (5, (1500,))]


@pytest.mark.parametrize(
    "line",
    ["cash car 1", "cash cat 1500", "wealth car 1", "deed 1 unowned", "deed 1 car 2", "deed 1 boat 1",
     "jailed car", "owes car 1",
     "lobby", "winner car", "refused", 'screen "Mayfair"', "turn car", "at car 0", "at car plank 1"],
)  # fmt: skip
def test_each_expect_can_fail(new_unit, line):
    with pytest.raises(Failed, match="expected .*, found"):
        new_unit(f"{START}; tap deed 1; tap car; expect {line}")


@pytest.mark.parametrize("dark", ["power off", "fault oled absent"])
def test_text_that_the_panel_does_not_show_is_not_on_the_screen(new_unit, dark):
    with pytest.raises(Failed):
        new_unit(f'{START}; {dark}; expect screen "Car"')


def test_a_failed_expect_exits_1_with_the_line_and_the_screen(tmp_path):
    done = run(GAME + b"expect cash car 1\n", "--junit", tmp_path / "r.xml")
    assert done.returncode == 1
    assert all(part in done.stdout for part in ("<stdin>:5", "expected cash car 1, found 1500", "Car M1,500", "⣿"))
    assert "found 1500" in ElementTree.parse(tmp_path / "r.xml").find(".//failure").get("message")


def test_nothing_runs_if_any_script_has_a_bad_line(tmp_path):
    (tmp_path / "a.tap").write_text(f"screenshot {tmp_path / 'a.png'}")
    done = tapbank("run", "--junit", tmp_path / "r.xml", tmp_path / "a.tap", "-", stdin=b"tpa car")
    assert (done.returncode, (tmp_path / "a.png").exists()) == (2, False)
    assert ElementTree.parse(tmp_path / "r.xml").getroot().get("errors") == "1"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"\x89PNG\r\n\0\0", "binary"),
        (b"tap\0car", "binary"),
        (b"#" * 5_000_001, "5 MB"),
        (b"tap car\n" + bytes(100), "binary"),
    ],
    ids=["missing", "png", "nul", "large", "zeroed"],
)
def test_a_file_that_is_no_script_exits_2(tmp_path, content, cause):
    if content:
        (tmp_path / "x.tap").write_bytes(content)
    done = tapbank("run", tmp_path / "x.tap")
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_flash_keeps_the_unit_between_runs_and_runtimes(tmp_path):
    flash = ("--flash", tmp_path / "unit.img")
    assert (
        run(b"tap car\ntap helicopter\npress back\ntap car\ntap helicopter\npress ok", "--blank", *flash).returncode
        == 0
    )
    assert run(b"choose go\ntap car\ntap deed 1\nexpect refused", "--runtime", "micropython", *flash).returncode == 0
    assert run(b"expect cash car 1700", *flash).returncode == 0


@pytest.mark.parametrize(
    "content", [b"my notes", bytes(352 * 4096), b"\xff" * 352 * 4096], ids=["text", "zeros", "erased"]
)
def test_flash_never_overwrites_another_file(tmp_path, content):
    (tmp_path / "file").write_bytes(content)
    done = run(GAME, "--flash", tmp_path / "file")
    assert (done.returncode, "not a flash image" in done.stderr, (tmp_path / "file").read_bytes()) == (2, True, content)


def test_screenshot_writes_the_pixels(tmp_path):
    run(f'screenshot "{tmp_path}/My Screen.png"'.encode())
    with Image.open(tmp_path / "My Screen.png") as picture:
        assert picture.size == (128, 64)
        assert all(picture.getpixel((x, 11)) for x in range(128))
    assert "<stdin>:1: " in run(f"screenshot {tmp_path}/no/a.png".encode()).stderr


def test_completion():
    assert parser.next_words("fault reader") == ["absent", "hang"]
    assert {"tap", "expect"} <= set(parser.next_words(""))
    assert {"3", "idol"} <= set(parser.next_words("roll 4"))
    assert parser.next_words("tpa") == parser.next_words("tap car") == []


@pytest.mark.parametrize("game", ["banking", "bridge"])
@pytest.mark.slow
def test_the_demo_plays_to_a_winner_and_a_seed_repeats_it(game):
    first, second = (tapbank("demo", "--game", game, "--seed", 3, "--players", 2).stdout for _ in range(2))
    assert first == second
    assert first.endswith(" wins\n")
    assert len(first.splitlines()) > 20


def test_help_and_version():
    assert tapbank("--version").stdout == f"tapbank {VERSION}\n"
    assert all(command in tapbank("--help").stdout for command in ("demo", "sim", "run", "web", "flash", "backup"))


def test_sim_takes_commands_from_a_pipe():
    done = tapbank("sim", stdin=GAME + b"tpa\ntap deed 1\n")
    assert "did you mean 'tap'" in done.stdout
    assert "Old Kent Road" in done.stdout.splitlines()[-1]


def in_terminal(arguments, dialogue):
    """Types each text once the one before it has shown."""
    ours, theirs = pty.openpty()
    command = [Path(sys.executable).with_name("tapbank"), *arguments]
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment, cwd=ROOT) as process:
        try:
            for awaited, typed in dialogue:
                shown = b""
                while awaited.encode() not in shown:
                    assert select.select([ours], [], [], 120)[0], shown
                    shown += os.read(ours, 65536)
                os.write(ours, typed.encode())
            while process.poll() is None:
                if select.select([ours], [], [], 0.1)[0]:
                    os.read(ours, 65536)
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
    return process.returncode


def test_sim_in_a_terminal_takes_keys_and_typed_commands(tmp_path):
    typed = "tap car\rtap boat\r\r\x1b[Btap car\rquit\r"
    assert in_terminal(["sim", "--flash", tmp_path / "f"], [("Tab completes", typed)]) == 0
    assert run(b"expect cash car 1700", "--flash", tmp_path / "f").returncode == 0


def test_the_demo_shows_the_oled_in_a_terminal():
    assert in_terminal(["demo", "--seed", "3", "--players", "2", "--speed", "1000"], [("╭──", ""), ("wins", "")]) == 0
