"""What is said about a word that is not in the language."""

import pytest

import boards
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.script import parser
from tapbank.host_sim.terminal import playing

command = boards.command
GAME = "tap car\ntap boat\npress ok\n"


@pytest.mark.parametrize("word", ["help", "hello", "banana", "hotel", "exit", "x"])
def test_a_word_that_is_like_no_id_gets_no_suggestion(word):
    with pytest.raises(UserError, match=f"^s:1: '{word}' is not a menu entry; docs/developing/scripts.md lists"):
        parser.parse(f"choose {word}".encode(), "s")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("choose endgame", "did you mean 'end-game'"),
        ("choose setings", "did you mean 'settings'"),
        ("choose udno", "did you mean 'undo'"),
        ("press enter", "'enter' is not a button; give one of up, down, ok, back$"),
        ("tap thimble", "'thimble' is not a card; give one of car, helicopter, .*, deed, event, title-deed, tag$"),
        ("buy car", "'buy' is not a command; give one of tap, place"),
    ],
)
def test_only_a_near_word_is_suggested(line, message):
    with pytest.raises(UserError, match=message):
        parser.parse(line.encode(), "s")


@pytest.mark.parametrize(
    ("script", "hint"),
    [
        ("choose help", "the open menu has guided, own-dice, rules, "),
        (f"{GAME}screenshot a.png\nchoose help", "the open menu has go, location, jail, "),
        (f"{GAME}choose settings\nchoose brightness help", "the open menu has high, medium, low$"),
        ("expect playing\nchoose help", "docs/developing/scripts.md lists"),
        ("power off\nchoose help", "docs/developing/scripts.md lists"),
    ],
)
def test_run_lists_the_open_menu_and_changes_nothing(command, tmp_path, monkeypatch, script, hint):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "s").write_text(script)
    with pytest.raises(UserError, match=f"^s:{len(script.splitlines())}: 'help' is not a menu entry; {hint}"):
        command("run", "--flash", "unit", "s")
    assert [path.name for path in tmp_path.iterdir()] == ["s"]


def test_sim_lists_the_open_menu_and_presses_nothing(new_unit):
    one = new_unit(GAME)
    before = one.unit.ms
    assert "the open menu has go, location, " in playing.obey(one.player, "choose help")
    assert playing.obey(one.player, "choose settings sound help").endswith("the open menu has on, quiet, off")
    assert one.unit.ms == before
    one.run("choose settings flip")
    assert playing.obey(one.player, "choose help").endswith("the open menu has off, on")
