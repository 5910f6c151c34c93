"""The rules, on the pure modules."""

import collections
import random

import pytest
from helpers import ROOT
from hypothesis import given, settings
from hypothesis import strategies as st

from tapbank.bridge.rules import luck, shake, state, trail, turns
from tapbank.bridge.rules.luck import FALLS_LEFT, FALLS_RIGHT, KEPT, STAYS, TIPS, TO_CANOE, TO_LEFT, TO_RIGHT, TO_WATER
from tapbank.bridge.rules.turns import NOBODY
from tapbank.engine.chance import Chance
from tapbank.host_sim.games.bridge import saved
from tapbank.tools import bridge_odds

SPACE = {trail.name(space): space for space in range(trail.SPACES)}


def game_of(*explorers, loose=(), idol=None):
    """An explorer is a place, then any of `pack`, `canoe` (once a jewel), `lying` and `edge`, after commas."""
    game = state.Game(range(len(explorers)))
    for who, text in zip(game.explorers, explorers, strict=True):
        place, *marks = text.split(", ")
        who.at = SPACE[place]
        who.pack, who.canoe, who.lying, who.edge = (marks.count(mark) for mark in ("pack", "canoe", "lying", "edge"))
    for place in loose:
        game.loose[SPACE[place] - trail.LEFT] += 1
    game.idol = 12 - len(loose) - sum(who.pack + who.canoe for who in game.explorers)
    if idol is not None:
        game.explorers[-1].canoe += game.idol - idol
        game.idol = idol
    return game


def told(game, seat=0):
    who = game.explorers[seat]
    marks = ["pack"] * who.pack + ["canoe"] * who.canoe + ["lying"] * who.lying + ["edge"] * who.edge
    return ", ".join([trail.name(who.at), *marks])


class Loaded(Chance):
    def __init__(self, outcomes):
        self._outcomes = outcomes

    def outcome(self, name, draw):
        return self._outcomes.get(name, (STAYS, KEPT))


@pytest.fixture
def roll():
    def run(game, number, action="jewel", fates=None):
        outcomes = {f"fate {token}": fate for token, fate in (fates or {}).items()}
        turns.roll(game, Loaded(outcomes | {"roll": (number, luck.ACTIONS.index(action))}))
        saved.check(game.pack(), game.note())
        return game

    return run


def test_the_trail_and_its_railings():
    names = [trail.name(space) for space in [trail.START, *trail.way(trail.START, trail.PLATFORM)]]
    river, cliff, planks = ([f"{s} {n + 1}" for n in range(c)] for s, c in (("river", 5), ("cliff", 3), ("plank", 13)))
    assert names == [*river, "beach", *cliff, *planks, "platform"]
    assert [n for n in range(1, 14) if trail.has_railing(SPACE[f"plank {n}"])] == [1, 3, 5, 7, 9, 11, 13]


def test_every_way_is_a_shortest_one_and_ties_take_the_left_bank():
    joins = [(space, space + 1) for space in range(trail.PLATFORM)]
    for n in range(1, 5):
        joins += [(SPACE[f"{bank} {n}"], SPACE[f"{bank} {n + 1}"]) for bank in ("left", "right")]
        joins.append((SPACE[f"left {n}"], SPACE[f"right {n}"]))
    joins += [(SPACE["left 5"], trail.BEACH), (SPACE["right 5"], trail.BEACH)]
    beside = collections.defaultdict(list)
    for one, other in joins:
        beside[one].append(other)
        beside[other].append(one)
    for goal in range(trail.SPACES):
        far, queue = {goal: 0}, [goal]
        for space in queue:
            for near in set(beside[space]) - set(far):
                far[near] = far[space] + 1
                queue.append(near)
        for at in set(far) - {goal}:
            nearer = [near for near in beside[at] if far[near] < far[at]]
            left = [near for near in nearer if trail.name(near).startswith("left")]
            assert [trail.step(at, goal)] == (left or nearer), (trail.name(at), trail.name(goal))
            assert trail.distance(at, goal) == far[at]


