import itertools
import random
import statistics

import pytest
from helpers import ROOT

from tapbank.banking.rules.state import OWN_DICE

OWN = "choose own-dice; tap car; tap boat; press ok;"


def told(one):
    """The state, apart from the mode and the faces of dice that are no doubles."""
    game = one.game
    return vars(game) | {"options": game.options & ~OWN_DICE, "dice": (sum(game.dice), game.dice[0] == game.dice[1])}


@pytest.mark.parametrize("name", ["guided", "slips/guided-tax", "slips/guided-jail-card", "family/join-and-leave"])
def test_a_guided_script_plays_the_same(new_unit, runtime, name):
    script = (ROOT / "scenarios" / f"{name}.tap").read_text().replace("choose guided", "choose own-dice")
    assert (
        new_unit("\n".join(line.partition("#")[0] for line in script.splitlines()), runtime=runtime).game.options & 16
    )


def test_any_throws_play_the_same(new_unit):
    rng = random.Random(4)
    units = [
        new_unit(f"choose {mode} rules auction 3 done; tap car; tap boat; press ok") for mode in ("guided", "own-dice")
    ]
    for _ in range(40):
        line = f"roll {rng.randint(1, 6)} {rng.randint(1, 6)}"
        if units[0].game.pending:
            _, given = rng.choice([option for option in units[0].unit.options() if option[0] != "auction"])
        for one in units:
            if not one.game.pending:
                one.run(line)
            else:
                one.player.tap(given) if given < 64 else one.run("press ok")
        assert told(units[0]) == told(units[1])


def test_a_throw_takes_four_presses_in_the_median_and_can_be_undone(new_unit):
    one, counts = new_unit(OWN), []
    press, start = one.player.press, one.view.game.state
    for first, second in itertools.product(range(1, 7), repeat=2):
        pressed = []
        one.player.press = lambda button, pressed=pressed: (pressed.append(button), press(button))
        one.run(f"roll {first} {second}; expect at car {first + second}")
        counts.append(len(pressed))
        one.player.press = press
        assert one.game.doubles == (first == second)
        assert one.run("hold back 1s; press ok").view.game.state == start
    assert statistics.median(counts) == 4


def test_the_unit_shows_no_faces_that_it_was_not_told(new_unit):
    assert "11" in new_unit(OWN + "roll 5 6").view.lines()


def test_back_and_a_power_cut_enter_nothing(new_unit):
    one = new_unit(OWN + 'press ok; press down; press ok; expect screen "3 and 3"; press back; expect screen "throw"')
    one.run("power off; power on; expect at car 0; press ok; wait 31s; expect at car 0; expect turn car")


@pytest.mark.parametrize("hand", ["tap", "pick"])
def test_the_deed_and_then_the_card_are_a_whole_turn(new_unit, runtime, hand):
    one = new_unit(OWN + f"{hand} deed 2; {hand} boat; expect refused; expect at car 0; {hand} car", runtime=runtime)
    one.run(f"expect deed 2 car 1; expect turn boat; {hand} deed 4; {hand} boat; expect deed 4 boat 1; expect turn car")


def test_a_deed_can_stand_for_doubles_and_the_third_leads_to_jail(new_unit):
    one = new_unit(OWN + "tap deed 4; press down; press ok; tap car; expect deed 4 car 1; expect turn car")
    one.run("tap deed 5; tap car; expect deed 5 car 1; expect turn car")  # two steps are always doubles
    one.run("tap deed 6; tap car; expect jailed car; expect deed 6 unowned; expect turn boat")


def test_a_deed_out_of_reach_or_a_jailed_movers_is_only_a_look(new_unit):
    one = new_unit(OWN + "tap deed 1; tap car; expect refused; tap deed 22; tap car; expect refused; expect at car 0")
    one.run("tap deed 3; press ok; expect at car 5; expect deed 3 unowned; tap car")
    one.run("choose jail; tap boat; roll 1 2; tap car; tap deed 8; tap boat; expect refused; expect at boat 9")
