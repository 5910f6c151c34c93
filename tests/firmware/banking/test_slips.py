"""The relatives of the slips in scenarios/slips/, and what the screens say about them."""

import pytest
from helpers import START, commands_of

from tapbank.ui import sounds

GUIDED = "choose guided; tap car; tap boat; press ok"
OWNED = START + "; tap deed 22; tap car"
RENT = OWNED + "; tap deed 22; tap boat"


def last_tune(one, line):
    one.run("wait 1s").parts.tones.clear()
    return [pitch for _, pitch in one.run(f"{line}; wait 500ms").parts.tones if pitch]


@pytest.mark.parametrize("button", ["down", "up"])
def test_the_habit_for_go_pays_no_rent_and_the_page_returns_with_the_news(new_unit, button):
    one = new_unit(f'{OWNED}; tap deed 22; press {button}; expect screen "GO money"; tap boat; expect cash boat 1700')
    one.run('expect screen "22 Mayfair"; expect screen "Boat gets GO money M200"; tap boat; expect cash boat 1400')


@pytest.mark.parametrize(
    "script",
    [
        "tap deed 1; press down; press ok; expect deed 1 car 1",
        "tap deed 1; choose go; tap car; expect cash car 1700; tap car; expect deed 1 unowned",
        "tap event boom-town; tap deed 1; press down; tap car; expect deed 1 car 1; expect cash car 1440",
        "choose jail; tap car; tap deed 1; press down; tap car; expect refused; tap boat; expect deed 1 boat 1",
        "tap deed 1; press ok; press ok; wait 11s; press down; tap car; expect deed 1 car 1",
    ],
)
def test_where_the_list_is_not_for_go_money(new_unit, script):
    new_unit(f"{START}; {script}")


@pytest.mark.parametrize(("seconds", "cash"), [(9.8, 1200), (10.2, 1500)])
def test_a_deeds_ten_seconds_start_when_it_is_lifted(new_unit, seconds, cash):
    new_unit(f"{OWNED}; place deed 22; wait 40s; lift deed 22; wait {seconds}s; tap boat; expect cash boat {cash}")


def test_only_the_deed_itself_holds_its_page_open(new_unit):
    new_unit(f"{OWNED}; place jet; wait 1s; tap deed 22; wait 11s; tap boat; expect cash boat 1500")
    new_unit(f'{GUIDED}; place deed 5; wait 20s; expect screen "Just looking"')


@pytest.mark.parametrize("together", ["60ms", "500ms", "3s"])
@pytest.mark.parametrize("others", [["boat"], ["boat", "car"], ["deed 1"]])
def test_no_card_of_a_pile_counts_until_it_is_tapped_again(new_unit, together, others):
    one = new_unit(f"{OWNED}; tap deed 22; place jet;" + "".join(f"place {card};" for card in others))
    one.run(f"wait {together};" + "".join(f"lift {card}; wait 400ms;" for card in others) + "wait 1s")
    one.run("expect cash jet 1500; tap boat; expect cash boat 1200")
    one.run("tap deed 22; lift jet; wait 300ms; tap jet; expect cash jet 1100")


def test_a_pair_includes_the_drawer(new_unit):
    pair = "choose guided; tap car; tap boat; tap jet; press ok; roll 1 3; tap event wibble-wobble"
    new_unit(f"{pair}; tap boat; tap jet; expect refused; tap car; expect cash boat 1700; expect cash jet 1500")
    new_unit(f"{pair}; tap car; tap jet; expect cash car 1700; expect cash jet 1700")


def test_the_mover_can_buy_only_until_the_first_bid(new_unit):
    new_unit(f"{GUIDED}; roll 1 2; press ok; tap boat; expect refused; press ok; tap car; expect refused")
    new_unit(f"{GUIDED}; roll 1 3; tap event boom-town; tap deed 22; press ok; tap car; expect cash car 1100")


