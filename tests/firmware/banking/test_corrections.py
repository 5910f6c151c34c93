"""`correct`, and entering an amount."""

import random
import statistics

import pytest
from helpers import START

from tapbank.host_sim.script.runner import Failed

GUIDED = "choose guided; tap car; tap boat; press ok"
REWIND = "choose correct rewind; press ok;"


def presses_for(one, amount):
    press, counts = one.player.press, []
    one.run("choose correct cash; tap car").player.press = lambda *given: counts.append(given) or press(*given)
    one.run(f"amount {amount}; expect cash car {amount}").player.press = press
    return len(counts)


@pytest.mark.slow
def test_four_significant_digits_take_about_a_dozen_presses(new_unit):
    one, rng = new_unit(START), random.Random(0)
    assert statistics.mean(presses_for(one, rng.randrange(1000, 10_000)) for _ in range(30)) <= 16
    assert statistics.mean(presses_for(one, 10 * rng.randrange(1, 400)) for _ in range(30)) <= 13
    for amount in (0, 7, 25_000, 999_999, 5, 12_345, 640_000, 1500):
        presses_for(one, amount)


@pytest.mark.parametrize("amount", [10, 100, 150, 25, 1234, 12_000])
def test_amount_also_enters_a_transfer(new_unit, amount):
    one = new_unit(f"choose rules transfers done; {START}; choose transfer; press ok; tap car; amount {amount}")
    one.run(f"expect cash car {1500 + amount}")


def test_what_is_no_amount_is_refused_and_back_changes_nothing(new_unit):
    with pytest.raises(Failed, match="to ask for an amount"):
        new_unit(START + "; amount 5")
    one = new_unit(f"choose rules transfers done; {START}; choose transfer; press ok; tap car; amount 0; press back")
    one.run("choose correct cash; tap deed 1; expect refused; tap car; press up; tap boat; expect refused; press back")
    one.run("choose correct cash; tap car; amount 1500; choose correct deed; tap deed 1; press ok")
    assert one.view.game.entries == 1 and one.view.resting


def test_a_correction_gives_no_colour_bonus_and_can_be_undone(new_unit):
    one = new_unit(START + "; tap deed 1; tap car; choose correct deed; pick deed 2; pick car; choose level-4")
    one.run("expect deed 1 car 1; expect deed 2 car 4; expect cash car 1440; choose undo; press ok")
    one.run("expect deed 2 unowned; choose end-game; press ok")
    assert "Corrections" not in one.screen


def test_a_correction_in_a_landing_leaves_it_open(new_unit, runtime):
    one = new_unit(GUIDED + "; roll 1 2; choose correct cash; tap car; amount 70", runtime=runtime)
    one.run('expect screen "Correction"; expect turn car; tap car; expect cash car 10; expect turn boat')


def test_the_results_follow_corrections_and_count_them(new_unit, runtime):
    one = new_unit(
        f"{START}; press down; tap car; press down; tap jet; {REWIND} choose end-game; press ok", runtime=runtime
    )
    one.run(
        'expect screen "Corrections: 1"; choose correct cash; tap boat; amount 1800; expect screen "M300"; press ok'
    )
    one.run(
        'expect winner boat; expect screen "The game is ended"; power off; power on; expect screen "Corrections: 2"'
    )
    one.run(f"{REWIND} expect winner car; {REWIND} expect playing")


def test_rewind_goes_past_a_roll_a_draw_and_an_event_that_needs_no_card(new_unit):
    seed = next(n for n in range(99) if random.Random(n).randrange(23) == 22)
    one = new_unit(f"{GUIDED}; roll 1 3; seed {seed}; press ok; expect at boat 18; choose undo")
    assert "Correct" in one.screen
    one.run(f'{REWIND} expect at boat 0; expect screen "Boat to GO"; press back; press ok; expect at boat 18')
    one.run(f"{REWIND * 3} expect at car 0; choose correct rewind; roll 1 2; expect at car 3")


def test_rewind_goes_past_a_fine_that_a_correction_made_payable(new_unit):
    one = new_unit(f"{GUIDED}; choose correct deed; tap deed 22; tap car; choose level-1; choose jail; tap car")
    one.run("choose correct cash; tap car; amount 0; roll 4 5; roll 1 2; roll 4 5; roll 1 2; roll 1 2; tap boat")
    one.run("press back; roll 1 2; expect owes car 100; choose correct cash; tap car; amount 500; press back")
    one.run(f"expect cash car 400; {REWIND} expect cash car 500; {REWIND} press back; expect owes car 100")


def test_rewind_takes_back_time_running_out(new_unit):
    one = new_unit(f"choose rules time-limit 15 done; {START}")
    one.probe("unit.input_at = unit.seconds = 900")
    one.run(f"press back; wait 5s; expect ended; {REWIND} wait 10s; expect playing")
