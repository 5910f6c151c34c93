"""The menus: everyday entries first, the rest in groups, and every id within a script's reach."""

import pytest
from helpers import START, slow

from tapbank.tools.dev.bench import inputs

CLASSIC = f"choose classic; {START}"
JAILED = f"{START}; choose jail; tap car"
SHORT_WAY = "tap car; hold ok 700ms"
UNIT = "cards settings self-test pick"
LOOKS = f"undo standings deeds history end-game new-game correct join leave names wins {UNIT}"
PAYMENTS = "go collect pay income-tax super-tax jail-fine transfer pay-each collect-each"


@pytest.mark.parametrize(
    ("before", "top"),
    [
        ("", "guided own-dice rules computer bridge classic family unit pick"),
        (START, "go location jail undo lists game unit family pick"),
        (f"choose guided; {START}", "undo jail hint lists game unit family pick"),
        (CLASSIC, "go collect pay undo taxes each trade transfer lists game unit family pick"),
        ("choose settings", "sound brightness language edition text parts"),
    ],
)
def test_everyday_entries_come_first(new_unit, before, top):
    assert list(new_unit(before).player.open_menu().menu) == top.split()


@pytest.mark.parametrize(
    ("before", "ids"),
    [
        ("tap car", f"guided own-dice rules computer bridge classic names wins clear {UNIT}"),
        (f"{START}; tap deed 1; tap car; choose new-game; press ok", "resume earlier"),
        (
            f"choose rules double-go pot transfers done; {START}",
            f"go location jail land-on-go parking transfer {LOOKS}",
        ),
        (f"choose guided; {START}", f"jail hint {LOOKS}"),
        (f"choose guided; {START}; roll 1 2", f"hint {LOOKS}"),
        (f"choose classic rules pot done; {START}", f"{PAYMENTS} repairs trade parking {LOOKS}"),
        (f"choose bridge; {START}; roll 1 jewel", "last-turn settings new-game pick"),
        ("choose settings", "sound brightness language edition text panel flip gain gauge"),
    ],
)
def test_every_id_can_be_chosen(new_unit, before, ids):
    one = new_unit(before + "; wait 2s")
    image = bytes(one.unit.bench.flash.image)
    again = before if not one.view.game and "resume" not in ids else ""
    for entry in ids.split():
        one = new_unit(again, image=image)
        menu, chosen, press = one.player.open_menu().menu, [], one.player.press

        def noting(button, one=one, chosen=chosen, press=press):
            chosen += [one.view.highlighted] * (button == "ok")
            press(button)

        one.player.press = noting
        assert one.run(f"choose {entry}").view.menu != menu and chosen[-1] == entry


def opened(one, group):
    """A group's id is not among those that a script may use."""
    one.player.choose([group])
    return one


def test_back_in_a_group_returns_to_its_place_and_then_leaves(new_unit):
    one = opened(new_unit(START), "game")
    assert one.view.menu == ["correct", "join", "leave", "end-game", "new-game"]
    assert one.run("press back").view.highlighted == "game"
    assert one.run("press back").view.resting


def test_a_group_that_is_left_alone_closes_the_whole_menu(new_unit):
    assert opened(new_unit(START), "lists").run("wait 31s").view.resting


def test_choose_and_pick_find_their_way_out_of_another_group(new_unit):
    one = opened(new_unit(START), "unit").run("choose go; tap car; expect cash car 1700")
    opened(one, "lists").run("pick deed 1; pick car; expect deed 1 car 1")
    opened(one, "lists").run("choose end-game; press ok; expect ended")


@pytest.mark.parametrize(
    ("presses", "expected"),
    [
        ("", "expect free car; expect cash car 1400"),
        ("press down", "expect free car; expect cash car 1500"),
        ("press up", "expect jailed car; expect cash car 1500"),
    ],
)
def test_holding_ok_on_a_players_page_offers_the_ways_out_of_jail(new_unit, presses, expected):
    one = new_unit(JAILED)
    entries = one.view.game.entries
    assert one.run(f"{SHORT_WAY}; {presses}; press ok; {expected}").view.game.entries == entries + 1


def test_the_long_way_out_of_jail_still_works(new_unit):
    new_unit(f"{JAILED}; press down; press down; press down; tap car; press ok; expect free car; expect cash car 1400")


def test_it_collects_under_house_rules_and_otherwise_shows_the_receipt(new_unit):
    assert new_unit(f"{START}; {SHORT_WAY}").view.resting
    one = new_unit(f"choose rules double-go pot done; {START}; {SHORT_WAY}")
    assert one.view.menu == ["land-on-go", "parking"]
    one.run("press ok; expect cash car 1900")


@pytest.mark.parametrize(
    "script",
    [
        f"{JAILED}; tap car; tap car; press down; tap boat; expect cash boat 1700",
        f"{JAILED}; tap car; tap car; press ok; press ok; expect jailed car; expect cash car 1500",
        f'{JAILED}; tap car; press ok; expect screen "goes to jail"',
        f"choose rules pot double-go done; {START}; tap car; tap car; press up; tap car; expect cash car 1700",
        f"choose rules double-go done; {START}; tap deed 1; tap car; tap car; tap car; press ok; expect cash car 1440",
        f"choose rules pot time-limit 15 done; {START}; wait 890s; tap car; tap car; wait 15s; expect ended",
        f"{CLASSIC}; tap car; tap car; press down; tap boat; expect cash boat 1700",
    ],
)
def test_a_double_tap_or_a_press_on_a_players_page_moves_no_money(new_unit, script):
    new_unit(script)


def test_a_card_that_comes_while_ok_is_down_still_counts(new_unit):
    one = new_unit(f"{JAILED}; tap car")
    one.unit.set_button("ok", True)
    one.run("wait 100ms; tap deed 1")
    one.unit.set_button("ok", False)
    one.run("tap boat; expect deed 1 boat 1")


@pytest.mark.parametrize("then", ["tap deed 1; tap boat", "tap boat; tap deed 1; tap boat", "pick deed 1; pick boat"])
def test_a_short_way_that_was_opened_by_a_slip_is_in_nobodys_way(new_unit, then):
    new_unit(f"{JAILED}; {SHORT_WAY}; {then}; expect deed 1 boat 1; expect jailed car; expect cash car 1500")


def test_the_menu_is_still_reached_from_a_short_way(new_unit):
    new_unit(f"{JAILED}; {SHORT_WAY}; choose go; tap boat; expect cash boat 1700")


def test_classics_short_ways_pay_a_tax_and_follow_a_card(new_unit):
    one = new_unit(f"{CLASSIC}; {SHORT_WAY}; press ok; expect cash car 1300")
    one.run("tap boat; press ok; press ok; amount 50; expect cash boat 1400; expect cash jet 1550")


@pytest.mark.parametrize("mode", [mode if mode == "ordinary play" else slow(mode) for mode in inputs.MODES])
def test_no_action_of_a_turn_takes_more_than_four_inputs(mode):
    counts = inputs.count(mode, 0).counts
    assert sum(map(len, counts.values())) > 50
    longer = {action: max(each) for action, each in counts.items() if max(each) > 4 and action != "trade"}
    # Saved scripts count presses, so the bank's two entries follow Repairs, and Up no longer reaches it at once.
    assert longer == ({"repairs": 5} if mode == "classic Monopoly" else {})
