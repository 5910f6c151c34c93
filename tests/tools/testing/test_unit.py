"""`SimulatedUnit`, as a user's tests use it."""

import csv
import gc
import io

import pytest
from helpers import ROOT, tapbank
from PIL import Image

from tapbank.host_sim import SimulatedUnit


@pytest.mark.parametrize("runtime", ["cpython", "micropython", "built"])
def test_a_game_is_played_and_read(runtime):
    with SimulatedUnit(runtime) as unit:
        assert (unit.players, unit.winners, unit.turn, unit.receipts) == ([], [], None, [])
        unit.start("boat", "car").tap("deed 16", "car").pick("deed 16", "boat")
        assert (unit.cash("boat"), unit.wealth("car"), unit.owner(16), unit.level(16)) == (1300, 1700, "car", 2)
        assert (unit.players, unit.turn, unit.owner(1), unit.level(1)) == (["boat", "car"], None, None, 0)
        unit.hold("back", 1).press("ok").choose("correct", "cash").tap("boat").amount(1499).choose("end-game").press(
            "ok"
        )
        assert unit.winners == ["car"]
        assert [row["kind"] for row in unit.receipts][:2] == ["start", "buy"]


def test_the_other_games_are_read_too(tapbank_unit):
    unit = tapbank_unit.name("car", "Å; #1").choose("classic").start("car", "jet").tap("deed 23", "jet")
    assert (unit.owner(23), unit.cash("jet"), unit.turn, unit.receipts[-1]["deed"]) == ("jet", 1300, None, "23")
    unit.choose("new-game").press("ok").choose("bridge").start("car", "boat").roll(1, "jewel").wait(20)
    assert (unit.players, unit.turn) == (["car", "boat"], "boat") and "Å; #1" in unit.choose("last-turn").screen


def test_a_card_that_was_just_placed_has_been_read(tapbank_unit):
    unit = tapbank_unit.start("car", "boat").tap("deed 1")
    assert unit.place("car").receipts[-1]["kind"] == "buy"
    assert "Boat" in unit.lift("car").wait(0.5).place("boat").screen


def test_the_screen_is_text_and_a_picture(tapbank_unit):
    unit = tapbank_unit
    assert repr(unit) == unit.screen and "Who is playing?" in unit.screen
    assert unit.picture().size == (128, 64) and unit.picture().getbbox()
    assert Image.open(io.BytesIO(unit._repr_png_())).format == "PNG"
    assert (unit.power_off().screen, unit.picture().getbbox(), unit.players, unit.turn) == ("", None, [], None)
    assert "No card reader" in unit.fault("reader absent").power_on().screen


def test_a_seed_is_a_scripts_seed():
    def rolls(unit):
        return unit.choose("guided").start("car", "boat").press(*["ok"] * 3).receipts

    assert rolls(SimulatedUnit(seed=7)) == rolls(SimulatedUnit().run("seed 7")) != rolls(SimulatedUnit())


@pytest.mark.parametrize(
    ("cards", "card", "shown"),
    [
        ("all", "cat", "Cat joins"),
        ("boxed", "cat", "Unknown card"),
        ("boxed", "jet", "Jet joins"),
        ("none", "jet", "2 of 49"),
    ],
)
def test_a_unit_knows_the_cards_that_it_is_given(cards, card, shown):
    assert shown in SimulatedUnit(cards=cards).tap(card).screen


def test_a_board_and_an_edition_are_taken():
    with SimulatedUnit(board="pico-spi-sh1106", edition=ROOT / "tests/data/editions/ukrainian.csv") as unit:
        assert "Ярославів" in unit.start("car", "boat").tap("deed 8").screen


