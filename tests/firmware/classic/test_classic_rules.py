"""Classic Monopoly on the unit. scenarios/classic has the main lines."""

import csv

import pytest
from helpers import ROOT, format_1_files

from tapbank.classic.box import all_names
from tapbank.classic.rules import actions, board
from tapbank.classic.rules.state import MORTGAGED, Game
from tapbank.host_sim.storage import images
from tapbank.money import editions
from tapbank.money.rules import streets
from tapbank.ui.text import money

START = "choose classic; tap car; tap boat; tap jet; press ok"
RICH = "choose classic rules starting-cash; amount 50000; choose done; tap car; tap boat; tap jet; press ok"
ROWS = list(csv.DictReader((ROOT / "tests" / "data" / "classic.csv").read_text(encoding="utf-8").splitlines()))


def buys(who, *deeds):
    return "".join(f"; tap deed {deed}; tap {who}" for deed in deeds)


def builds(who, deed, houses):
    return buys(who, deed) + "; choose build" + "; press ok; press ok" * (houses - 1)


def with_cash(who, cash):
    return f"; choose correct cash; tap {who}; amount {cash}"


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["number"])
def test_a_deed_is_as_published(row):
    deed, game = int(row["number"]), Game((0, 1))
    assert (board.price(deed), board.house_cost(deed)) == (int(row["price"]), int(row["house"] or 0))
    assert list(board.group(deed)) == [int(other["number"]) for other in ROWS if other["group"] == row["group"]]
    for edition, names in editions.NAMES.items():
        assert all_names(names.split("\n"))[deed - 1] == row[edition]
    for houses in range(6 * (deed in streets.STREETS)):
        game.set_deed(deed, 0, houses)
        assert actions.rent(game, deed) == int(row[f"rent{houses}"])


def test_mortgaged_stations_and_utilities_count_as_owned_and_earn_nothing():
    game, rents = Game((0, 1)), []
    for deed in range(23, 29):
        game.set_deed(deed, 0, 0 if deed in (23, 27) else MORTGAGED)
        rents.append(actions.rent(game, 23 if deed < 27 else 27, 9))
    assert rents == [25, 50, 100, 200, 36, 90]
    assert actions.rent(game, 24) == actions.rent(game, 28, 9) == 0


def test_each_further_house_is_two_presses_and_stays_even(new_unit, runtime):
    one = new_unit(RICH + buys("car", 3, 4, 5) + builds("car", 3, 15), runtime=runtime)
    one.run("expect deed 3 car 5; expect deed 4 car 5; expect deed 5 car 5; expect cash car 48930; press ok")
    assert not one.view.menu
    one.run(buys("car", 5) + "; choose sell; press ok; press ok; expect deed 5 car 4; expect deed 3 car 4")


def test_ok_pressed_twice_builds_one_house_and_the_next_player_can_land(new_unit):
    one = new_unit(START + buys("car", 1, 2) + builds("car", 2, 1) + "; press ok; tap boat; expect refused")
    one.run("tap deed 2; tap boat; expect cash boat 1480; expect deed 1 car 0; expect cash car 1350")


@pytest.mark.parametrize(
    ("before", "deed", "entry", "why"),
    [
        ("", 1, "build", "needs the whole colour"),
        (buys("car", 23), 23, "build", "Only a street"),
        (buys("car", 2, 2) + "; choose mortgage", 1, "build", "lift the mortgage on White"),
        (buys("car", 2) + builds("car", 1, 1), 1, "build", "Build evenly"),
        (buys("car", 2) + builds("car", 1, 10), 1, "build", "a hotel already"),
        (buys("car", 2) + with_cash("car", 49), 1, "build", "not have the cash"),
        (buys("car", 2) + builds("car", 2, 1), 1, "sell", "Sell evenly"),
        ("", 1, "sell", "no buildings"),
        (buys("car", 2) + builds("car", 2, 1), 1, "mortgage", "First sell the buildings"),
        (buys("car", 1) + "; choose mortgage", 1, "mortgage", "mortgaged already"),
        ("", 1, "unmortgage", "not mortgaged"),
        (buys("car", 1) + "; choose mortgage" + with_cash("car", 32), 1, "unmortgage", "not have the cash"),
    ],
)
def test_what_an_owner_may_not_do_says_why(new_unit, before, deed, entry, why):
    one = new_unit(START + buys("car", 1) + before)
    saved = one.view.game
    assert why in one.run(buys("car", deed) + f"; choose {entry}").screen
    assert one.view.game == saved


