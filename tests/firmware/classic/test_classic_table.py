"""Classic Monopoly at the table: the right sums, few presses, the house rules and the boxes."""

import pytest
from helpers import START, backup_of, restored

from tapbank.classic.rules import estate
from tapbank.host_sim.script import amounts
from tapbank.host_sim.simulator import image_knowing

CLASSIC = f"choose classic; {START};"
TRADED = f"{CLASSIC} tap deed 22; tap car; tap deed 21; tap car;" + (
    "tap deed 22; tap car; choose mortgage; tap deed 21; tap car; choose mortgage;"
    "choose trade; tap car; tap boat; tap deed 22; tap deed 21; press ok; press ok; press ok;"
)
BANKRUPT = f"choose classic rules strict done; {START}; tap deed 3; tap car; tap deed 1; tap car;" + (
    "choose pay; tap car; amount 5000; press ok;"
)


def lift(deed):
    return f"tap deed {deed}; tap boat; choose unmortgage;"


@pytest.mark.parametrize(
    ("then", "paid"),
    [
        (lift(22) + lift(21), 200 + 175),
        ("power off; power on;" + lift(22), 200),
        (lift(22) + "choose undo; press ok; press back;" + lift(21), 175),
        ("press down; tap jet;" + lift(22), 220),
        (lift(22) + "tap deed 22; tap boat; choose mortgage;" + lift(22), 220),
    ],
)
def test_a_tenth_is_paid_once_if_the_mortgage_is_lifted_at_once(new_unit, runtime, then, paid):
    one = new_unit(TRADED, runtime=runtime)
    assert "Lifting it now is cheaper" in one.receipts[-1]["receipt"]
    new_unit(image=restored(backup_of(one))).run(then + f"expect cash boat {1500 - 38 - paid}")


def test_a_bank_card_on_a_highlighted_station_buys_it_or_pays_its_rent(new_unit):
    one = new_unit(CLASSIC, image=image_knowing("boxed"))
    one.run("press up; tap car; expect deed 23 car 0; press up; tap boat; expect cash boat 1475")
    one.run("choose card-rent; press up; tap jet; expect cash jet 1450")


@pytest.mark.parametrize(
    ("before", "entry"),
    [
        ("", "nothing"),
        ("tap deed 2; tap car;", "build"),
        ("tap deed 2; tap car; tap deed 1; tap car; choose build;", "nothing"),
        ("tap deed 1; tap car; choose mortgage;", "unmortgage"),
        ("choose correct deed; tap deed 1; tap car; choose level-5;", "nothing"),
    ],
)
def test_the_owners_menu_never_opens_on_giving_something_up(new_unit, before, entry):
    assert new_unit(f"{CLASSIC} tap deed 1; tap car; {before} tap deed 1; tap car").view.highlighted == entry


@pytest.mark.parametrize(
    ("before", "scale", "words"),
    [("starting-cash; amount 150000", 10000, "too large"), ("scale 10000 go-money; amount 5000", 1, "whole amount")],
)
def test_a_scale_that_cannot_be_applied_exactly_is_refused(new_unit, before, scale, words):
    one, two = (new_unit(f"choose classic rules {before}") for _ in range(2))
    assert words in one.run(f"choose scale {scale}").screen
    assert one.run(f"choose done; {START}").view.game.state == two.run(f"choose done; {START}").view.game.state


def test_the_records_count_what_a_bankrupt_paid(new_unit):
    one = new_unit(f"{CLASSIC} choose correct deed; tap deed 22; tap car; choose level-5; tap deed 22; tap boat")
    one.run("press ok; choose end-game; press ok; press ok; press ok; press ok")
    assert "Earned most M1,500" in one.screen


@pytest.mark.parametrize(
    "script",
    [
        f"{CLASSIC} tap deed 1; tap car; tap deed 22; press ok; amount 9000; tap car; press ok",
        f"{CLASSIC} tap deed 1; tap car; choose pay-each; tap car; amount 9000; press ok",
        f"{CLASSIC} choose pay; tap car; amount 1499; choose collect-each; tap jet; amount 9; press ok",
        f"{START}; tap deed 1; tap car; tap deed 22; press ok; amount 9000; tap car; choose history",
    ],
)
def test_a_bankruptcy_leads_on_every_page_and_in_the_csv(new_unit, script):
    one = new_unit(script)
    assert one.receipts[-1]["receipt"].startswith("Car is bankrupt · ")
    assert one.screen.startswith("Car is bankrupt") and one.run("press ok").screen.startswith("Car is bankrupt")


def test_money_only_points_to_the_bank_before_a_bankruptcy(new_unit):
    one = new_unit(f"choose classic money-only; {START}; choose pay; tap car; amount 2000")
    assert "Collect from the bank first" in one.screen