def test_a_flash_file_is_kept_locked_and_shared_with_the_commands(tmp_path):
    path = tmp_path / "unit.flash"
    with SimulatedUnit(flash=path) as unit:
        rows = unit.start("car", "boat").tap("deed 1", "car").receipts
        assert list(csv.DictReader(io.StringIO(tapbank("history", "--flash", path).stdout))) == rows
        with pytest.raises(ValueError, match="in use"):
            SimulatedUnit(flash=path)
    with pytest.raises(ValueError, match="closed"):
        unit.power_on()
    assert SimulatedUnit(flash=str(path), cards="none").tap("deed 2", "boat").cash("car") == 1440
    gc.collect()
    assert SimulatedUnit(flash=path).owner(2) == "boat"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"runtime": "micropyton"}, "did you mean 'micropython'"),
        ({"cards": "box"}, "did you mean 'boxed'"),
        ({"board": "pico-x"}, "pico-w"),
        ({"seed": -1}, "a seed must be"),
        ({"edition": "no-such.csv"}, "no-such.csv"),
        ({"flash": ROOT / "README.md"}, "not a flash image"),
    ],
)
def test_a_wrong_argument_is_named(arguments, said):
    with pytest.raises(ValueError, match=said):
        SimulatedUnit(**arguments)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda unit: unit.tap("deed 1", "cra"), "did you mean 'car'"),
        (lambda unit: unit.tap("deed 1; tap car"), "a deed's number"),
        (lambda unit: unit.tap("car # no"), "too many"),
        (lambda unit: unit.tap(), "is missing"),
        (lambda unit: unit.start("car", "deed 1"), "not a bank card"),
        (lambda unit: unit.press("down", "okk"), "did you mean 'ok'"),
        (lambda unit: unit.choose("go", "standngs"), "did you mean 'standings'"),
        (lambda unit: unit.wait(-1), "not a time"),
        (lambda unit: unit.wait("10s"), "seconds"),
        (lambda unit: unit.hold("ok", 4000), "limit is an hour"),
        (lambda unit: unit.name("car", 'a"b'), "cannot have"),
        (lambda unit: unit.fault("flash ful"), "did you mean 'full'"),
        (lambda unit: unit.run("tap deed 1\n# a; b\npres ok"), "script:3: .*did you mean 'press'"),
        (lambda unit: unit.cash("baot"), "did you mean 'boat'"),
        (lambda unit: unit.owner(0), "from 1 to 28"),
    ],
)
def test_a_wrong_word_plays_nothing(tapbank_unit, call, said):
    before = tapbank_unit.start("car", "boat").screen
    with pytest.raises(ValueError, match=said):
        call(tapbank_unit)
    assert tapbank_unit.screen == before


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda unit: unit.run("expect cash car 1"), "expected cash car 1, found 1500"),
        (lambda unit: unit.amount(5), "ask for an amount"),
        (lambda unit: unit.cash("jet"), "jet in the game"),
        (lambda unit: unit.level(23), "no such deed"),
    ],
)
def test_what_cannot_be_fails_with_the_screen(tapbank_unit, call, said):
    with pytest.raises(AssertionError, match=f"(?s){said}.*Car"):
        call(tapbank_unit.start("car", "boat"))


def test_a_crash_fails_the_test(new_unit):
    one = new_unit()
    one.probe("loop.ui.receive = None")
    with pytest.raises(AssertionError, match="no crash"):
        one.press("ok")


def test_a_flash_file_has_all_that_was_read_wherever_the_folder_goes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with SimulatedUnit(flash="own.flash") as unit:
        monkeypatch.chdir(tmp_path.parent)
        assert unit.start("car", "boat").tap("deed 16").place("car").cash("car") == 1240
    with SimulatedUnit(flash=tmp_path / "own.flash") as unit:
        assert unit.cash("car") == 1240


@pytest.mark.parametrize(
    ("before", "joining"),
    [("", "car"), ("", "car boat cat"), ("power off", "car boat"), ("tap car; tap boat; press ok", "car boat")],
)
def test_start_fails_unless_that_game_starts(before, joining):
    with SimulatedUnit(cards="boxed") as unit, pytest.raises(AssertionError, match="expected"):
        unit.run(before).start(*joining.split())


def test_a_value_of_the_wrong_type_and_a_closed_unit_are_refused():
    with SimulatedUnit() as unit:
        for slip in (lambda: SimulatedUnit(cards=None), lambda: unit.wait(None), lambda: unit.name("car", None)):
            with pytest.raises(ValueError, match="not None"):
                slip()
    with pytest.raises(ValueError, match="closed"):
        assert not unit.winners