def test_the_likeliest_entry_is_highlighted(new_unit):
    one = new_unit(START + buys("car", 1, 1))
    seen = [one.view.highlighted]
    for steps in ("choose mortgage", "press ok" + buys("car", 2), "press ok" + "; press ok; press ok" * 9):
        seen.append(one.run(steps + buys("car", 1)).view.highlighted)
    assert seen == ["nothing", "unmortgage", "build", "nothing"]


def test_a_housing_shortage(new_unit):
    one = new_unit(RICH + buys("car", 1, 2) + builds("car", 2, 10) + buys("boat", *range(3, 12)))
    one.run(builds("boat", 3, 12) + builds("boat", 6, 12) + builds("boat", 9, 9))
    assert "no houses left" in one.screen and one.game.stock() == (0, 10)
    one.run("press back" + buys("car", 1) + '; choose sell; expect screen "for M250"; press back; expect deed 1 car 5')
    one.run("choose sell; press ok; expect deed 1 car 0; expect deed 2 car 0; expect cash car 49630")
    one.run("choose undo; press ok" + with_cash("car", 0) + "; choose super-tax; tap car; tap deed 2; press back")
    one.run("expect owes car 100; tap deed 2; press ok; expect cash car 150; expect deed 1 car 0")


def test_the_bank_has_twelve_hotels():
    game = Game((0, 1))
    game.cash[0] = 1000
    for deed in range(1, 15):
        game.set_deed(deed, 0, 5 if deed < 13 else 4)
    with pytest.raises(actions.Refusal, match="no hotels"):
        actions.estate.build(game, 13)


def test_a_debt_is_raised_tap_by_tap_and_is_one_transaction(new_unit, runtime):
    one = new_unit(
        START + buys("car", 21, 22) + builds("car", 22, 1) + buys("boat", 1) + with_cash("car", 0), runtime=runtime
    )
    saved = one.view.game.state
    one.run(
        "choose pay; tap car; amount 300; expect owes car 300; tap deed 21; expect refused; tap deed 1; expect refused"
    )
    one.run("press ok; tap deed 22; expect owes car 200; tap deed 21; tap deed 21; expect refused; expect owes car 25")
    assert one.run("press back").view.game.state == saved
    one.run("choose pay; tap car; amount 300; pick deed 22; tap deed 21; tap title-deed 22; expect cash car 175")
    assert one.run("expect mortgaged 22; hold back 1s; press ok").view.game.state == saved
    assert "Park Lane: not mortgaged" in one.screen.replace(", dark blue", "")


def test_a_purchase_is_refused_without_the_cash_and_a_won_auction_is_a_debt(new_unit):
    one = new_unit(START + buys("car", 22) + with_cash("car", 15) + buys("car", 1) + "; expect refused; press ok")
    one.run("press ok; press ok; wait 11s; tap car; expect owes car 5; tap deed 22; expect deed 1 car 0")
    one.run("expect cash car 195; tap deed 2; press ok; wait 11s; expect deed 2 unowned")


def test_bankrupt_to_a_player_the_bank_and_several(new_unit):
    built = START + buys("car", 1, 2, 23, 23) + "; choose mortgage" + builds("car", 2, 2) + with_cash("car", 10)
    one = new_unit(built + "; choose transfer; tap car; tap boat; amount 500; expect owes car 490; press ok")
    one.run(
        "expect bankrupt car; expect cash boat 1560; expect deed 2 boat 0; expect mortgaged 23; expect wealth car 0"
    )
    one.run("tap car; expect refused; choose undo; press ok; choose income-tax; tap car; press ok")
    one.run("expect deed 23 unowned; expect unmortgaged 23; expect cash boat 1500; choose undo; press ok")
    one.run("choose pay-each; tap car; amount 200; press ok; expect deed 1 unowned; expect cash jet 1700")
    one.run("choose pay-each; tap jet; amount 5000; press ok; expect winner boat; expect cash boat 3400")
    assert one.game.standings() == [2, 3, 0]
    one.run("choose rematch; expect cash car 1500; expect cash jet 1500; choose new-game; press ok; choose wins")
    assert "Boat 1 of 1" in one.screen and "Car 0 of 1" in one.screen


def test_each_player_who_is_short_answers_in_turn(new_unit):
    one = new_unit(START + buys("boat", 1) + buys("jet", 22) + with_cash("boat", 5) + with_cash("jet", 0))
    one.run("choose collect-each; tap car; amount 50; expect owes boat 45; press ok; expect owes jet 50; tap deed 22")
    one.run("expect bankrupt boat; expect deed 1 car 0; expect cash car 1555; expect cash jet 150; expect playing")
    assert "Boat is bankrupt" in one.screen