def test_what_each_plank_hangs_over():
    assert "".join(str(trail.number(SPACE[f"plank {n}"])) for n in range(1, 14)) == "5554433322111"


def test_the_start():
    game = state.Game((2, 0, 7))
    assert (game.idol, game.mover, game.tokens()) == (12, 0, [2, 0, 7])
    assert [told(game, seat) for seat in range(3)] == ["river 1"] * 3


def test_the_18_rolls_are_equally_likely():
    random.seed(1)
    counts = collections.Counter(luck.roll(Chance()) for _ in range(18_000))
    assert set(counts) == {(number, action) for number in range(1, 7) for action in range(3)}
    assert all(880 < count < 1120 for count in counts.values())


def test_the_idol_shakes_before_the_move_and_only_with_someone_on_a_plank(roll):
    assert told(roll(game_of("plank 2", "beach"), 3, "idol", {0: (TIPS, KEPT)})) == "plank 4"
    assert told(roll(game_of("plank 2", "beach"), 3, "jewel", {0: (TIPS, KEPT)})) == "plank 5"
    game = roll(game_of("cliff 3", "platform, pack"), 3, "idol", {0: (TIPS, KEPT)})
    assert told(game) == "plank 3" and game.happenings[1][0] == state.CALM


def test_a_theft_before_moving_turns_the_thief_round(roll):
    game = roll(game_of("plank 5", "plank 5, pack", "plank 3, pack"), 2)
    assert (game.phase, turns.options(game)) == (state.THEFT_FIRST, [1, NOBODY])
    turns.choose(game, 1)
    assert (told(game), told(game, 1), game.mover) == ("plank 3, pack", "plank 5", 1)


def test_a_theft_declined_before_moving_is_offered_on_the_next_space(roll):
    game = roll(game_of("plank 5", "plank 5, pack", "plank 7, pack"), 2)
    turns.choose(game, NOBODY)
    assert turns.options(game) == [2, NOBODY]
    turns.choose(game, 2)
    assert (told(game), told(game, 2), game.mover) == ("plank 7, pack", "plank 7", 1)


def test_one_theft_a_roll_and_the_same_one_is_not_offered_twice(roll):
    game = roll(game_of("cliff 1", "cliff 1, pack", "beach, pack, canoe"), 1)
    turns.choose(game, 1)
    assert (told(game), game.mover) == ("beach, canoe", 1)
    game = roll(game_of("plank 5, lying", "plank 5, pack"), 1)
    turns.choose(game, NOBODY)
    assert (told(game), game.mover) == ("plank 5", 1)


@pytest.mark.parametrize(
    "me, other, action",
    [
        ("river 5", "beach, canoe", "jewel"),
        ("plank 2, pack", "plank 2, pack", "jewel"),
        ("cliff 1", "cliff 1, pack", "explorer"),
    ],
)
def test_no_theft_from_a_canoe_with_a_full_pack_or_without_the_jewel_face(roll, me, other, action):
    game = roll(game_of(me, other), 1, action)
    assert (game.phase, told(game, 1)) == (state.READY, other)


def test_a_push_comes_after_the_move_and_lasts_until_the_next_move_or_fall(roll):
    game = roll(game_of("plank 1", "plank 9", "cliff 1", "plank 4, edge"), 2, "explorer")
    assert (told(game), turns.options(game)) == ("plank 3", [1, NOBODY])
    turns.choose(game, 1)
    assert told(game, 1) == "plank 9, edge"
    roll(game, 1, "idol", {3: (FALLS_LEFT, KEPT)})
    assert (told(game, 1), told(game, 3)) == ("plank 10", "left 4, lying")


def test_standing_up_costs_a_step(roll):
    assert told(roll(game_of("left 2, lying", "beach"), 1)) == "left 2"
    assert told(roll(game_of("left 2, lying", "beach"), 3)) == "left 4"


