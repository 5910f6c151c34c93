import collections
import random
import re

import pytest
from helpers import backup_of, restored, tapbank

from tapbank import cards, inputs
from tapbank.banking.computers import hint, moves
from tapbank.banking.computers.easy import Easy
from tapbank.banking.rules import board
from tapbank.banking.rules.cards import EVENTS
from tapbank.computers import EASY, HARD
from tapbank.host_sim.games import contests
from tapbank.host_sim.games.banking import contest
from tapbank.host_sim.games.banking.contest import Contest
from tapbank.ui import fonts, measure

ONE_EASY = "tap car; choose computer easy; press ok;"
FOUR = "choose computer hard computer easy computer easy computer hard;"


def hurry(one, presses=2000):
    for _ in range(presses):
        if one.game.ended:
            return one
        one.run("press ok")
    raise AssertionError(one.screen)


def test_computers_take_the_unboxed_cards_first_and_any_seat(new_unit, runtime):
    one = new_unit("tap dog; choose" + " computer easy" * 8, runtime=runtime)
    one.run('expect screen "8 players at most"; press ok; expect turn dog')
    assert [cards.TOKENS[token] for token in one.game.players[:5]] == ["dog", "cat", "hat", "duck", "car"]
    assert new_unit("choose computer hard clear; tap cat; tap car; press ok").game.options == 0


@pytest.mark.parametrize(("seed", "runtime"), [(1, "cpython"), (2, "cpython"), (3, "micropython")])
@pytest.mark.slow
def test_the_unit_plays_the_game_that_the_odds_are_taken_from(new_unit, seed, runtime):
    one = hurry(new_unit(f"{FOUR} seed {seed}; press ok", runtime=runtime))
    played = Contest({4: HARD, 5: EASY, 6: EASY, 7: HARD}, contests.SeededChance(random.Random(seed)))
    while not played.game.ended:
        played.step()
    assert one.view.game.state == played.game.pack()


def test_left_alone_they_play_to_the_end_awake_with_every_house_rule(new_unit):
    rules = "starting-cash 1000 double-go pot auction 3 time-limit 15 transfers tap-bids done"
    one = new_unit(f"choose own-dice rules {rules}; {FOUR} press ok")
    for minute in range(17):
        if not one.game.ended:
            assert one.parts.panel.on and one.parts.panel.contrast > 1
            one.run("wait 60s" + "; power off; power on" * (minute == 1))
    one.run("expect ended; wait 2s")
    assert backup_of(one)["wins"] == {}
    assert new_unit("choose rematch; wait 30s", image=restored(backup_of(one))).view.game.entries > 2


def test_each_step_stays_for_four_seconds_or_until_ok(new_unit, runtime):
    one = new_unit(ONE_EASY + 'roll 1 2; tap car; roll 1 4; expect screen "Cat rolled 5: move here"', runtime=runtime)
    one.run('wait 3500ms; expect deed 3 unowned; wait 600ms; expect screen "Cat buys"; expect screen "level 1"')
    one.run("wait 60s; expect turn car; expect at car 3; roll 1 2; tap car; roll 1 2; press ok; expect deed 5 cat 2")


def test_menus_undo_and_power_cuts_in_its_turn(new_unit, runtime):
    one = new_unit(
        ONE_EASY + "roll 1 2; tap car; roll 1 4; tap car; expect refused; tap cat; expect refused", runtime=runtime
    )
    one.run("press down; wait 20s; expect deed 3 unowned; choose standings; press back; power off; power on")
    one.run("expect at cat 5; wait 4100ms; expect deed 3 cat 1; hold back 1s; press ok; expect deed 3 unowned")
    one.run("wait 9s; choose correct rewind; press ok; expect at cat 0; wait 9s; expect at cat 0; wait 12s")
    assert one.game.at[4]


def test_with_own_dice_a_computer_rolls_for_itself_and_for_good(new_unit):
    one = new_unit(f"choose own-dice; {ONE_EASY} roll 1 2; tap car; roll 1 4; expect at cat 5; choose undo")
    one.run('expect screen "cannot be undone"; wait 5s; roll 1 2; expect at car 6; tap car; wait 4100ms')
    assert one.game.at[4] != 5


@pytest.mark.parametrize(("rules", "bid"), [("", "press ok"), ("choose rules tap-bids done;", "tap car")])
def test_it_bids_against_a_person(new_unit, rules, bid):
    start = f"{rules} {ONE_EASY} roll 1 2; press ok;"
    one = new_unit(start + 'wait 2100ms; expect screen "Cat leads"; tap cat; expect refused')
    one.run(f"{bid}; wait 1s; {bid}; wait 11s" + "; tap cat; expect refused; tap car" * (not rules))
    assert one.game.owner(2) == 0 and one.game.cash[0] in (1440, 1420)
    new_unit(start + "wait 13s; expect deed 2 cat 1; expect cash cat 1480")


def test_a_person_can_name_a_computer_without_its_card(new_unit):
    one = new_unit(ONE_EASY + 'roll 1 3; tap event pick-your-own; expect screen "Down, then OK"; press down; press ok')
    one.run("press ok; expect jailed cat")


def decisions_of(seeds, levels=(HARD, EASY, EASY, EASY)):
    """Each player and decision of some whole games, with the game as it then is."""
    for seed in seeds:
        played, asked = Contest(dict(enumerate(levels)), contests.chance_of(seed, 0)), []
        seats = played.turns._seats

        def noting(decision, played=played, asked=asked, answer=seats.answer):
            asked.append((played.copy(), decision.player, decision))
            return answer(decision)

        seats.answer = noting
        while not played.game.ended:
            played.step()
        yield from asked


