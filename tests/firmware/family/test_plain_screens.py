"""Screens that could be misread say what has happened, and what comes next."""

import pytest
from helpers import START

AGAINST_A_COMPUTER = "tap car; choose computer hard; press ok; roll 2 3; press ok"
CLASSIC = f"choose classic; {START}"
IN_DEBT = (
    "choose rules starting-cash 500 done; tap car; tap boat; press ok; tap deed 22; tap car; tap deed 21; tap boat"
)


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (f"{AGAINST_A_COMPUTER}; wait 4s", "Back: pass"),
        (f"choose rules tap-bids done; {AGAINST_A_COMPUTER}; wait 4s", "Back: pass"),
        (f"{AGAINST_A_COMPUTER}; press ok", "You lead"),
        (f"{AGAINST_A_COMPUTER}; press ok; press back", "Auction cancelled"),
        (f"{START}; tap deed 1; press ok; press ok; press back", "Auction cancelled"),
        (f"{CLASSIC}; tap deed 1; press ok; press ok; wait 11s; press back", "Auction cancelled"),
        (f"choose guided; {START}; roll 1 1; tap event boom-town; tap deed 4; press ok; press back", "cancelled"),
        ("choose computer easy; tap cat", "A computer has Cat"),
        (f"{AGAINST_A_COMPUTER}; press back; choose join; tap cat", "A computer has Cat"),
        (f"{START}; tap dog", "Choose Join"),
        (f"{CLASSIC}; choose pay; tap jet; amount 2000; press ok; tap jet", "Undo or Rewind"),
        (f"{START}; tap deed 1; wait 11s; tap car", "The deed closed"),
        (f"{CLASSIC}; tap deed 1; wait 11s; tap car", "The deed closed"),
        (f"choose own-dice; {START}; tap deed 3; wait 11s; tap car", "The deed closed"),
        (f"{START}; press down; wait 31s; tap car", "The menu closed"),
        (f"{START}; tap deed 1; wait 200s; tap car", "wealth"),
        (f"{START}; tap deed 1; wait 11s; tap car; tap boat", "wealth"),
        (f"choose guided; {START}; roll 2 3; tap deed 3; expect refused", "Now your bank card"),
        (f"choose guided; {START}; roll 2 3; hold back 1s", "cannot be undone"),
        (f"{START}; tap event boom-town", "the deed you move to"),
        ('name car "Åse"; name jet "åse"; choose names jet done', "same name"),
        (f"{IN_DEBT}; tap deed 21; tap car; tap deed 22", "Bank's change M"),
        (f"{CLASSIC}; tap deed 22; tap car; choose pay; tap car; amount 1150; tap deed 22", "Raised M200"),
    ],
)
def test_the_screen_says(new_unit, script, words):
    assert words in new_unit(script).screen.replace("\n", " ")


def test_with_own_dice_a_person_never_rolls(new_unit):
    one = new_unit(f"choose own-dice; {START}")
    for line in ("roll 3 3", "tap car", "roll 1 2", "tap car", "roll 2 4", "tap boat", "choose history", "press down"):
        assert "roll" not in one.run(line).screen.lower()


def test_earlier_games_mark_the_computers(new_unit):
    earlier = "press ok; choose new-game; press ok; choose earlier"
    people, with_one = (
        new_unit(f"choose guided; tap car; {seat}; {earlier}") for seat in ("tap cat", "choose computer hard")
    )
    assert people.screen == with_one.screen and people.unit.pixels() != with_one.unit.pixels()


def test_the_levels_list_those_who_have_joined_and_a_script_reaches_the_others(new_unit):
    one = new_unit("choose bridge hold-on; tap jet; tap car; choose levels")
    assert one.view.menu == ["jet", "car", "absent"]
    assert list(one.run("choose boat expert; tap boat; press ok").game.levels) == [2, 2, 3]


@pytest.mark.parametrize("entry", ["cash", "deed; tap deed 1"])
def test_a_bankrupt_player_gets_nothing_by_a_correction(new_unit, entry):
    one = new_unit("choose rules starting-cash 500 auction 3 done; tap car; tap boat; press ok; tap deed 1")
    one.run(
        "press ok;" * 27 + f"wait 4s; tap car; expect bankrupt car; choose correct {entry}; tap car; expect refused"
    )
    assert "Undo or Rewind" in one.screen.replace("\n", " ")


def test_a_correction_does_not_announce_a_complete_group(new_unit):
    one = new_unit(f"{START}; tap deed 1; tap car; tap deed 2; tap car; choose correct deed; tap deed 2; press ok")
    assert "complete" not in one.receipts[-1]["receipt"]


@pytest.mark.parametrize("language", ["en", "no"])
@pytest.mark.parametrize("question", ["new-game", "end-game", "leave; tap car", "cards forget-all", "undo"])
def test_no_page_of_large_text_has_only_the_last_of_the_hint(new_unit, language, question):
    one = new_unit(f"choose settings language {language} settings text large; {START}; press down; tap car")
    one.run(f"choose {question}")
    for _ in range(15):
        assert not one.run("wait 1s").screen.startswith(("Back", "Tilbake"))


def test_in_large_text_the_end_of_an_auction_starts_at_its_first_page(new_unit):
    one = new_unit(f"choose settings text large; {START}; tap deed 1; press ok; press ok; wait 10s")
    assert all("Winner" in one.run("wait 1s").screen for _ in range(3))


def test_a_text_that_leaves_the_screen_between_two_inputs_is_caught(new_unit, no_text_leaves_the_screen):
    one = new_unit(START)
    one.probe("unit.ui.screen.hint = 'far too wide ' * 4; unit.ui.changed = True")
    one.player.wait(500)
    assert no_text_leaves_the_screen.pop().startswith("far too wide")