def test_the_goal_is_chosen_each_move_and_again_at_the_canoe(roll):
    game = roll(game_of("cliff 1, pack", "plank 1", loose=["right 1", "left 4"]), 2)
    assert (told(game), game.steps) == ("beach, canoe", 1)
    assert [trail.name(goal) for goal in turns.options(game)] == ["left 4", "right 1", "platform"]
    turns.choose(game, SPACE["right 1"])
    assert (told(game), game.mover) == ("right 5, canoe", 1)
    game.mover = 0
    assert roll(game, 1).phase == state.GOAL


def test_steps_left_at_a_jewel_lead_on_to_the_canoe_and_beyond(roll):
    game = roll(game_of("left 3", "plank 1", loose=["left 4"]), 5)
    turns.choose(game, SPACE["left 4"])
    assert told(game) == "cliff 2, canoe"


def test_only_two_jewels_take_the_canoe_off_the_beach(roll):
    one, two = (roll(game_of(me, "plank 1"), 3) for me in ("cliff 1, pack", "cliff 1, pack, canoe"))
    assert (told(one), one.explorers[0].canoe_at()) == ("cliff 2, canoe", trail.BEACH)
    assert (told(two), two.explorers[0].canoe_at()) == ("river 4, pack, canoe", SPACE["river 4"])


@pytest.mark.parametrize(
    "me, full, number, end",
    [
        ("plank 2", "plank 4", 2, "plank 5"),
        ("plank 2", "plank 4", 3, "plank 5"),
        ("plank 3, pack", "plank 1", 2, "cliff 3, pack"),
        ("plank 12", "plank 13", 1, "platform, pack"),
        ("cliff 1", "cliff 2", 1, "cliff 2"),
    ],
)
def test_a_full_plank_sends_one_further(roll, me, full, number, end):
    assert told(roll(game_of(me, full, full, full), number)) == end


def test_the_platform_ends_the_move_and_holds_two(roll):
    game = roll(game_of("plank 12", "platform, pack"), 6)
    assert (told(game), game.idol) == ("platform, pack", 10)
    assert told(roll(game_of("plank 11", "platform, pack", "platform, pack", "plank 13"), 6)) == "plank 13"


def test_a_jewel_on_the_way_is_picked_up_but_only_with_an_empty_pack(roll):
    game = roll(game_of("beach", "plank 1", loose=["left 4", "left 1"]), 3)
    turns.choose(game, SPACE["left 1"])
    assert (told(game), game.jewels_at(SPACE["left 4"])) == ("left 5, pack", 0)
    game = roll(game_of("left 3, pack", "plank 1", loose=["left 4"]), 2)
    assert (told(game), game.jewels_at(SPACE["left 4"])) == ("left 5, pack", 1)


def test_whoever_lies_on_a_jewel_gets_up_with_it(roll):
    assert told(roll(game_of("right 2, lying", "plank 1", loose=["right 2"]), 2)) == "right 3, pack"


def test_the_win_needs_no_exact_roll_and_ends_the_turn(roll):
    game = roll(game_of("river 3, pack, canoe", "plank 1"), 6, "explorer")
    assert (told(game), game.phase, game.mover, turns.options(game)) == ("river 1, pack, canoe", state.WON, 0, [])


def test_a_leader_who_is_robbed_on_the_river_turns_back(roll):
    game = roll(game_of("river 3", "river 3, pack, canoe"), 1)
    turns.choose(game, 1)
    assert (told(game), told(roll(game, 4), 1)) == ("river 4, canoe", "cliff 1, canoe")


@pytest.mark.parametrize(
    "me, odds",
    [
        ("plank 3", (70, 25, 5)),
        ("plank 4", (50, 35, 15)),
        ("plank 3, edge", (30, 35, 35)),
        ("plank 3, lying", (30, 35, 35)),
        ("platform", (100, 0, 0)),
    ],
)
def test_the_odds_of_a_shake(me, odds):
    random.seed(2)
    who = game_of(me, "beach").explorers[0]
    counts = collections.Counter(luck.fate(Chance(), 0, shake.odds(who))[0] for _ in range(20_000))
    shares = [counts[outcome] / 200 for outcome in (STAYS, TIPS, FALLS_LEFT, FALLS_RIGHT)]
    assert shares == pytest.approx([odds[0], odds[1], odds[2] / 2, odds[2] / 2], abs=1)


