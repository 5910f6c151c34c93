"""Each of the 23 Event cards, on one position."""

import functools

import pytest
from helpers import START, Rig

from tapbank.banking.rules.cards import EVENTS

# Car: 1, 3 and 6 at level 3. Boat: 4 and 22 at level 3.
POSITION = START + "".join(
    f"; tap deed {deed}; tap {who}" * 3 for who, deed in [("car", 1), ("car", 3), ("car", 6), ("boat", 4), ("boat", 22)]
)
BEFORE = {1: "car 3", 3: "car 3", 4: "boat 3", 6: "car 3", 22: "boat 3", "car": 1200, "boat": 1000, "jet": 1500}
CASES = {
    "move": ("tap deed 1; tap deed 22; tap jet", {22: "boat 4", "jet": 940, "boat": 1560}),
    "group-up": ("tap deed 5", {3: "car 4", 4: "boat 4"}),
    "group-down": ("tap deed 3", {3: "car 2", 4: "boat 2"}),
    "side-up": ("tap deed 2", {1: "car 4", 3: "car 4", 4: "boat 4"}),
    "side-down": ("tap deed 11", {6: "car 2"}),
    "to-level-1": ("tap deed 4", {4: "boat 1"}),
    "to-level-5": ("tap deed 6", {6: "car 5"}),
    "up-neighbours-down": ("tap deed 22", {22: "boat 4", 1: "car 2"}),
    "swap": (
        "tap deed 1; tap deed 3; expect refused; tap deed 2; expect refused; tap deed 22",
        {1: "boat 3", 22: "car 3"},
    ),
    "pair-collects": ("tap jet; tap jet; expect refused; tap car", {"jet": 1700, "car": 1400}),
    "tax": ("tap deed 1; expect refused; tap car", {"car": 1050}),
    "jail": ("tap jet; expect jailed jet", {}),
    "cheap-rent": ("tap deed 6; tap jet; " * 3, {6: "car 5", "jet": 380, "car": 2320}),
    "gridlock": ('expect screen "Free Parking"', {}),
}


@functools.cache
def position():
    return bytes(Rig().run(POSITION).unit.bench.flash.image)


@pytest.mark.parametrize(("event", "title", "effect"), EVENTS, ids=[event[0] for event in EVENTS])
def test_an_event_does_what_its_card_says_and_nothing_else(new_unit, event, title, effect):
    taps, changes = CASES[effect]
    one = new_unit(f'tap event {event}; expect screen "{title}"; {taps}; expect accepted', image=position())
    for subject, value in (BEFORE | changes).items():
        one.run(f"expect {'deed' if isinstance(subject, int) else 'cash'} {subject} {value}")
    assert sum(one.game.level(deed) > 0 for deed in range(1, 23)) == 5


def test_cheap_rent_counts_two_again_and_a_landing_without_rent_uses_none(new_unit):
    one = new_unit(
        "tap event on-the-run; tap deed 1; tap jet; tap event on-the-run; choose jail; tap boat", image=position()
    )
    one.run('tap deed 4; tap jet; tap deed 3; expect screen "M80"; tap jet; tap deed 6; tap jet; expect cash jet 1240')
    one.run('tap deed 6; expect screen "M460"')


@pytest.mark.parametrize("event", ["pong", "in-the-money", "grand-designs"])
def test_an_event_that_cannot_be_followed_says_so_and_back_ends_it(new_unit, event):
    one = new_unit(
        f'{START}; tap event {event}; expect screen "cannot be followed"; tap deed 1; expect refused; press back'
    )
    assert one.view.game.entries == 1


def test_a_move_has_no_time_limit_and_may_end_in_an_auction(new_unit):
    one = new_unit(START + "; tap event boom-town; tap deed 9; wait 40s; tap event pong; expect refused")
    one.run('press ok; press ok; wait 11s; tap jet; expect deed 9 jet 1; choose undo; expect screen "cannot be undone"')