@pytest.mark.parametrize(
    "taps",
    ["tap deed 22; tap boat", "tap deed 1; tap jet", "press down; tap car", "tap event on-the-run"],
)
def test_the_same_taps_again_sound_different_and_say_so(new_unit, taps):
    one = new_unit(f"{OWNED}; {taps}")
    assert "again" not in one.screen
    *first, last = commands_of(taps)
    assert last_tune(one.run(";".join(first)), last) == [pitch for pitch in sounds.AGAIN[::2] if pitch]
    assert "again" in one.screen and ("Correct" if "event" in taps else "undo") in one.screen
    assert "again" not in one.run(f"press down; tap jet; {taps}").screen


@pytest.mark.parametrize(
    ("opening", "after"),
    [
        ("", "press ok; expect cash boat 1500"),
        ("press back", "press ok; expect cash boat 1500"),
        ("", "press ok; hold back 1s; press ok; expect deed 22 unowned"),
        ("", "tap deed 1; tap jet; expect deed 1 jet 1; expect cash boat 1200"),
        ("", "press down; tap jet; expect cash jet 1700; expect cash boat 1200"),
        ("", "press back; press ok; expect cash boat 1200"),
        ("", "tap tag 01020304; expect refused; press ok; expect cash boat 1200"),
        ("", "wait 61s; press ok; expect cash boat 1200"),
        ("tap deed 1", "press ok; expect cash boat 1200"),
        ("press down", "press ok; expect cash boat 1200"),
        ("choose end-game; press ok", "press ok; expect playing"),
    ],
)
def test_the_quick_undo(new_unit, opening, after):
    new_unit(f"{RENT}; {opening}; hold back 1s; {after}")


def test_the_quick_undo_works_on_what_is_shown_over_a_landing(new_unit):
    new_unit(
        f"{GUIDED}; roll 1 1; choose correct cash; tap car; amount 9; hold back 1s; press ok; expect cash car 1500"
    )
    one = new_unit(f"{GUIDED}; roll 2 5; tap car; tap deed 22; tap car" + "; hold back 1s; press ok" * 2)
    one.run("expect cash car 1500; expect at car 7")


def test_unsaved_guided_play_still_names_the_mover(new_unit):
    one = new_unit(f'{GUIDED}; roll 1 2; fault flash full; tap car; press ok; expect screen "NOT SAVED Level 1 · Boat"')
    one.run('press back; expect screen "NOT SAVED OK: Boat rolls"')


def test_other_holds_keep_their_meaning(new_unit):
    new_unit(f"{RENT}; hold back 700ms; press ok; hold back 5s; press ok; choose resume; expect cash boat 1200")
    new_unit("tap car; tap boat; hold back 2s; press ok; expect playing")
    new_unit(f"{GUIDED}; roll 1 2; hold back 1s; tap car; hold back 1s; press ok; expect deed 2 unowned; tap car")


DEBT = f"choose rules starting-cash 500 done; {OWNED};" + "".join(f"tap deed {n}; tap boat;" for n in (1, 3, 6, 9))


def test_an_undo_lists_every_house_and_deed_card(new_unit):
    one = new_unit(DEBT + "tap deed 22; tap boat; tap deed 1; tap deed 3; tap deed 6; hold back 1s")
    assert "Undo this?" in one.screen and max(text.ascent for text in one.view.texts) < 12
    listed = one.run("press ok").screen
    for row in ("Old Kent Road, brown: to Boat", "Islington: to Boat", "Pall Mall, pink: to Boat", "dark blue 1"):
        assert row in listed


def test_a_long_list_turns_its_pages_by_ok_or_where_ok_would_act_by_itself(new_unit):
    buy = DEBT + "tap deed 21; tap boat; tap deed 1; tap deed 3; tap deed 6; tap deed 9; choose undo; press ok"
    new_unit(buy + '; expect screen "1/3"; press ok; press ok; expect screen "3/3"; expect screen "Mayfair"')
    one = new_unit("choose guided; tap car; tap boat; press ok")
    for deed in range(1, 6):
        one.run(f"choose correct deed; tap deed {deed}; tap car; choose level-1")
    one.run("roll 1 3; tap event what-a-ride; tap deed 1; choose correct rewind; press ok")
    one.run('expect screen "1/2"; wait 4s; expect screen "2/2"; tap event on-the-run; expect turn boat')


