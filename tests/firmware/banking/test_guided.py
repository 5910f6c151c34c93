"""Guided play."""

import pytest

from tapbank.host_sim.script.runner import Failed

GUIDED = "choose guided; tap car; tap boat; press ok"
PASS = "roll 4 5"  # from GO to Just Visiting


def test_the_order_is_that_of_joining_and_the_next_lobby_is_ordinary(new_unit):
    one = new_unit(
        f"choose guided; tap jet; tap car; tap boat; press ok; expect turn jet; {PASS}; expect turn car; {PASS}; {PASS}"
    )
    one.run("expect turn jet; choose new-game; press ok; tap car; tap boat; press ok")
    with pytest.raises(Failed, match="ordinary play"):
        one.run("expect turn car")


def test_go_to_jail_ends_the_turn_even_on_doubles(new_unit):
    one = new_unit(f'{GUIDED}; {PASS}; expect screen "Just Visiting"; {PASS}; roll 4 6; tap car; {PASS}; roll 4 4')
    one.run('expect jailed car; expect at car 9; expect turn boat; expect screen "Go To Jail"')


def test_go_pays_without_a_tap(new_unit):
    one = new_unit(f"{GUIDED}; {PASS}; {PASS}; {PASS}; {PASS}; roll 6 6; tap car; roll 2 4")
    one.run('expect at car 0; expect cash car 1400; expect screen "GO: +M200"')


def test_a_landing_shows_the_dice_and_the_space_and_cannot_be_dismissed(new_unit):
    one = new_unit(GUIDED + '; roll 1 2; expect screen "Whitechapel"; expect screen "Rolled 3"; press back; wait 60s')
    one.run("tap deed 5; expect refused; tap event pong; expect refused; tap boat; expect refused; expect turn car")
    one.run(
        "press ok; press ok; press back; expect deed 2 unowned; press ok; "
        "press ok; wait 11s; tap boat; expect deed 2 boat 1"
    )
    one.run("expect turn boat; expect at boat 0; expect at car 3")


def test_an_auction_with_no_bid_ends_the_turn(new_unit):
    new_unit(GUIDED + "; roll 1 2; press ok; wait 11s; expect turn boat")


@pytest.mark.parametrize(
    ("event", "places"),
    [
        ("boom-town; tap deed 22; tap boat; expect refused; tap car", (35, 0)),
        ("pick-your-own; tap boat", (4, 9)),
        ("total-gridlock", (18, 18)),
    ],
)
def test_events_move_the_tokens(new_unit, event, places):
    new_unit(
        f"{GUIDED}; roll 1 3; tap event {event}; expect at car {places[0]}; "
        f"expect at boat {places[1]}; expect turn boat"
    )


def test_the_deck_gives_each_event_once_before_it_is_shuffled_again():
    import random

    from tapbank.banking.guided import rules

    game, rng = rules.GuidedGame((0, 1)), random.Random(1)
    drawn = [rules.draw(game, rng.randrange).event for _ in range(46)]
    assert sorted(drawn[:23]) == sorted(drawn[23:]) == list(range(23))
    assert drawn[:23] != drawn[23:]


def test_location_is_whole_or_nothing(new_unit):
    one = new_unit(
        GUIDED + "; roll 3 4; tap boat; expect refused; tap car; press back; expect cash car 1500; tap car; tap deed 1"
    )
    one.run(
        "expect at car 1; expect cash car 1400; expect turn car; tap car; roll 3 4; "
        "press ok; expect at boat 7; expect turn car"
    )


JAILED = f"{GUIDED}; roll 1 3; tap event on-the-run; choose jail; tap car; {PASS}"


@pytest.mark.parametrize(
    "paying", ["choose jail pay", "choose jail; tap car; choose pay", "choose jail; pick car; choose pay"]
)
def test_a_jailed_player_may_pay_and_roll_as_usual(new_unit, paying):
    new_unit(f"{JAILED}; {paying}; expect free car; expect cash car 1400; roll 2 2; tap car; expect turn car")


def test_the_third_miss_charges_and_moves(new_unit):
    one = new_unit(f"{JAILED}; roll 1 2; {PASS}; roll 1 2; expect at car 9; roll 1 2; tap boat; roll 1 2")
    one.run("expect free car; expect cash car 1400; expect at car 12; tap car; expect deed 7 car 1")


