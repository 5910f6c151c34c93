"""House rules, eight players, and editions in play."""

import pytest
from helpers import START, tapbank

from tapbank import cards
from tapbank.banking.rules.board import PRICES

UNDO = "choose undo; press ok"


def edition(name, price):
    return {"own_edition": f"NAMES = {(name,) * 22}\nPRICES = {((price, 1, 2, 3, 4, 5), *PRICES[1:])}"}


def test_the_rules_are_shown_at_the_start_and_kept_through_a_power_cut(new_unit, runtime):
    one = new_unit(f"choose rules starting-cash 2000 go-money 400 auction 3 done; {START}", runtime=runtime)
    one.run('expect screen "Starting cash: M2,000"; expect screen "GO money: M400"; power off; power on')
    one.run(
        "choose go; tap car; expect cash car 2400; tap deed 1; press ok; "
        "press ok; wait 3s; tap jet; expect cash jet 1980"
    )
    one.run(f"choose new-game; press ok; {START}; expect cash car 1500")


def test_landing_on_go_pays_double(new_unit):
    new_unit(
        f"choose rules double-go done; {START}; choose land-on-go; tap car; "
        f"expect cash car 1900; {UNDO}; expect cash car 1500"
    )
    guided = "choose guided rules double-go done; tap car; tap boat; press ok" + "; roll 4 5" * 4
    new_unit(guided + "; roll 6 6; tap car; roll 2 4; expect cash car 1600")


def test_fines_and_taxes_feed_the_pot(new_unit):
    one = new_unit(
        f"choose rules pot done; {START}; tap deed 1; tap car; choose location; tap car; tap event highway-tax; tap car"
    )
    one.run('choose jail; tap boat; choose jail; tap boat; choose pay; press back; expect screen "Pot M150"')
    one.run(
        f"choose parking; tap jet; expect cash jet 1650; {UNDO}; expect cash jet 1500; "
        'press back; expect screen "Pot M150"'
    )


def test_guided_play_pays_the_pot_on_free_parking(new_unit):
    one = new_unit(
        "choose guided rules pot done; tap car; tap boat; press ok; roll 1 3; "
        "tap event on-the-run; choose jail; tap car; roll 4 5"
    )
    one.run('choose jail pay; roll 4 5; expect cash car 1500; expect screen "Pot: +M100"')


def test_a_time_limit_survives_a_power_cut_and_its_end_can_be_undone(new_unit):
    one = new_unit(
        f"choose rules time-limit 15 done; {START}; choose go; tap jet; press back; "
        "wait 500s; power off; wait 3000s; power on"
    )
    one.run(
        'press back; expect screen "7 min left"; wait 400s; expect playing; wait 30s; '
        'expect winner jet; expect screen "Time is up"'
    )
    one.run(f"{UNDO}; wait 200s; expect playing; wait 110s; expect winner jet")


def test_time_does_not_cut_a_transaction_short(new_unit):
    one = new_unit(
        f"choose rules time-limit 15 done; {START}; tap event wibble-wobble; tap jet; wait 1000s; expect playing"
    )
    one.run("tap car; expect winner car jet")


def test_transfers_between_players_and_the_bank(new_unit):
    one = new_unit(f"choose rules transfers done; {START}; choose transfer; tap car; tap car; expect refused; tap jet")
    one.run("press up; press up; press ok; expect cash car 1380; expect cash jet 1620")
    one.run("choose transfer; press ok; tap boat; press down; press ok; expect cash boat 1590")
    one.run(
        f"choose transfer; tap boat; press ok; press ok; expect cash boat 1490; {UNDO}; {UNDO}; expect cash boat 1500"
    )
    one.run("choose transfer; tap car; press ok; hold up 8s; press ok; expect cash car 1380")
    assert "cannot pay" in one.screen


def test_eight_players(new_unit, runtime):
    one = new_unit("; ".join(f"tap {token}" for token in cards.TOKENS) + "; press ok", runtime=runtime)
    assert one.screen.count("M1,500") == 8
    one.run("tap deed 22; tap duck; tap deed 22; tap cat; choose jail; tap hat; power off; power on; expect jailed hat")
    one.run('choose standings; expect screen "Duck M1,800"; press ok; expect screen "Cat M1,200"; press back')
    one.run("choose end-game; press ok; expect winner duck" + "; press ok" * 5)


@pytest.mark.slow
def test_eight_simulated_players_finish_a_game():
    assert tapbank("demo", "--players", 8, "--seed", 2).stdout.endswith(" wins\n")


def test_the_published_editions_change_the_names(new_unit):
    one = new_unit(START + '; choose settings edition us; tap deed 22; expect screen "Boardwalk"; press back')
    one.run('choose settings edition no; power off; power on; tap deed 22; expect screen "Rådhusplassen"')


def test_a_game_keeps_the_prices_that_it_began_with(new_unit, runtime):
    first = new_unit(
        START + '; tap deed 1; expect screen "Bestemors vei"', modules=edition("Bestemors vei", 777), runtime=runtime
    )
    image = bytes(first.unit.bench.flash.image)
    for modules, name, next_price in ((None, "Bestemors vei", 60), (edition("Other", 11), "Other", 11)):
        one = new_unit(
            f'tap deed 1; expect screen "{name}"; tap car; expect cash car 723',
            image=image,
            modules=modules,
            runtime=runtime,
        )
        one.run(f"choose new-game; press ok; {START}; tap deed 1; tap car; expect cash car {1500 - next_price}")


def test_a_newly_given_edition_takes_over_from_an_older_choice(new_unit):
    image = bytes(new_unit("choose settings edition us").unit.bench.flash.image)
    one = new_unit(START + '; tap deed 1; expect screen "Ours"; press back', image=image, modules=edition("Ours", 5))
    one.run('choose settings edition uk; tap deed 1; expect screen "Old Kent"; expect screen "M5"')


def test_the_clock_stands_still_on_the_results(new_unit):
    one = new_unit(f"choose rules time-limit 15 done; {START}; choose end-game; press ok")
    one.probe("unit.seconds += 1000")
    one.run(f'{UNDO}; press back; expect playing; expect screen "15 min left"')