def test_a_refusal_clears_wherever_it_is(new_unit):
    for opening, covered in (("", "Boat pays"), ("tap deed 1", "M60"), ("tap event pong", "Tap a deed")):
        one = new_unit(f"{RENT}; {opening}; tap duck; wait 2s")
        assert covered not in one.screen or one.view.refusing
        assert covered in one.run("wait 800ms").screen and not one.view.refusing


def test_a_bankruptcy_shows_what_the_bank_makes_up(new_unit):
    one = new_unit(f"{OWNED}; choose correct cash; tap boat; amount 70; tap deed 22; tap boat; expect cash car 1400")
    one.run("press ok;" * 4 + 'expect screen "Boat is bankrupt M70"; expect screen "The bank makes up M230"')


def test_the_pot_is_not_called_the_bank(new_unit):
    one = new_unit(f"choose rules pot done; {START}; choose jail; tap car; choose jail; tap car; choose pay")
    assert "Pot M100" in one.screen and "Bank" not in one.screen
    assert "Bank" not in one.run("choose parking; tap boat").screen


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("roll 6 6; tap car; roll 6 6; tap car; roll 6 5; tap car; roll 4 5; roll 1 1",
         ["Car", "move", "GO: +M200", "Roll again"]),
        ("roll 3 4; tap car; tap deed 22", ["Car: move here"]),
        ("roll 3 3; tap car; roll 6 6", ["Move to Free Parking", "Roll again", "Car"]),
        ("roll 1 2; tap car; roll 1 3; tap event pick-your-own; tap car", ["Car", "pay"]),
        ("roll 1 2; tap car; choose jail; tap car; roll 1 2", ["Boat", "M0", "in jail"]),
    ],
)  # fmt: skip
def test_guided_screens_name_the_mover_and_hide_nothing(new_unit, script, said):
    text = new_unit(f"{GUIDED}; {script}").screen
    assert [words for words in said if words not in text] == []


@pytest.mark.parametrize("trouble", ["fault reader absent; wait 2s", "fault flash full; press down; tap car; press ok"])
def test_trouble_does_not_hide_the_house(new_unit, trouble):
    one = new_unit(f"{OWNED}; {trouble}; pick deed 22")
    assert ("Tap" in one.screen) == ("flash" in trouble)
    one.run('pick boat; expect screen "Mayfair, dark blue"; expect screen "House to level 2"')
    assert "No reader" in one.screen or "NOT SAVED" in one.screen


def test_time_running_out_leaves_a_new_receipt_on_the_screen(new_unit):
    one = new_unit(f"choose rules time-limit 15 done; {OWNED}")
    one.probe("unit.seconds += 890")
    one.run(
        'place deed 22; wait 20s; tap boat; expect ended; expect screen "Boat pays Car"; expect screen "Time is up"'
    )
    assert one.run("press ok").screen.count("Time is up") == 1 and "wins" in one.screen
    one.run("press ok;" * 4 + 'expect screen "Boat pays Car"; choose history')
    assert one.screen.count("Time is up") == 1


def test_no_title_is_printed_twice(new_unit):
    assert new_unit(f"{GUIDED}; roll 3 4; press ok").screen.count("Car stays") == 1
    assert new_unit(f"{START}; choose end-game; press ok; choose history").screen.count("is ended") == 1


def test_back_in_a_list_of_values_returns_to_the_house_rules(new_unit):
    new_unit(f"choose rules starting-cash; press back; choose go-money 0 done; {START}; press down; tap car").run(
        "expect cash car 1500"
    )
    assert new_unit("choose rules starting-cash; wait 31s").view.resting


def test_a_visit_to_another_lobby_keeps_the_players_and_rules_until_a_game_starts(new_unit):
    chosen = "choose guided rules starting-cash 500 done; tap car; tap boat; choose bridge; tap jet"
    new_unit(f"{chosen}; press back; press ok; expect cash boat 500; expect turn car")
    one = new_unit(f"{chosen}; tap helicopter; press ok; choose new-game; press ok; tap jet; tap boat; press ok")
    assert one.game.players == (3, 2) and one.game.cash[2] == 1500