def test_the_fallen_lie_under_their_planks(roll):
    fates = {1: (FALLS_LEFT, KEPT), 2: (FALLS_RIGHT, TO_LEFT), 3: (FALLS_LEFT, TO_LEFT)}
    game = roll(game_of("beach", "plank 9", "plank 3", "platform, pack"), 1, "idol", fates)
    assert [told(game, seat) for seat in (1, 2, 3)] == ["left 2, lying", "right 5, lying", "platform, pack"]
    assert not any(game.loose)


def test_the_odds_for_a_jewel():
    stay, tip, fall = (collections.Counter(luck.landing(o, n) for n in range(400)) for o in (STAYS, TIPS, FALLS_LEFT))
    assert stay == {KEPT: 400}
    assert tip == {KEPT: 300, TO_LEFT: 35, TO_RIGHT: 35, TO_CANOE: 5, TO_WATER: 25}
    assert fall == {TO_LEFT: 140, TO_RIGHT: 140, TO_CANOE: 20, TO_WATER: 100}


@pytest.mark.parametrize(
    "plank, landing, jewels, canoes",
    [
        (7, TO_RIGHT, {"idol": 11, "right 3": 1}, [0, 0]),
        (7, TO_WATER, {"idol": 12}, [0, 0]),
        (7, TO_CANOE, {"idol": 12}, [0, 0]),
        (4, TO_CANOE, {"idol": 11}, [1, 0]),
    ],
)
def test_where_a_jewel_lands(roll, plank, landing, jewels, canoes):
    game = roll(game_of("river 4", f"plank {plank}, pack"), 1, "idol", {1: (TIPS, landing)})
    assert saved.describe(game.pack())["jewels"] == jewels
    assert [who.canoe for who in game.explorers] == canoes


def test_the_beach_counts_as_number_5(roll):
    game = roll(game_of("river 1", "plank 2, pack"), 1, "idol", {1: (TIPS, TO_CANOE)})
    assert told(game, 1) == "plank 2, canoe, lying"


def test_two_in_the_canoe_send_the_explorer_back_for_one(roll):
    assert told(roll(game_of("cliff 2, canoe, canoe", "plank 1", loose=["left 5"]), 4)) == "river 4, pack, canoe"


def test_an_empty_idol_is_no_goal(roll):
    assert told(roll(game_of("cliff 1", "plank 1", loose=["left 1"], idol=0), 3)) == "left 4"
    game = roll(game_of("cliff 1", "plank 1", idol=0), 3)
    assert (told(game), game.happenings[-1][0], game.mover) == ("cliff 1", state.IDLE, 1)


@settings(max_examples=60)
@given(st.integers(2, 4), st.integers(0, 2**32))
def test_with_any_choices_a_game_ends_and_its_happenings_replay_it(players, seed):
    random.seed(seed)
    game, replay = state.Game(range(players)), state.Game(range(players))
    for _ in range(20_000):
        told_already = 0 if game.phase == state.READY else len(game.happenings)
        if game.phase == state.READY:
            turns.roll(game, Chance())
        else:
            turns.choose(game, random.choice(turns.options(game)))
        saved.check(game.pack(), game.note())
        game = state.unpack(game.pack(), game.note())
        for happening in game.happenings[told_already:]:
            replay.do(*happening)
        assert replay.pack()[8:] == game.pack()[8:]  # the jewels and the explorers
        if game.phase == state.WON:
            break
    assert game.phase == state.WON


def test_the_odds_are_seeded_and_the_manual_has_their_figures():
    assert bridge_odds.row(3, 20) == bridge_odds.row(3, 20)
    assert bridge_odds.HEADING in (ROOT / "docs/developing/performance.md").read_text(encoding="utf-8")
