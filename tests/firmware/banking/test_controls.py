"""The controls of the banking game, `pick`, and what the screens and sounds say."""

import pytest
from helpers import ROOT, START, commands_of

from tapbank.app.games import BOX

RENT = START + "; tap deed 16; tap car; tap deed 16; tap boat"


def is_home(one):
    return one.view.resting and "Tap a card · Down: menu" in one.screen and one.screen.count(" M1,") == 3


def test_a_receipt_says_who_why_the_balances_and_the_house(new_unit):
    one = new_unit(RENT)
    assert one.view.lines() == [
        "Boat pays Car rent",
        "M200",
        "M1,300 M1,440",
        "16 Coventry Street, yellow",
        "Put its house on level 2",
    ]
    assert max(one.view.texts, key=lambda text: text.ascent).text == "M200"


def test_a_deed_given_in_a_debt_is_on_the_receipt_even_when_no_house_moves(new_unit):
    one = new_unit(START + "; tap deed 15; tap car; tap event grand-designs; tap deed 15; tap deed 22; tap boat")
    one.run('tap deed 15; tap boat; tap deed 22; press ok; expect screen "Mayfair, dark blue: to Car"')


def test_ok_at_home_shows_the_last_receipt_and_turns_its_pages(new_unit):
    one = new_unit(START + "; tap deed 1; tap car; tap deed 2; tap car; press back")
    assert is_home(one)
    one.run('press ok; expect screen "buys"; press ok; expect screen "Road, brown 3"; press ok; expect screen "buys"')


def test_a_bank_card_at_home_shows_that_player_and_inputs_act_as_on_home(new_unit):
    new_unit(
        RENT
        + (
            '; tap car; expect screen "wealth M1,700"; expect screen "M1,440"; '
            'expect screen "Coventry Street, yellow"; tap deed 1; tap jet; expect deed 1 jet 1'
        )
    )


@pytest.mark.parametrize(
    ("opening", "seconds"),
    [("tap deed 1", 10), ("press up", 30), ("choose go", 30), ("choose location", 30), ("choose jail", 30)],
)
def test_pages_return_home_after_their_time(new_unit, opening, seconds):
    one = new_unit(f"{RENT}; {opening}; wait {seconds - 1}s")
    assert not is_home(one)
    assert is_home(one.run("wait 1s"))


@pytest.mark.parametrize(
    "opening",
    ["tap deed 1",
     "tap deed 1; press ok; press ok", "tap event haunted-house; tap deed 16", "press down", "choose undo",
     "choose end-game", "choose new-game", "choose settings sound", "choose cards forget-all", "choose self-test",
     "choose history", "choose deeds", "choose standings", "choose pick", "tap event wibble-wobble; tap car"],
)  # fmt: skip
def test_back_leaves_any_dialogue_with_nothing_changed(new_unit, opening):
    one = new_unit(RENT)
    before = one.view.game
    assert is_home(one.run(f"{opening}; press back"))
    assert one.view.game == before


def test_another_deed_or_an_event_on_a_deed_page_acts_as_on_home(new_unit):
    new_unit(
        START + "; tap deed 1; tap event wibble-wobble; tap car; tap jet; expect cash car 1700; expect deed 1 unowned"
    )


def test_a_card_runs_the_highlighted_entry_and_is_refused_on_the_others(new_unit):
    one = new_unit(START + "; press down; press down; tap car; expect cash car 1400")
    one.run("press down; press down; press down; tap car; expect jailed car")
    one.run("press down; press up; tap jet; expect refused; expect cash jet 1500")
    assert one.view.highlighted == "pick"


@pytest.mark.parametrize("opening", ["", "tap deed 1", "choose go", "tap event pong", "choose standings"])
def test_screens_hold_still(new_unit, opening):
    one = new_unit(f"{RENT}; {opening}")
    changed = one.parts.panel.changed_us
    assert one.run("wait 9s").parts.panel.changed_us == changed


def test_history_shows_every_receipt_newest_first(new_unit):
    one = new_unit(RENT + "; choose go; tap jet" * 45 + "; power off; power on; choose history")
    titles = []
    for _ in range(48):
        titles.append(one.view.lines()[0])
        one.run("press down")
    assert titles == ["Jet gets GO money"] * 45 + ["Boat pays Car rent", "Car buys a deed", "The game starts"]


def test_the_results_refuse_cards_and_show_the_graph_and_the_records(new_unit):
    one = new_unit((ROOT / "scenarios" / "whole-game.tap").read_text())
    one.run('expect screen "Boat wins"; tap car; expect refused; press ok; expect screen "Boat M5,160"; press ok')
    one.run('expect screen "Wealth over the game"; press ok; expect screen "Largest rent M1,400 19 Oxford Street"')
    one.run('expect screen "Earned most M1,630 19 Oxford Street"; press down')
    assert one.view.menu == ["undo", "rematch", "history", "new-game", "correct", "unit", "family"]
    one.run(
        "choose undo; press ok; expect playing; expect deed 21 jet 2; choose end-game; "
        "press ok; hold back 5s; press ok; expect lobby"
    )


def test_new_game_by_mistake_is_resumed_even_after_a_power_cut(new_unit):
    one = new_unit(RENT + "; choose new-game; press ok; power off; power on; expect lobby; tap jet; choose resume")
    one.run("expect cash boat 1300; choose undo; press ok; expect cash boat 1500")
    one.run(
        "choose new-game; press ok; tap jet; tap car; press ok; choose new-game; "
        "press ok; choose resume; expect deed 16 unowned"
    )


def test_sounds_are_distinct_short_and_end(new_unit):
    one = new_unit(START)
    tunes = []
    for script in (
        "tap deed 1",
        "tap car",
        "tap helicopter",
        "press down",
        "tap jet",
        "tap deed 1; tap jet",
        "choose jail; tap car",
    ):
        *setup, last = commands_of(script)
        one.run(";".join(setup)).parts.tones.clear()
        tones = one.run(last + "; wait 300ms").parts.tones
        assert tones[-1][1] == 0
        assert tones[-1][0] - tones[0][0] < 500_000
        tunes.append(tuple(pitch for _, pitch in tones))
    assert len(set(tunes)) == len(tunes)


def test_a_whole_game_is_played_with_the_reader_unplugged(new_unit):
    script = (ROOT / "scenarios" / "whole-game.tap").read_text().replace("tap tag 04C24D3812E299\nexpect refused", "")
    new_unit("fault reader absent; power off; power on;" + script.replace("tap ", "pick "))


@pytest.mark.parametrize("name", ["auction", "bankruptcy", "debt", "events-money", "jail", "start", "guided"])
def test_pick_does_what_tap_does(new_unit, name):
    new_unit((ROOT / "scenarios" / f"{name}.tap").read_text().replace("tap ", "pick "))


def test_any_card_is_picked_in_few_presses(new_unit):
    one = new_unit(START)
    press, counts = one.player.press, []
    one.player.press = lambda button: counts.append(button) or press(button)
    most = 0
    for card in BOX.numbers():
        counts.clear()
        one.player.pick(card)
        most = max(most, len(counts))
        assert one.view.refused == (card in (1, 4, 5, 6, 7))
        press("back")
    assert most <= 15


def test_up_and_down_do_not_disturb_an_auction_or_a_question(new_unit):
    one = new_unit(START + "; tap deed 1; press ok; press ok; press up; press ok; pick car; expect refused; wait 11s")
    one.run("tap car; expect cash car 1460; choose undo; pick car; expect refused; press ok; expect cash car 1500")
