"""Joining, leaving, rematches, the wins, and bids by card."""

import csv
import io

import pytest
from helpers import ROOT, START, backup_of, restored

from tapbank import cards
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.games.banking import export
from tapbank.host_sim.storage import backups
from tapbank.host_sim.storage.data import MemoryFiles

GUIDED = f"choose guided; {START};"
CAR_WINS = "press down; tap car; choose end-game; press ok;"
LOBBY = "choose new-game; press ok;"


def wins(one):
    return {card: (row["won"], row["played"]) for card, row in backup_of(one.run("wait 2s"))["wins"].items()}


def test_joining_and_leaving_are_undone_and_outlast_a_power_cut(new_unit, runtime):
    one = new_unit(f"choose rules starting-cash 2000 pot done; {START}; tap deed 1; tap boat", runtime=runtime)
    before = one.view.game.state
    one.run("choose join; tap car; expect refused; tap cat; expect cash cat 2000; choose jail; tap boat")
    one.run('choose leave; tap boat; press ok; press ok; expect screen "Old Kent Road, brown: to Bank"')
    one.run("power off; power on; expect deed 1 unowned; tap boat; expect refused; tap cat; expect accepted")
    one.run("choose undo; press ok; expect deed 1 boat 1; expect jailed boat; tap boat; expect accepted")
    one.run("choose undo; press ok; choose undo; press ok; tap cat; expect refused")
    assert one.view.game.state == before


def test_a_join_that_is_left_lets_no_stranger_in(new_unit):
    new_unit(f"{START}; choose join; press back; tap deed 1; tap cat; expect refused")
    full = new_unit(";".join(f"tap {card}" for card in cards.TOKENS) + "; press ok; choose join")
    assert "8 players at most" in full.screen


def test_the_richest_cannot_win_once_gone_and_the_last_one_left_does(new_unit, runtime):
    one = new_unit(
        f"{START}; press down; tap car; choose leave; tap car; press ok; choose leave; tap jet", runtime=runtime
    )
    one.run("press back; expect playing; choose leave; tap jet; press ok; expect winner boat" + "; press ok" * 7)
    assert wins(one) == {"car": (0, 1), "boat": (1, 1), "jet": (0, 1)}
    new_unit("expect winner boat; choose undo; press ok; expect cash jet 1500", image=restored(backup_of(one)))
    assert one.run("choose rematch").game.players == (2, 3)


def test_in_a_landing_only_the_movers_leaving_ends_it(new_unit):
    one = new_unit(GUIDED + "roll 3 3; choose join; tap cat; choose leave; tap boat; press ok; expect turn car")
    one.run("choose leave; tap car; press ok; expect turn jet; choose undo; press ok; tap car; expect deed 4 car 1")
    one.run("expect turn car; roll 1 2; expect turn jet; roll 4 5; expect turn cat; expect at cat 0")
    one.run("choose join; tap boat; expect at boat 0; roll 4 5; expect turn boat")


def test_the_csv_has_everyone_who_played_and_adds_up(new_unit):
    one = new_unit(f"{START}; tap deed 1; tap car; choose join; tap cat; choose leave; tap car; press ok; wait 1s")
    saved = backups.Saved(MemoryFiles.in_image(one.unit.bench.flash.image))
    *_, joins, leaves = csv.DictReader(io.StringIO(export.as_csv(saved.journals["banking"], {})))
    columns = ("kind", "payer", "payee", "amount", "car cash", "cat cash", "not in cash", "also paid")
    assert [joins[column] for column in columns] == ["join", "bank", "cat", "1500", "1440", "1500", "", ""]
    assert [leaves[column] for column in columns] == ["leave", "car", "bank", "1440", "0", "1500", "", ""]


@pytest.mark.parametrize("mode", ["", "guided", "own-dice"])
def test_a_rematch_is_the_same_start_again(new_unit, runtime, mode):
    rules = "starting-cash 500 go-money 0 double-go pot auction 3 time-limit 15 transfers tap-bids done"
    one = new_unit(f"choose {mode} rules {rules}; tap jet; tap car; press ok", runtime=runtime)
    start = one.view.game.state
    one.run("choose jail; tap car; wait 70s; choose end-game; press ok; choose rematch; power off; power on")
    assert (one.view.game.state, one.view.game.entries) == (start, 1)
    one.run('press back; expect screen "15 min left"')


