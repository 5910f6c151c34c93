"""Hold on!, on the rules and on the unit."""

import itertools
import random
from unittest import mock

import pytest
from helpers import ROOT, backup_of, restored

from tapbank.bridge.rules import grip, state, trail
from tapbank.bridge.views import swing
from tapbank.host_sim.games import contests
from tapbank.host_sim.games.bridge import contest, panel, players, saved
from tapbank.host_sim.script import parser, runner
from tapbank.host_sim.script.words import BadLine
from tapbank.host_sim.web.turn_log import TurnLog
from tapbank.tools import bridge_odds

# Car is on plank 3, which has a railing, and Boat on plank 4. Car is to roll.
ON_THE_BRIDGE = "tap car; tap boat; press ok; roll 6 jewel; roll 6 jewel; roll 5 jewel; roll 6 jewel;"
READY = "choose bridge hold-on;" + ON_THE_BRIDGE
SHAKEN = READY + "roll 1 idol; press back;"
FATES = {state.HOLD_ON: "holds", state.TIP: "tips", state.FALL: "falls"}


def fates(game):
    return [FATES[kind] for kind, _, _ in game.happenings if kind in FATES]


def game_on(one):
    note, _, data = one.unit.entry(0)
    return state.unpack(data, note)


def until_it_swings(one):
    for _ in range(100):
        if one.view.game.details["to_middle"] is not None:
            return one
        one.run("wait 100ms")
    raise AssertionError("no swing")


def open_try(plank, level, **marks):
    game = state.Game(range(2))
    game.levels, game.phase, game.number, game.steps = bytes((level, level)), state.HOLDING, 1, 1
    vars(game.explorers[0]).update(marks, at=trail.FIRST_PLANK + plank - 1)
    return game


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_hit_holds_a_near_miss_tips_and_the_rest_fall_and_footing_narrows_the_window(level):
    windows = []
    for plank, marks in ((3, {}), (4, {}), (3, {"edge": 1})):
        hit, near = grip.window(open_try(plank, level, **marks))
        windows.append(hit)
        for late, fate in ((0, "holds"), (hit, "holds"), (hit + 1, "tips"), (near, "tips"), (near + 1, "falls")):
            for side in (-1, 1):
                game = open_try(plank, level, **marks)
                grip.settle(game, contests.chance_of(0, late), side * late)
                assert fates(game) == [fate]
    assert windows[0] > windows[1] > windows[2]


def test_every_state_on_the_way_is_stored_whole_and_passes_the_backups_check():
    for number in range(12):
        levels = [1, 2, 1, 2][: 2 + number % 3]
        game = state.Game(range(len(levels)))
        game.levels = bytes(1 + (number + seat) % 3 for seat in range(len(levels)))
        for _ in contest.steps(game, levels, contests.chance_of(1, number)):
            saved.check(game.pack(), game.note())
            assert state.unpack(game.pack()).pack() == game.pack()
        assert game.phase == state.WON


def test_a_steady_hand_wins_and_the_levels_make_it_even():
    assert bridge_odds.duel([(60, "normal"), (150, "normal")], 400) >= 0.65
    assert 0.44 <= bridge_odds.duel([(60, "expert"), (150, "beginner")], 400) <= 0.56
    assert bridge_odds.DUEL_HEADING in (ROOT / "docs/developing/performance.md").read_text(encoding="utf-8")


def test_the_lobby_advertises_it_and_a_game_without_it_is_stored_as_ever(new_unit):
    one = new_unit(
        'choose bridge; expect screen "Hold on!"; choose hold-on no-hold-on;' + ON_THE_BRIDGE + "roll 1 idol"
    )
    assert (len(one.view.game.state), len(fates(game_on(one)))) == (43, 2)
    loaded = one.probe("import sys; result = [name for name in sys.modules if 'bridge' in name]")
    assert not [name for name in loaded if name.endswith(("grip", "hold_on", "swing", "computer", "computers"))]


def test_each_has_a_try_in_turn_with_ok_or_the_card_and_then_the_mover_moves(new_unit, runtime):
    one = new_unit(SHAKEN + "grip car on-time; grip boat late 85ms card; expect at car plank 4", runtime=runtime)
    assert fates(game_on(one)) == ["holds", "tips"]
    one.run("press ok; expect turn boat")  # a late second press does not roll


def test_a_level_is_chosen_by_the_menu_or_by_card(new_unit):
    chosen = "choose bridge hold-on levels car beginner levels; tap boat; choose expert;"
    one = new_unit(chosen + ON_THE_BRIDGE + "roll 1 idol; press back; grip car early 120ms; grip boat early 80ms")
    assert fates(game_on(one)) == ["holds", "falls"]
    assert saved.describe(one.view.game.state)["hold on"] == {"car": "beginner", "boat": "expert"}


def test_hammering_falls_and_so_does_no_press(new_unit):
    one = new_unit(READY + "roll 1 idol")
    while not fates(game_on(one)):
        one.run("press ok")
    one.run("wait 9s")
    assert fates(game_on(one)) == ["falls", "falls"]


def test_other_cards_and_buttons_and_a_press_while_getting_ready_are_no_try(new_unit):
    one = until_it_swings(new_unit(SHAKEN + "press ok; tap car; press ok"))
    one.run("place boat; press down; lift boat; place tag 11223344; wait 100ms; lift tag 11223344")
    assert not one.view.refusing
    assert fates(game_on(one.run("grip car on-time"))) == ["holds"]