def test_repairs_fines_and_the_pot(new_unit):
    one = new_unit(
        "choose classic rules pot done; tap car; tap boat; press ok" + buys("car", 1, 2) + builds("car", 2, 9)
    )
    one.run("choose repairs; tap car; amount 40; amount 115; expect cash car 655")
    one.run("choose income-tax; tap car; choose super-tax; tap car; choose jail-fine; tap car; expect cash car 305")
    one.run("choose parking; tap boat; expect cash boat 1850")


def test_a_trade(new_unit):
    one = new_unit(START + buys("car", 1, 2, 21, 21) + "; choose mortgage" + builds("car", 2, 1) + buys("jet", 5))
    trade, saved = "choose trade; tap car; tap car; expect refused; tap boat; tap deed 21;", one.view.game.state
    one.run(trade + "tap deed 1; expect refused; tap deed 5; expect refused; tap deed 9; expect refused; press ok")
    one.run('tap jet; expect refused; tap boat; amount 1483; expect screen "Park Lane (fee M18)"; press ok')
    assert "cannot afford" in one.screen
    assert one.run(trade + "tap deed 21; press ok; press ok; press ok").view.game.state == saved
    one.run(trade + "press ok; tap boat; amount 1482; press ok; expect cash boat 0; expect deed 21 boat 0")
    one.run("expect mortgaged 21; expect wealth boat 175")


@pytest.mark.parametrize("cash", ["press ok", "tap boat; amount 50"])
def test_a_second_trade_of_another_deed_is_not_called_a_repeat(new_unit, cash):
    one = new_unit(START + buys("car", 1, 3))
    for deed in (1, 3):
        one.run(f"choose trade; tap car; tap boat; tap deed {deed}; press ok; {cash}; press ok")
    assert "Same again" not in one.run("expect deed 3 boat 0").screen


def test_wealth_decides_an_ended_game_and_a_tie_is_shared(new_unit):
    one = new_unit(START + buys("car", 1, 2) + builds("car", 2, 3) + buys("boat", 22, 22) + "; choose mortgage")
    one.run("choose jail-fine; tap jet; choose end-game; press ok; expect winner car boat; expect wealth car 1500")


def test_the_scale_multiplies_every_sum_and_no_throw(new_unit, runtime):
    one = new_unit("choose classic rules go-money 400 scale 20 done; tap car; tap boat; press ok", runtime=runtime)
    one.run("press down; tap car; expect cash car 38000" + buys("car", 27) + buys("boat", 27))
    one.run('amount 13; expect screen "2 to 12"; amount 12; expect cash boat 29040' + buys("car", 27))
    one.run("choose mortgage" + buys("boat", 27) + buys("car", 27) + "; choose unmortgage; expect cash car 35800")
    one.run("tap deed 1; press ok; press ok; wait 11s; tap boat; expect cash boat 28840")


@pytest.mark.parametrize("scale", [1, 10_000])
def test_the_amounts_on_the_cards_take_five_presses_at_most(new_unit, scale):
    one = new_unit(f"choose classic rules scale {scale} done; tap car; tap boat; press ok")
    for amount in (10, 15, 20, 25, 50, 100, 150, 200):
        began, cash = one.run("choose collect; tap car").unit.ms, one.game.cash[0]
        one.run(f"amount {amount * scale}; expect cash car {cash + amount * scale}")
        assert round((one.unit.ms - began) / 200) <= 5


def test_any_amount_can_be_entered_at_any_scale(new_unit, runtime):
    one, cash = (
        new_unit("choose classic money-only rules scale 10000 done; tap car; tap boat; press ok", runtime=runtime),
        0,
    )
    for amount in (1, 12_345, 640_000, 15_000_001, 100_000_000, *[999_999_999] * 4):
        cash += amount
        one.run(f"choose collect; tap car; amount {amount}; expect cash car {15_000_000 + cash}; press back")
    one.run(f"power off; power on; expect cash car {15_000_000 + cash}")


def test_amounts_are_short_and_never_wrong():
    amounts = (99_000, 640_000, 640_500, 15_000_000, 15_640_000, 15_005_000, 9_000_001, 15_000_001, 123_456_000)
    shown = ["M99,000", "M640k", "M640,500", "M15M", "M15.64M", "M15.005M", "M9,000,001", "M15M+", "M123.45M+"]
    assert list(map(money, amounts)) == shown