def test_a_fine_that_needs_deeds_survives_a_power_cut(new_unit):
    one = new_unit(
        "choose rules starting-cash 500 done; "
        + GUIDED
        + "; roll 1 1; tap event boom-town; tap deed 22; tap car; roll 1 1; tap car"
    )
    one.run(
        f"roll 1 2; tap event on-the-run; choose jail; tap car; {PASS}; roll 1 2; {PASS};"
        "roll 1 2; roll 1 2; press ok; wait 11s"
    )
    one.run("expect cash car 240; roll 1 2; expect cash car 140; expect at car 12")
    one = new_unit(
        "choose rules starting-cash 500 go-money 0 done; "
        + GUIDED
        + "; roll 1 1; tap event boom-town; tap deed 22; tap car"
    )
    one.run(
        f"roll 1 1; tap car; roll 1 2; tap event on-the-run; choose jail; tap car; {PASS}; "
        f"roll 1 2; {PASS}; roll 1 2; roll 1 2; tap boat"
    )
    one.run("roll 4 5; expect owes car 60; press back; power off; power on; expect owes car 60; tap deed 1")
    one.run("expect free car; expect at car 18; expect cash car 0; expect turn boat")


def test_neither_undo_nor_a_power_cut_gives_a_new_roll_or_card(new_unit, runtime):
    one = new_unit(GUIDED + "; roll 1 2; tap car; roll 1 3; seed 3; press ok", runtime=runtime)
    drawn = one.view.lines()
    assert "Demolished" in drawn
    one.run('choose undo; expect screen "cannot be undone"; press back; seed 9; power off; power on')
    assert one.view.lines() == drawn
    one.run("tap deed 2; expect turn car; roll 1 2; power off; power on; expect at car 6; tap car; expect deed 4 car 1")


def test_between_turns_a_deed_is_only_shown_and_events_are_refused(new_unit):
    one = new_unit(GUIDED + '; tap deed 1; expect screen "Old Kent"; tap car; expect deed 1 unowned; press back')
    one.run("tap event pong; expect refused; press down")
    assert not {"go", "location"} & set(one.view.menu)


@pytest.mark.parametrize("opening", ["roll 1 2", "roll 1 3", "roll 1 3; tap event highway-tax", "roll 3 4; tap car"])
def test_in_a_landing_the_menu_opens_at_pick(new_unit, opening):
    assert new_unit(f"{GUIDED}; {opening}; press up").view.highlighted == "pick"


def test_an_event_that_cannot_be_followed_ends_by_itself(new_unit):
    new_unit(GUIDED + '; roll 1 3; tap event pong; expect screen "cannot be followed"; expect turn boat')


def test_undo_opens_the_landing_again_unless_someone_has_rolled(new_unit):
    one = new_unit(
        GUIDED + "; roll 1 2; tap car; choose undo; press ok; expect deed 2 unowned; expect turn car; expect at car 3"
    )
    one.run(f'tap car; {PASS}; choose undo; expect screen "cannot be undone"; expect deed 2 car 1')


def test_ok_turns_a_receipt_before_it_rolls(new_unit):
    one = new_unit(f"{GUIDED}; roll 1 2; tap car; roll 3 4; tap boat; tap deed 1; tap boat")
    entries = one.view.game.entries
    assert one.run('press ok; expect screen "colour group"').view.game.entries == entries
    assert one.run("press ok").view.game.entries > entries


def test_ending_the_game_inside_an_event_can_be_undone(new_unit):
    one = new_unit(GUIDED + "; roll 1 3; tap event highway-tax; choose end-game; press ok; expect winner car boat")
    one.run("choose undo; press ok; expect turn car; tap event total-gridlock; expect at car 18")


def test_a_landing_follows_a_change_of_language_or_edition(new_unit):
    one = new_unit(GUIDED + '; roll 1 2; choose settings edition us; expect screen "Baltic"')
    one.run('choose settings language no; expect screen "Bil fikk 3"')


def test_undo_says_which_house_goes_back(new_unit):
    new_unit(GUIDED + '; roll 1 2; tap car; choose undo; press ok; expect screen "Whitechapel Road, brown off"')


def test_jailing_the_mover_from_the_menu_ends_the_turn(new_unit):
    new_unit(GUIDED + "; roll 1 1; tap event on-the-run; choose jail; tap car; expect at car 9; expect turn boat")
