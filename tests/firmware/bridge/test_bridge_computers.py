"""Forbidden Bridge's computer players, and what the screen says of a push and a goal."""

import random

from helpers import backup_of, restored

from tapbank.bridge.rules import computer, state, trail
from tapbank.bridge.views import closeup, narration, overview
from tapbank.computers import EASY, HARD
from tapbank.host_sim.games import contests
from tapbank.host_sim.games.bridge import contest, saved

WITH_CAT = "choose bridge; tap car; choose computer hard; press ok;"
ABOUT_TO_PUSH = WITH_CAT + "roll 6 jewel; roll 6 jewel; roll 5 jewel; roll 1 explorer; press back;"


def game_on(one):
    return state.unpack(one.view.game.state)


def test_hard_wins_clearly_more():
    games = [(contests.rotated([HARD, EASY], number), contests.chance_of(7, number)) for number in range(300)]
    assert sum(levels[contest.play(levels, chance).winners[0]] == HARD for levels, chance in games) > 180


def test_an_easy_computers_press_is_the_less_steady():
    chance = contests.chance_of(0, 0)
    for level, spread in ((EASY, 150), (HARD, 60)):
        found = (sum(computer.reaction(level, chance) ** 2 for _ in range(2000)) / 2000) ** 0.5
        assert abs(found - spread) < spread / 10


def test_it_rolls_after_4_s_also_from_a_closer_view_and_a_person_is_waited_for(new_unit):
    one = new_unit(WITH_CAT + "wait 6s; expect turn car; roll 1 jewel; tap car; wait 3s; expect turn cat")
    one.run("wait 1s; expect turn car")


def test_it_says_what_it_chooses_through_a_menu_a_power_cut_and_a_backup(new_unit, runtime):
    one = new_unit(ABOUT_TO_PUSH + 'expect screen "Cat will push Car"; press down; wait 6s', runtime=runtime)
    assert "settings" in one.view.menu
    one.run("press back; power off; power on; wait 3s; expect turn cat")
    new_unit('press ok; press back; expect screen "Cat pushes Car"', image=restored(backup_of(one)))
    assert game_on(one.run("wait 1500ms; expect turn car")).explorers[0].edge


def test_the_unit_stays_awake_while_they_play_alone(new_unit):
    one = new_unit("seed 1; choose bridge computer easy computer hard; press ok")
    one.probe("unit.seconds += 590")
    one.run("wait 15s")
    assert one.probe("result = unit.seconds - unit.input_at") < 15 and one.parts.panel.on


def test_the_unit_plays_the_contests_game_counts_no_computer_and_keeps_them_for_a_rematch(new_unit):
    one = new_unit("choose bridge computer easy computer hard; press ok; seed 2")
    seated = game_on(one).computers
    for _ in range(300):
        if game_on(one.run("press ok")).phase == state.WON:
            break
    game = state.Game((4, 5))
    game.computers = seated
    assert max(contest.steps(game, [EASY, HARD], contests.SeededChance(random.Random(2)))) > 20
    assert game.pack() == one.view.game.state
    assert one.probe("result = unit.play.result()") == ([], [game.explorers[game.mover].token])
    assert saved.describe(one.run("choose rematch").view.game.state)["computers"] == {"cat": "easy", "dog": "hard"}


def test_it_has_its_own_try_at_holding_on(new_unit, runtime):
    script = "choose bridge hold-on; tap car; choose computer hard; press ok; roll 1 jewel; roll 6 jewel; roll 1 jewel;"
    one = new_unit(script + "roll 5 jewel; press back; seed 1", runtime=runtime)
    one.unit.supply("roll", (1, 0))
    one.run('press ok; press back; expect screen "Cat tries"; expect turn car; wait 2s; expect turn cat')


def test_with_the_boxed_game_it_waits_for_ok_and_says_what_to_do_for_it(new_unit):
    one = new_unit("choose bridge table computer hard computer easy; press ok; wait 6s; expect turn cat")
    one.run('roll 2 explorer; wait 1s; expect screen "pushes whoever leads"')
    one.run('roll 2 jewel; wait 1s; expect screen "leaves the others alone"')


def test_a_pushed_explorer_stands_on_the_plank_and_the_line_tells_of_the_push():
    game = state.Game((1, 3))
    game.explorers[0].at, game.explorers[1].at = trail.PLATFORM, trail.FIRST_PLANK
    x, y = closeup.spot(game, 1)
    game.do(state.TAKE, 0)
    game.do(state.PUSH, 0, 1)
    assert closeup.spot(game, 1) == (x + 8, y)
    assert "Helicopter pushes Jet!" in narration.line(game)


def test_a_goal_says_how_far_it_is(new_unit):
    one = new_unit("choose bridge; tap car; tap boat; press ok;" + "roll 6 jewel; roll 1 jewel;" * 4 + "roll 6 jewel")
    one.run('shake car fall left drop right; roll 3 idol; press back; expect screen "This jewel? 4 steps away"')
    one.run('press down; expect screen "The idol? 18 steps away"')


def test_a_deed_is_refused_at_a_computers_choice_and_at_a_try_that_waits(new_unit):
    new_unit(ABOUT_TO_PUSH + 'tap deed 3; expect refused; wait 3s; expect screen "Cat will push Car"')
    one = new_unit("choose bridge hold-on; tap car; tap boat; press ok;" + "roll 6 jewel;" * 3 + "roll 1 idol")
    one.run('power off; power on; tap deed 3; expect refused; wait 3s; expect screen "Get ready, Car"')


def test_the_arrow_does_not_hide_a_jewel_that_lies_beside_an_explorer(new_unit):
    one = new_unit("choose bridge; tap car; tap boat; press ok;" + "roll 6 jewel;" * 7 + "roll 1 jewel;" * 3)
    one.run("shake car fall left drop right; shake boat fall right; roll 3 idol; press back; expect at boat right 1")
    x, y = overview.X[trail.RIGHT] + 6, overview.Y[trail.RIGHT] - 5

    def jewel():
        pages = one.unit.pixels()
        return [pages[row // 8 * 128 + column] >> row % 8 & 1 for row in range(y, y + 3) for column in range(x, x + 5)]

    one.run('expect screen "This jewel?"')
    pointed_at = jewel()
    one.run('press down; expect screen "The idol?"')
    assert any(pointed_at) and pointed_at == jewel()