def test_every_answer_is_allowed_and_none_depends_on_the_deck():
    actions = set()
    for game, token, decision in decisions_of(range(25), (HARD, EASY, HARD)):
        given = moves.answer(moves.player_at(game, token, random.Random(1).randrange), decision)
        if decision.kind != "give":  # whose rule needs the deeds given so far
            assert given in [allowed for _, allowed in decision.allowed(lambda game=game: game.unpack(game.pack()))]
        game.deck, game.dice = 1, (1, 2)
        assert given == moves.answer(moves.player_at(game, token, random.Random(1).randrange), decision)
        actions.add(decision.kind)
    assert actions >= {effect for _, _, effect in EVENTS} - {"pair-collects", "cheap-rent", "gridlock"} | {
        "give",
        "turn",
    }


def test_easy_plays_as_the_manual_says():
    rng, game = random.Random(0), Contest({0: EASY, 1: EASY}, None).game
    game.set_deed(1, 0, 1)
    game.set_deed(22, 1, 1)
    easy = Easy(game, 0, rng.randrange)
    bids = [easy.highest_bid(18) for _ in range(2000)]
    assert (min(bids), max(bids)) == (150, 300)
    assert (easy.target("group-up"), easy.target("to-level-1"), easy.pays_to_leave()) == (1, 22, False)
    assert {easy.destination(100) for _ in range(500)} == set(board.DEEDS) - {22}
    assert 900 < sum(easy.travels() for _ in range(2000)) < 1100
    game.cash[0] = 300
    assert (easy.buys(18), easy.buys(20), any(easy.travels() for _ in range(20))) == (True, False, False)


@pytest.mark.slow
def test_hard_beats_three_easy_on_seeds_of_its_own():
    wins = collections.Counter()
    for number in range(600):
        seats = contests.rotated((HARD, EASY, EASY, EASY), number)
        wins.update(seats[seat] for seat in contest.play(seats, contests.chance_of(31, number)).winners)
    assert wins[HARD] >= 0.42 * 600


def test_there_is_a_hint_for_every_decision_and_it_fits():
    lines = set()
    for game, token, decision in decisions_of(range(12)):
        line = hint.advice(hint.Hard(game, token, None), decision, ["Northumberland Avenue"] * 22)
        lines.add(re.sub(r"\d", "", line))
        assert len(measure.wrap(line, fonts.SMALL, 128)) <= 4
    assert len(lines) > 14


def test_a_hint_changes_nothing_and_a_card_on_it_counts(new_unit, runtime):
    one = new_unit(
        'choose guided; tap car; tap boat; press ok; choose hint; expect screen "dice come first"; roll 1 2',
        runtime=runtime,
    )
    one.run('choose hint; expect screen "Buy it: about M"; expect deed 2 unowned; tap car; expect deed 2 car 1')


def test_odds_prints_each_level_the_same_for_a_seed():
    first, again = (tapbank("odds", "banking", "HARD", "easy", "easy", "--games", 120, "--seed", 5) for _ in "12")
    assert first.stdout == again.stdout and "Played 120 of 120" in first.stderr
    shares = re.match(
        r"hard (\S+)% \+/- \S+%\neasy (\S+)% .*2 seats.*\n120 games: the median is", first.stdout
    ).groups()
    assert sum(map(float, shares)) == pytest.approx(100, abs=0.11)


@pytest.mark.parametrize(
    ("words", "cause"), [("banking hard", "2 to 8"), ("banking hard eazy", "'easy'?"), ("chess easy easy", "no game")]
)
def test_odds_names_what_is_wrong(words, cause):
    done = tapbank("odds", *words.split())
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_a_game_without_computers_loads_none_of_their_code(new_unit):
    loaded = "import sys; result = [name for name in sys.modules if 'banking.computers' in name]"
    one = new_unit("choose guided; tap car; tap boat; press ok; roll 1 2; choose hint; press ok", runtime="micropython")
    assert one.probe(loaded) == [] != one.run(f"choose new-game; press ok; {ONE_EASY}").probe(loaded)


def test_a_notice_that_is_not_on_the_screen_does_not_hold_it_up(new_unit):
    one = new_unit(ONE_EASY + "roll 1 2; tap car; roll 1 4; fault reader absent; power off; power on; wait 4100ms")
    one.run('expect deed 3 cat 1; expect screen "No card reader"')


def test_in_its_step_the_only_option_is_to_go_on(new_unit):
    assert new_unit(ONE_EASY + "roll 1 2; tap car; roll 1 4").unit.options() == [("go-on", inputs.OK)]


def test_a_person_who_takes_over_its_card_is_not_played_for(new_unit, runtime):
    one = new_unit(f"tap boat; {ONE_EASY} choose leave; pick cat; press ok; choose join; tap cat", runtime=runtime)
    document = backup_of(one.run("wait 1s"))
    one.run("roll 4 5; roll 4 5; wait 20s; expect turn cat; expect at cat 0")
    one.run("choose end-game; press ok; wait 2s")
    assert "cat" in backup_of(one)["wins"]
    one = new_unit(
        "choose undo; press ok; choose undo; press ok; roll 4 5; roll 4 5; wait 5s", image=restored(document)
    )
    assert one.game.at[4]