def test_a_press_is_timed_at_its_edge_though_the_loop_is_held_up(new_unit):
    one = until_it_swings(new_unit(SHAKEN))
    one.player.wait(one.view.game.details["to_middle"] - 100)
    ahead = one.view.game.details["to_middle"]
    one.unit.bench.clock.after(1000 * ahead, lambda: one.unit.set_button("ok", True))
    one.probe("from tapbank.clock import sleep_ms; sleep_ms(500)")
    assert fates(game_on(one.run("wait 600ms"))) == ["holds"]


def test_a_power_cut_gives_no_second_try_and_no_fall_and_the_next_keeps_theirs(new_unit, runtime):
    one = new_unit(SHAKEN + 'wait 1s; power off; power on; wait 8s; expect screen "Get ready, Car"', runtime=runtime)
    until_it_swings(one.run("press ok")).run('power off; power on; expect screen "cut short"; press ok; press back')
    assert fates(game_on(one)) == ["tips"]
    assert fates(game_on(one.run("grip boat on-time"))) == ["tips", "holds"]


def test_declining_an_unsaved_try_gives_no_second_one(new_unit):
    one = until_it_swings(new_unit(SHAKEN)).run('fault flash full; wait 2s; expect screen "Not saved"; press back')
    assert fates(game_on(one.run('fault none; expect screen "cut short"; press ok'))) == ["tips"]


def test_the_menu_opens_before_a_swing_and_a_backup_keeps_the_try(new_unit):
    one = new_unit(SHAKEN + "grip car on-time; wait 3s; press down")
    assert "new-game" in one.view.menu
    two = new_unit('expect screen "Get ready, Boat"; grip boat on-time', image=restored(backup_of(one)))
    assert fates(game_on(two)) == ["holds", "holds"]


def test_a_backup_with_a_wrong_tail_is_refused():
    good = open_try(3, 2).pack()
    saved.check(good, b"")
    for at, value in ((0, 3), (0, 16), (2, 1), (2, 9), (3, 2), (4, 0), (5, 0), (5, 4)):
        with pytest.raises(ValueError, match="a bridge game with"):
            saved.check(good[: state.SIZE + at] + bytes([value]) + good[state.SIZE + at + 1 :], b"")


def test_in_a_script_shake_decides_a_try_and_roll_lets_open_ones_pass(new_unit):
    one = new_unit(READY + "shake car stay; shake boat fall left; roll 1 idol; expect at boat left 4; expect turn boat")
    one.run("roll 1 idol; expect standing car; expect turn boat")
    with pytest.raises(runner.Failed, match="expected boat's try, found car's"):
        one.run("grip boat on-time")
    one.run("roll 1 jewel; expect turn boat")
    assert game_on(one).explorers[0].at >= trail.LEFT
    with pytest.raises(BadLine, match="at the side"):
        parser.parse_line("grip car early 2s")


def test_a_whole_game_on_the_unit_is_that_of_the_rules_and_a_rematch_keeps_the_levels(new_unit):
    """No press is within 6 ms of the end of a window."""
    presses = (0, -200, 78, -15, 300, 115)
    one = new_unit("choose bridge hold-on levels car beginner; tap car; tap boat; press ok; seed 4")
    levels, on_unit, on_rules = game_on(one).levels, itertools.cycle(presses), itertools.cycle(presses)
    ended = players.finish(one.player, lambda line: None, lambda seat: next(on_unit))
    game, chance = state.Game((0, 2)), contests.SeededChance(random.Random(4))
    game.levels = levels

    def late(seat):
        chance.below(1000)  # the unit draws how long it waits
        return next(on_rules)

    assert max(contest.steps(game, [2, 2], chance, late)) > 20
    assert game.pack() == ended.pack()
    assert game_on(one.run("choose rematch")).levels == levels == bytes((1, 2))


def test_the_pages_log_tells_a_turn_with_tries_as_one(new_unit):
    one = new_unit(SHAKEN)
    log = TurnLog(one.unit.entry)
    for line in ("wait 1s", "grip car on-time", "grip boat late 85ms"):
        log.gather(one.run(line).view.game)
        assert len(panel.panel(one.view.game)["players"]) == 2
    (turn,) = log.report(one.view.game, "en")["turns"]
    assert turn["lines"][1:] == ["The bridge shakes!", "Car holds on!", "Boat tips over!", "Car goes to plank 4."]


def test_two_cards_at_once_do_not_hide_the_bridge_before_it_swings(new_unit):
    new_unit(SHAKEN + 'place boat; place deed 3; wait 300ms; expect screen "Get ready, Car"')


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_arrow_stops_over_the_part_of_the_scale_that_the_press_earned(level):
    for plank, marks in ((3, {}), (4, {}), (3, {"edge": 1})):
        game = open_try(plank, level, **marks)
        hit, near = grip.window(game)
        for late in range(-near - 30, near + 30):
            canvas = mock.Mock()
            swing.swinging(game, late, "", "").draw_body(canvas)
            arrow = canvas.stamp.call_args_list[0].args[1] + 2
            block, ends = canvas.fill_rect.call_args_list[0].args, canvas.rect.call_args_list[0].args
            over = [left <= arrow < left + width for left, _, width, *_ in (block, ends)]
            assert over == [abs(late) <= hit, abs(late) <= near], late