@pytest.mark.parametrize("game", [CLASSIC, START])
def test_a_price_in_tens_up_to_400_takes_14_presses_and_no_wait(new_unit, game):
    one, presses = new_unit(f"{game}; choose correct cash; tap car; amount 90000"), []
    press = one.player.press
    one.player.press = lambda *button: presses.append(press(*button))
    for price in (10, 150, 250, 350, 390, 400):
        before, started = one.cash("car"), one.run("tap deed 22").unit.ms
        presses.clear()
        one.player.press("ok")
        amounts.enter(one.player, price)
        assert len(presses) <= 14 and one.unit.ms - started < 4000
        assert one.run("tap car").cash("car") == before - price
        one.run("choose undo; press ok; press back")


def test_the_price_is_at_least_the_standing_bid_and_the_clock_waits_for_it(new_unit):
    one = new_unit(f"{CLASSIC} tap deed 22; press ok; press ok; press ok; amount 15")
    assert "at least M20" in one.screen
    one.run("wait 20s; amount 1200; tap jet; expect cash jet 300")
    one.run("tap deed 1; press ok; press ok; press down; wait 20s; press back; press back; press ok; wait 11s")
    one.run("tap car; expect cash car 1480")


@pytest.mark.parametrize("lobby", ["choose rules tap-bids done; tap boat", "choose computer easy"])
def test_no_price_is_entered_where_cards_or_computers_bid(new_unit, lobby):
    one = new_unit(f"tap car; choose guided; {lobby}; press ok; roll 2 3; press ok")
    assert not one.view.way_to_amount and not one.run("press down").view.amount


def test_digits_have_separators_a_hold_accepts_them_and_a_zero_is_announced(new_unit):
    one = new_unit("choose classic rules scale 10000 starting-cash")
    assert "1 5 , 0 0 0 , 0 0 0" in one.screen
    assert "Up adds a 0: M150M" in one.run("press ok;" * 4).screen
    one.run(f"press back; press back; press up; hold ok 700ms; choose done; {START}; expect cash car 15000010")


def test_the_players_list_has_the_banks_payments_two_presses_from_its_top(new_unit):
    one = new_unit(f"{CLASSIC} tap car; press ok; press up; press ok; amount 15; expect cash car 1485")
    one.run("tap car; press ok; press up; press up; press ok; amount 100; expect cash car 1585")


def test_a_trade_that_cannot_be_afforded_keeps_what_was_entered(new_unit):
    trade = f"{CLASSIC} tap deed 1; tap car; choose trade; tap car; tap boat; tap deed 1; press ok; tap boat"
    one = new_unit(f"{trade}; amount 2000; press ok; wait 9s")
    assert "cannot afford" in one.screen and one.run("press ok").view.amount[0] == 2000
    one.run("amount 900; press ok; expect deed 1 boat 0; expect cash boat 600")
    new_unit(f"{trade}; amount 2000; press ok; tap deed 3; tap jet; expect deed 3 jet 0; expect deed 1 car 0")


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("tap deed 1; tap car; tap deed 1; tap car; choose build", "lacks Whitechapel Road"),
        ("".join(f"tap deed {n}; tap car;" for n in (12, 22, 3, 6, 9)) + "choose pay; tap car; amount 900", "Angel"),
    ],
)
def test_debts_and_refusals_name_streets(new_unit, script, words):
    assert words in new_unit(CLASSIC + script).screen


def test_the_wizard_asks_for_the_stations_and_utilities_first(new_unit):
    one = new_unit("choose cards learn-classic", image=image_knowing("boxed"))
    assert "1 of 28" in one.screen and "King's Cross" in one.screen
    one.run("".join(f"tap tag 04A1B2C3D4E6{n:02X};" for n in range(7)) + f"press back; {CLASSIC}")
    one.run("tap tag 04A1B2C3D4E605; tap car; expect deed 28 car 0; tap tag 04A1B2C3D4E606; tap car")
    one.run("expect deed 1 car 0")


def test_a_card_can_have_three_tags_which_a_backup_keeps(new_unit):
    extra = "choose cards learn-extra; pick deed 3;"
    one = new_unit(f"{extra} tap car; expect refused; tap tag 04A1B2C3; press back; {extra} tap tag 04A1B2C4")
    assert "3 tags at most" in one.run(f"press back; {extra}").screen
    two = new_unit(f"{START}; tap tag 04A1B2C3; tap car", image=restored(backup_of(one)))
    two.run("tap deed 3; tap car; tap tag 04A1B2C4; tap car; expect deed 3 car 3")