def test_the_bridge_has_a_rematch_and_counts_in_the_wins(new_unit):
    race = (ROOT / "scenarios" / "bridge-race.tap").read_text().splitlines()
    one = new_unit("\n".join(line.partition("#")[0] for line in race))
    one.run("choose rematch; expect playing; expect at car river 1; expect turn car")
    assert wins(one) == {"car": (1, 1), "boat": (0, 1)}


def test_a_game_counts_once_as_it_finally_ended(new_unit, runtime):
    one = new_unit(f"{START}; {CAR_WINS} power off; power on; {LOBBY} choose resume", runtime=runtime)
    assert wins(one) == {"car": (1, 1), "boat": (0, 1), "jet": (0, 1)}
    assert wins(one.run("choose undo; press ok")) == {}
    one.run("choose end-game; press ok; choose correct cash; tap jet; amount 5000; press back")
    assert wins(one) == {"car": (0, 1), "boat": (0, 1), "jet": (1, 1)}
    one.run(f"choose rematch; choose end-game; press ok; choose rematch; {LOBBY} choose wins")
    assert one.view.lines()[1:4] == ["Jet 2 of 2", "Car 1 of 2", "Boat 1 of 2"]


def test_a_backup_carries_the_wins_and_counts_no_game_twice(new_unit):
    document = backup_of(new_unit(f"{START}; {CAR_WINS} choose rematch; {CAR_WINS} wait 2s"))
    one = new_unit(image=restored(document))
    assert wins(one)["car"] == (2, 2) and wins(one.run("choose undo; press ok"))["car"] == (1, 1)
    with pytest.raises(UserError, match="the wins of car"):
        restored(document | {"wins": {"car": {"played": 1, "won": 2}}})


BIDS = "choose rules tap-bids starting-cash 500 done;"


def test_a_bid_must_be_covered_and_deeds_may_pay_it(new_unit, runtime):
    one = new_unit(f"{BIDS} {START}; tap deed 1; tap car; choose correct cash; tap car; amount 0", runtime=runtime)
    one.run(
        "choose jail; tap jet; tap deed 9; press ok; tap jet; expect refused; tap boat; press ok; tap boat; tap car"
    )
    one.run('expect screen "Car leads"; expect screen "M60"; tap car; expect refused; wait 10s; expect owes car 60')
    one.run("tap deed 1; expect deed 9 car 1; expect cash car 0")


def test_bids_by_buttons_and_no_bids(new_unit):
    one = new_unit(f"{BIDS} {START}; fault reader absent; pick deed 9; press ok; pick boat; pick jet; wait 11s")
    one.run("expect cash jet 460; pick deed 3; press ok; wait 11s; expect deed 3 unowned")


def test_the_movers_card_is_a_bid_and_back_returns_to_the_deed(new_unit):
    one = new_unit(f"{BIDS} {GUIDED} roll 1 2; press ok; tap car; expect deed 2 unowned; press back; tap car")
    one.run("expect cash car 440; roll 2 3; press ok; tap boat; wait 11s; expect cash boat 480; expect turn jet")


@pytest.mark.parametrize("code", ["en", "no"])
def test_in_large_text_the_leader_never_leaves_the_screen(new_unit, code):
    one = new_unit(
        f"choose settings language {code} settings text large; {BIDS} {START}; tap deed 9; press ok; tap boat"
    )
    for _ in range(9):
        assert "Boat leads" in one.screen or "Båt leder" in one.screen
        one.run("wait 1s")


@pytest.mark.parametrize("third", ["tap jet", "choose computer easy"])
def test_leaving_in_a_landing_shows_what_to_put_back(new_unit, third):
    one = new_unit(f"choose guided; tap car; {third}; tap boat; press ok; roll 3 3; tap car; roll 2 3")
    assert one.game.pending
    one.run('choose leave; tap car; press ok; expect screen "Car leaves"; wait 4100ms; expect screen "to Bank"')
