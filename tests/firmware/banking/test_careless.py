"""Careless players, in every mode."""

import csv
import io
import random

import pytest
from helpers import slow, tapbank

from tapbank import cards, inputs
from tapbank.app.games import BOX
from tapbank.banking.rules.cards import EVENT_CARDS
from tapbank.host_sim.games.banking import export
from tapbank.host_sim.games.money.careless import Careless
from tapbank.host_sim.storage.data import MemoryFiles
from tapbank.money.rules.streets import DEED_CARDS
from tapbank.store.journal import Journal
from tapbank.ui.text import money

MODES = ["", "choose guided;"]
RULES = ["starting-cash 500 auction 3", "starting-cash 1000 auction 3 pot double-go transfers"]


def careful_step(one, rng):
    game, options = one.game, one.unit.options()
    if not options:
        one.player.tap(rng.choice(rng.choice((DEED_CARDS, DEED_CARDS, EVENT_CARDS, game.players))))
        return
    action, given = rng.choice(options)
    if action == "bid":
        one.run("press ok; wait 3100ms")
    elif given == inputs.NOTHING:
        one.run(f"choose jail {action}")
    else:
        one.run("press ok" if given == inputs.OK else f"tap {BOX.script_name(given)}")


def rows_of(one):
    journal = Journal(MemoryFiles.in_image(one.unit.bench.flash.image), "banking")
    return list(csv.DictReader(io.StringIO(export.as_csv(journal, {}))))


def assert_every_m_is_on_a_receipt(one):
    """By the rule that the manual gives for the CSV, from the start to what the unit has now."""
    game, (start, *rows) = one.game, rows_of(one)
    names = [cards.TOKENS[player] for player in game.players]
    held = {name: int(start[f"{name} cash"]) for name in names} | {"bank": 0, "pot": 0, "": 0}
    for row in rows:
        amount, not_cash, by_bank, by_pot = (int(row[c] or 0) for c in ("amount", "not in cash", "by bank", "by pot"))
        held[row["payer"]] -= amount - not_cash
        held[row["payee"]] += amount if row["payee"] == "pot" else amount - not_cash
        held[row["also paid"]] += by_bank + by_pot
        held["pot"] -= by_pot
        assert [held[name] for name in names] == [int(row[f"{name} cash"]) for name in names], row
        assert not amount or money(amount) in row["receipt"] or "bankrupt" in row["receipt"] or by_pot, row
        assert not by_bank or "bank" in row["receipt"] or row["kind"] == "pair", row
    assert [held[name] for name in [*names, "pot"]] == [*(game.cash[player] for player in game.players), game.pot]


@pytest.mark.parametrize("seed", [0, slow(1)])
@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("mode", MODES)
def test_every_m_is_on_a_receipt_no_screen_is_a_dead_end_and_any_slip_can_be_rewound(new_unit, mode, rules, seed):
    rng = random.Random(f"{mode}{rules}{seed}")
    one = new_unit(f"seed {seed}; {mode} choose rules {rules} done; tap car; tap boat; tap jet; press ok")
    careless, rewound = Careless(one.player, rng, lambda: one.game), 0
    for _ in range(25):
        for _ in range(rng.randrange(8)):
            careful_step(one, rng)
        before = one.view.game
        careless.slip()
        assert_every_m_is_on_a_receipt(one)
        if rng.random() < 0.6 or one.game.ended:
            rewound += careless.put_right(before.entries)
            assert one.view.game.state == before.state
        if one.game.ended or one.view.menu:
            careless.put_right(one.view.game.entries - 3 * one.game.ended)
    assert rewound and not one.unit.restarts


@pytest.mark.parametrize(
    ("script", "cells"),
    [
        ("roll 6 6; tap car; roll 6 6; tap car; roll 6 5; tap car; roll 4 5; roll 1 2", "roll,car,bank,car,200"),
        ("choose jail; tap car; roll 4 5; choose jail pay", "pay,car,car,pot,100"),
        ("choose jail; tap car; roll 4 5; choose jail pay; roll 4 5", "roll,car,pot,car,100"),
    ],
)
def test_the_csv_names_the_payer_and_amount_of_guided_money(new_unit, script, cells):
    one = new_unit(f"choose guided rules pot done; tap car; tap boat; press ok; {script}")
    assert ",".join(list(rows_of(one)[-1].values())[1:6]) == cells
    assert_every_m_is_on_a_receipt(one)


@pytest.mark.parametrize("seed", [0, slow(1), slow(2)])
@pytest.mark.parametrize(
    "lobby",
    ["classic rules starting-cash; amount 300; choose pot done", "rules auction 3 done computer hard computer easy"],
)
def test_any_slip_can_be_rewound_in_classic_and_against_computers(new_unit, lobby, seed):
    rng = random.Random(f"{lobby}{seed}")
    one = new_unit(f"seed {seed}; choose {lobby}; tap car; tap boat; press ok")
    careless, rewound = Careless(one.player, rng, lambda: one.game), 0
    for _ in range(15):
        for _ in range(rng.randrange(8)):
            careful_step(one, rng)
        before = one.view.game
        careless.slip()
        rewound += careless.put_right(before.entries)
        assert one.view.game.state == before.state
        if one.game.ended:
            one.run("choose rematch")
    assert rewound and not one.unit.restarts


@pytest.mark.slow
@pytest.mark.parametrize("game", ["banking", "classic"])
def test_a_careless_demo_comes_to_the_same_game_as_a_careful_one(game):
    words = "demo", "--game", game, "--seed", 1, "--players", 2
    careful, careless = (tapbank(*words, *flag).stdout for flag in ((), ("--careless",)))
    assert "steps rewound" in careless and " wins" in careful
    assert [line for line in careless.splitlines() if not line.startswith("Slip: ")] == careful.splitlines()
    assert "has no careless players" in tapbank("demo", "--game", "bridge", "--careless").stderr