def test_a_chance_card_makes_one_utility_ten_times_the_throw(new_unit):
    one = new_unit(f"choose classic rules scale 20 done; {START}; tap deed 27; tap car; choose card-rent")
    one.run("tap deed 1; expect refused; tap deed 27; tap boat; amount 6; expect cash boat 28800")


@pytest.mark.parametrize(("rules", "pot"), [("pot", 200), ("pot-fees", 30), ("pot-start; amount 7; choose scale 1", 7)])
def test_each_rule_of_the_pot_works_alone(new_unit, rules, pot):
    one = new_unit(f"choose classic rules {rules} done; {START}; choose income-tax; tap car; choose pay; tap car")
    one.run(f"amount 30; choose parking; tap jet; expect cash jet {1500 + pot}")


@pytest.mark.parametrize(
    ("then", "waiting"),
    [
        ("wait 90s", "Old Kent Road"),
        ("press ok; wait 90s; press back", "The Angel"),
        ("press ok; press ok; wait 11s; tap jet; press down; tap jet", "The Angel"),
        ("amount 30; tap jet; choose undo; press ok; press back", "Old Kent Road"),
        ("amount 30; tap jet; amount 9000; tap jet; press ok", None),
        ("choose undo; press ok; press back", None),
        ("power off; power on", None),
    ],
)
def test_the_banks_auctions_wait_in_order(new_unit, then, waiting):
    screen = new_unit(BANKRUPT + then).screen
    assert f"OK: auction {waiting}" in screen if waiting else "OK: auction" not in screen


def test_a_strict_heir_pays_as_far_as_the_cash_goes(new_unit):
    one = new_unit(f"choose classic rules strict done; {START}; tap deed 22; tap car; tap deed 22; tap car")
    one.run("choose mortgage correct cash; tap car; amount 5; choose correct cash; tap boat; amount 0")
    one.run("choose transfer; tap car; tap boat; amount 900; press ok; expect cash boat 0; expect mortgaged 22")


def test_the_norwegian_box_is_for_its_game_alone_and_is_offered_again(new_unit, runtime):
    one = new_unit(f"choose settings edition us classic box no; {START}; choose super-tax; tap car", runtime=runtime)
    assert "Luksusskatt" in one.screen and "kr 2,000" in one.screen
    assert one.receipts[-1]["receipt"] == "Car pays Luksusskatt kr 2,000"
    one.run('power off; power on; tap deed 23; expect screen "Oslo S"; choose new-game; press ok;' + "press ok;" * 3)
    one.run('expect cash car 30000; tap deed 1; expect screen "Parkveien"; choose new-game; press ok')
    one.run(f'{START}; tap deed 1; expect screen "Mediterranean"; expect screen "M60"')
    new_unit(f"choose classic box no box uk; {START}; expect cash car 1500")


def test_one_who_falls_when_each_player_pays_is_shown_with_what_they_paid(new_unit):
    one = new_unit(f"{CLASSIC} choose pay; tap car; amount 1499; choose collect-each; tap jet; amount 9; press ok")
    assert "Car paid only M1" in one.receipts[-1]["receipt"]


def test_a_trade_can_start_on_a_players_page(new_unit):
    one = new_unit(f"{CLASSIC} tap deed 1; tap boat; tap car; press ok; {'press down;' * 3} press ok")
    one.run("tap boat; tap deed 1; press ok; press ok; press ok; expect deed 1 car 0")


def test_after_lifting_a_mortgage_a_hold_of_ok_leads_to_the_next_and_a_press_does_not(new_unit):
    mortgaged = "".join(f"tap deed {deed}; tap car; tap deed {deed}; tap car; choose mortgage;" for deed in (1, 9))
    one = new_unit(f'{CLASSIC} {mortgaged} tap deed 9; tap car; press ok; expect screen "lift another"')
    assert not one.run("press ok; press ok; expect mortgaged 1").view.menu
    one.run("hold ok 1s; expect mortgaged 1; press ok; expect unmortgaged 1")
    assert "lift another" not in " ".join(one.view.lines())


def test_the_next_mortgage_is_one_whose_tenth_is_paid_and_that_can_be_afforded(new_unit):
    own = "tap deed 1; tap boat; tap deed 1; tap boat; choose mortgage;"
    traded = TRADED.replace(CLASSIC, CLASSIC + own)
    one = new_unit(f"{traded} tap deed 21; tap boat; press ok")
    before = one.game.cash[2]
    assert one.run("hold ok 1s; press ok; expect unmortgaged 22").game.cash[2] == before - 200
    assert estate.next_to_lift(game := one.game, 2) == 1
    game.cash[2] = 32
    assert estate.next_to_lift(game, 2) == 0
