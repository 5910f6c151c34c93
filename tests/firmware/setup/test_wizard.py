"""Slips while the cards are taught."""

from tapbank.host_sim.simulator import fresh_image
from tapbank.host_sim.storage.data import MemoryFiles
from tapbank.store.tags import Tags

NEW_TAG = "tap tag 01020304"


def tags(one):
    return Tags(MemoryFiles.in_image(one.unit.bench.flash.image)).cards()


def test_the_lobby_counts_the_missing_cards_and_learn_missing_asks_for_those_alone(new_unit, runtime):
    one = new_unit("tap car; press ok; tap boat; press back", image=fresh_image(True), runtime=runtime)
    one.run('expect screen "not learned yet: 47"; choose cards learn-missing; expect screen "2 of 49"; tap helicopter')
    one.run('expect screen "4 of 49"')
    new_unit('choose cards learn-missing; expect screen "Every card is learned"; tap car; expect screen "Car joins"')


def test_each_replaced_tag_is_told_of_and_taken_back(new_unit):
    one = new_unit()
    before = tags(one)
    one.run(f'choose cards learn-all; {NEW_TAG}; expect screen "Replaced Car"; tap tag 05060708')
    assert tags(one) != before and tags(one.run("press up; press up")) == before
    one.run(f'press back; choose cards learn-one jet; {NEW_TAG}; expect screen "is learned"; expect screen "Replaced"')
    assert tags(one) != before and tags(one.run("press up")) == before


def test_a_tag_moves_only_after_going_back_and_not_by_a_double_tap(new_unit):
    one = new_unit("choose cards learn-all; tap boat; expect refused; press ok; press ok; press up; press up")
    before = tags(one)
    one.run('tap boat; expect screen "Moved from Boat"; tap boat; expect refused')
    assert tags(one)[one.unit.stickers[2]] == 0 and tags(one.run("press up")) == before


def test_an_event_is_shown_with_its_effect_in_any_game(new_unit):
    new_unit('choose cards learn-one event r-s stargazing; expect screen "One colour group goes up"')
    new_unit(
        'choose settings language no; choose bridge cards learn-one event r-s stargazing; expect screen "fargegruppe"'
    )


def test_an_unknown_tag_is_not_sent_to_where_the_user_is(new_unit):
    one = new_unit(f'choose cards; {NEW_TAG}; expect screen "Learn one card"; choose learn-one; {NEW_TAG}')
    one.run(f'expect refused; expect screen "First choose its card"; press back; {NEW_TAG}; expect screen "Cards"')