def test_money_only_has_no_deeds_anywhere(new_unit):
    one = new_unit("choose classic money-only rules starting-cash; amount 20; choose go-money; amount 2; choose done")
    one.run("tap car; tap boat; press ok; tap deed 23; expect refused; press down")
    assert one.view.menu[:2] == ["go", "transfer"] and not {"trade", "repairs", "deeds"} & set(one.view.menu)
    one.run("tap car; choose transfer; tap boat; tap car; press up; press ok; expect cash car 24")
    one.run("choose transfer; tap boat; tap car; amount 19; tap deed 1; expect refused; press ok; expect winner car")
    one.run("press ok; press ok; press ok; choose rematch; expect cash boat 20; tap deed 1; expect refused")


@pytest.mark.parametrize("way", ["tap", "pick"])
def test_each_game_refuses_the_cards_of_the_other(new_unit, way):
    one = new_unit(f"{START}; {way} event pong; expect refused; tap deed 1; {way} event pong; expect refused; tap car")
    one.run("expect deed 1 car 0; choose new-game; press ok; tap car; tap boat; press ok")
    one.run(f"{way} deed 23; expect refused; {way} title-deed 1; expect refused; tap car; expect cash car 1500")


def test_a_deed_with_no_tag_is_picked_first_and_can_be_given_one(new_unit):
    one = new_unit("choose cards forget-all; press ok; tap car; press ok; tap boat; press ok")
    one.run("".join(f"tap deed {deed};" for deed in streets.STREETS) + "press back")
    one.run('choose classic; tap car; tap boat; press ok; expect screen "Up: pick a deed"; press up')
    assert one.view.menu[:6] == [f"deed-{deed}" for deed in range(23, 29)]
    one.run("press down; press ok; tap car; expect deed 24 car 0; press down; tap boat; expect cash boat 1700")
    one.run("choose cards learn-one; pick deed 23; tap tag 11223344; choose cards learn-one; pick title-deed 1")
    one.run("tap tag 55667788; tap tag 11223344; tap boat; tap tag 55667788; tap boat; tap deed 1; tap car")
    assert one.run("expect deed 23 boat 0; expect cash car 1298; choose pick").view.highlighted == "deed-24"


def test_a_debt_and_a_trade_say_how_to_reach_a_deed_with_no_tag(new_unit):
    one = new_unit("choose settings language en new-game; press ok", image=images.make(format_1_files()))
    one.run("choose classic; tap car; tap boat; press ok" + buys("boat", 1) + "; press up; press ok; tap car")
    one.run('choose trade; tap car; tap boat; expect screen "Up: pick"; press up; press ok; expect screen "Cross"')
    one.run('press back; choose pay; tap boat; amount 1450; expect screen "Tap a deed · Back: cancel"; press back')
    one.run('choose pay; tap car; amount 1350; expect screen "Up: pick"; press up; press ok; expect mortgaged 23')


def test_corrections_joining_and_leaving(new_unit):
    one = new_unit(START + "; choose correct deed; tap deed 22; tap car; choose level-2" + buys("boat", 22))
    one.run("expect cash boat 900; choose correct deed; tap deed 23; tap jet")
    assert one.view.menu == ["level-0", "mortgaged"]
    one.run("choose mortgaged; expect mortgaged 23; choose leave; tap car; press ok; expect deed 22 unowned")
    one.run(
        "choose pay; tap jet; amount 9000; press ok; expect winner boat; choose undo; press ok; choose join; tap cat"
    )
    one.run(
        "choose pay; tap jet; amount 9000; press ok; choose join; tap jet; expect cash jet 1500; power off; power on"
    )
    assert (one.game.players, one.game.fallen) == ((2, 4, 3), ())


def test_earlier_games_and_a_time_limit(new_unit):
    one = new_unit(START + buys("car", 1) + "; choose new-game; press ok; choose classic rules time-limit 15 done")
    one.run("tap car; tap boat; press ok; press down; tap boat; wait 901s; expect winner boat")
    one.run("choose new-game; press ok; choose classic earlier game-1; expect deed 1 car 0")


def test_an_own_edition_gives_its_names_and_keeps_its_prices_to_itself(new_unit):
    own = {"own_edition": f"NAMES = {('Home',) * 22}\nPRICES = {((10,) * 6,) * 22}"}
    one = new_unit(START + '; tap deed 22; expect screen "22 Home"; tap car; expect cash car 1100', modules=own)
    new_unit('expect screen "Home"; tap deed 28; expect screen "Utility 2"', image=bytes(one.unit.bench.flash.image))
