"""The published rules and our rulings, through the whole unit."""

import csv

import pytest
from helpers import ROOT, START

from tapbank.banking.rules import board
from tapbank.banking.rules.cards import EVENTS
from tapbank.money.editions import NAMES
from tapbank.money.rules import streets

TWO = "tap car; tap boat; press ok"
MAYFAIR_AT_5 = START + "; tap deed 22; tap car; tap event grand-designs; tap deed 22"
# Boat is left with 20 in cash, and deeds 18, 19, 21 (300, 300, 350) and 15, 16 (260 each), at 10 short of 1500.
BOAT_SPENDS = "; ".join(f"tap deed {deed}; tap boat" for deed in (18, 19, 21, 15, 16))
JAIL_BOAT = "choose jail; tap boat"


def rows(name):
    with (ROOT / "tests" / "data" / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_the_prices_and_events_are_the_published_ones():
    for row in rows("deeds.csv"):
        deed = int(row["number"])
        assert board.PRICES[deed - 1] == tuple(int(row[key]) for key in ["price", *(f"rent{n}" for n in range(1, 6))])
        assert streets.GROUP_NAMES[streets.group_of(deed)] == row["group"]
        assert board.SIDES.index(board.side_of(deed)) + 1 == int(row["side"])
        assert [NAMES[code].split("\n")[deed - 1] for code in ("uk", "us", "no")] == [row["uk"], row["us"], row["no"]]
    assert list(EVENTS) == [tuple(row.values()) for row in rows("events.csv")]
    spaces = [int(row["deed"] or getattr(board, row["kind"].upper().replace("-", "_"))) for row in rows("board.csv")]
    assert list(board.SPACES) == spaces


def test_two_to_start_and_a_second_tap_changes_nothing(new_unit):
    one = new_unit("tap jet; tap jet; press ok; expect lobby; tap helicopter; tap jet; press ok; expect cash jet 1500")
    assert one.game.players == (3, 1)


def test_ordinary_play_knows_no_turns_and_no_trading(new_unit):
    one = new_unit(START + "; tap deed 1; tap jet; tap deed 3; tap jet; expect deed 3 jet 1; press down")
    assert one.view.choices() == [
        *("go", "location", "jail", "undo", "standings", "deeds", "history", "correct", "join", "leave"),
        *("end-game", "new-game", "settings", "cards", "self-test", "names", "wins", "pick"),
    ]


def test_go_pays_200(new_unit):
    new_unit(START + "; choose go; tap jet; expect cash jet 1700; expect cash car 1500")


@pytest.mark.parametrize("row", rows("deeds.csv"), ids=lambda row: row["number"])
def test_each_deed_costs_its_price_and_its_five_rents(new_unit, row):
    deed = row["number"]
    one = new_unit("choose rules starting-cash 5000 done; " + TWO)
    one.run(f'tap deed {deed}; expect screen "{row["uk"]}"; tap car; expect cash car {5000 - int(row["price"])}')
    cash = 5000
    for level in range(1, 6):
        cash -= int(row[f"rent{level}"])
        one.run(f"expect deed {deed} car {level}; tap deed {deed}; tap boat; expect cash boat {cash}")
    one.run(f"expect deed {deed} car 5; expect wealth car {10000 - cash}")


def test_an_auction_ends_ten_seconds_after_the_last_press(new_unit):
    one = new_unit(START + "; tap deed 22; press ok; press ok; wait 9s; press ok; wait 9s; tap car; expect refused")
    one.run("wait 500ms; press ok; tap deed 1; expect refused; tap car; expect cash car 1460; expect deed 22 car 1")


def test_no_bid_is_a_receipt_and_a_jailed_player_cannot_win(new_unit):
    one = new_unit(START + '; tap deed 1; press ok; wait 11s; expect screen "Nobody bid"; expect deed 1 unowned')
    one.run(
        JAIL_BOAT + "; tap deed 1; press ok; press ok; wait 11s; tap boat; expect refused; tap jet; expect deed 1 jet 1"
    )


def test_an_own_deed_rises_to_5_and_no_further(new_unit):
    new_unit(START + "; tap deed 3; tap car" * 7 + "; expect deed 3 car 5; expect cash car 1400; expect accepted")


def test_a_group_rises_once_even_if_a_deed_goes_back_to_the_bank(new_unit):
    one = new_unit(START + "; tap deed 1; tap boat; tap deed 2; tap boat; expect deed 1 boat 3")
    one.run("; ".join(f"tap deed {deed}; tap boat" for deed in (18, 19, 21, 15, 8)) + "; expect cash boat 10")
    one.run("tap deed 3; tap boat; tap deed 1; tap deed 2; expect deed 1 unowned; expect cash boat 30")
    one.run("tap deed 1; tap car; tap deed 2; tap car; expect deed 1 car 1; expect deed 2 car 1")


def test_an_auction_completes_a_group_and_the_rise_stops_at_5(new_unit):
    one = new_unit(MAYFAIR_AT_5 + "; tap deed 21; press ok; press ok; wait 11s; tap jet")
    one.run("expect deed 21 jet 2; expect deed 22 car 5")


def test_location_costs_100_and_the_landing_is_a_transaction_of_its_own(new_unit):
    one = new_unit(START + "; tap deed 1; tap car; choose location; tap jet; tap deed 1; tap jet; expect cash jet 1330")
    one.run("choose undo; press ok; expect cash jet 1400")


def test_a_jailed_owner_collects_nothing(new_unit):
    one = new_unit(START + "; tap deed 1; tap boat; " + JAIL_BOAT + "; tap deed 1; tap car; expect accepted")
    one.run('expect screen "No rent"; expect cash car 1500; expect cash boat 1440; expect deed 1 boat 1')


@pytest.mark.parametrize(
    ("ways", "cash"),
    [(["pay"], 1400), (["miss", "miss", "doubles"], 1500), (["miss"] * 3, 1400), (["miss", "pay"], 1400)],
)
def test_ways_out_of_jail_and_the_misses_start_afresh(new_unit, ways, cash):
    one = new_unit(START + "; " + JAIL_BOAT)
    for way in ways:
        one.run(f"expect jailed boat; {JAIL_BOAT}; choose {way}")
    one.run(
        f"expect free boat; expect cash boat {cash}; {JAIL_BOAT}"
        + f"; {JAIL_BOAT}; choose miss" * 2
        + "; expect jailed boat"
    )


@pytest.mark.parametrize(
    "opening",
    [
        "choose go",
        "press down",
        "choose location",
        "tap deed 1",
        "tap event pong; press back; tap event boom-town; tap deed 1",
    ],
)
def test_a_jailed_player_does_not_move(new_unit, opening):
    one = new_unit(f'{START}; {JAIL_BOAT}; {opening}; tap boat; expect refused; expect screen "Boat is in jail"')
    one.run("expect cash boat 1500; tap car; expect accepted")
    assert one.game.cash[0] != 1500


def test_a_jailed_player_collects_and_pays_tax(new_unit):
    one = new_unit(
        f"{START}; tap deed 1; tap boat; {JAIL_BOAT}; tap event highway-tax; tap boat; expect cash boat 1390"
    )
    one.run("tap event wibble-wobble; tap boat; tap car; expect cash boat 1590")


@pytest.mark.parametrize(
    ("event", "refused", "taken"), [("crime-down", 3, 2), ("pong", 6, 5), ("house-party", 3, 22), ("demolished", 2, 1)]
)
def test_a_choice_that_reaches_no_owned_deed_is_refused(new_unit, event, refused, taken):
    new_unit(
        f"{START}; tap deed 1; tap car; tap event {event}; tap deed {refused}; "
        f"expect refused; tap deed {taken}; expect accepted"
    )


@pytest.mark.parametrize("event", ["on-the-run", "total-gridlock", "boom-town; tap deed 3; tap car"])
def test_undo_stops_at_an_event(new_unit, event):
    one = new_unit(f"{START}; choose go; tap jet; tap event {event}; choose go; tap jet; choose undo; press ok")
    before = one.view.game
    one.run('expect cash jet 1700; choose undo; expect screen "cannot be undone"; press ok')
    assert one.view.game == before


def test_an_event_that_was_cancelled_does_not_stop_undo(new_unit):
    new_unit(START + "; choose go; tap jet; tap event pong; press back; choose undo; press ok; expect cash jet 1500")


def test_cash_goes_first_then_deeds_and_the_bank_pays_the_excess(new_unit):
    one = new_unit(f"{START}; tap deed 1; tap car; {BOAT_SPENDS}; tap deed 18; tap boat; tap deed 1; tap boat")
    one.run("expect owes boat 40; tap deed 1; expect refused; tap car; expect refused; tap deed 18")
    one.run("expect cash boat 260; expect cash car 1470; expect deed 18 car 2; expect deed 1 car 2")


def test_a_deed_counts_once(new_unit):
    one = new_unit(f"{MAYFAIR_AT_5}; choose go; tap boat; {BOAT_SPENDS}; tap deed 22; tap boat; expect owes boat 1370")
    one.run("tap deed 15; tap deed 15; expect refused; expect owes boat 1110; expect deed 15 boat 1")


def test_a_purchase_is_paid_for_before_the_group_is_checked(new_unit):
    one = new_unit(f"{START}; {BOAT_SPENDS}; tap deed 20; tap boat; expect owes boat 290; tap deed 19")
    one.run("expect deed 19 unowned; expect deed 20 boat 1; expect deed 18 boat 1; expect cash boat 10")


BROKE = START + "; tap deed 1; press ok" + "; press ok" * 74 + "; wait 11s; tap boat; expect cash boat 20"


@pytest.mark.parametrize("choice", ["tap deed 3; tap boat", "choose location; tap boat"])
def test_a_choice_that_cannot_be_covered_is_refused(new_unit, choice):
    new_unit(f"{BROKE}; {choice}; expect refused; expect playing; expect cash boat 20")


def test_paying_to_leave_jail_is_a_choice_and_b18_the_third_miss_a_duty(new_unit):
    one = new_unit(
        f'{BROKE}; {JAIL_BOAT}; {JAIL_BOAT}; choose pay; expect screen "cannot pay"; expect jailed boat; choose miss'
    )
    one.run(f"{JAIL_BOAT}; choose miss; {JAIL_BOAT}; choose miss; expect winner car jet; expect deed 1 unowned")


def test_an_auction_bankrupts_and_the_deed_stays_unowned(new_unit):
    one = new_unit(BROKE + "; tap deed 3; press ok" + "; press ok" * 5 + "; wait 11s; tap boat")
    one.run("expect winner car jet; expect deed 3 unowned; expect wealth boat 0")


def test_the_bank_makes_up_a_rent_and_no_level_rises(new_unit):
    one = new_unit(BROKE + "; tap deed 22; tap car; tap deed 22; tap boat")
    one.run(
        "expect winner car; expect cash car 1340; expect deed 1 car 1; expect deed 22 car 1; expect wealth car 1800"
    )


def test_exactly_enough_is_no_bankruptcy(new_unit):
    one = new_unit(BROKE + "; tap deed 3; tap car; tap deed 3; tap boat; expect owes boat 60; tap deed 1")
    one.run("expect playing; expect wealth boat 0")


def test_wealth_then_the_dearest_deed_then_a_shared_win(new_unit):
    one = new_unit(
        START + "; choose end-game; press ok; expect winner car boat jet; choose undo; press ok; expect playing"
    )
    one.run(
        "tap deed 1; tap car; tap deed 2; tap jet; choose end-game; press ok; "
        "expect winner car jet; choose undo; press ok"
    )
    one.run("tap deed 3; tap jet; choose end-game; press ok; expect winner jet; choose undo; press ok")
    one.run("choose go; tap boat; choose end-game; press ok; expect winner boat")
