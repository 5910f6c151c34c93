"""Learning cards, the settings, the self-test and the batteries."""

import pytest
from helpers import START

from tapbank.app.games import BOX
from tapbank.host_sim.simulator import fresh_image

NEW = "tag 04AABBCCDDEEFF"
BOXED = [BOX.script_name(card) for card in BOX.numbers() if card not in range(4, 8)][:49]


def test_the_wizard_asks_for_the_49_cards_in_order_and_saves_each(new_unit, runtime):
    one = new_unit(image=fresh_image(True), runtime=runtime)
    for at, name in enumerate(BOXED):
        one.run(f'expect screen "card {at + 1} of 49"; tap {name}; expect accepted')
    one.run(
        f"expect lobby; power off; power on; tap cat; expect refused; {START}; "
        "tap deed 22; tap jet; expect deed 22 jet 1"
    )
    one.run('tap event total-gridlock; expect screen "Gridlock"')


def test_the_wizard_skips_refuses_a_taken_tag_and_keeps_what_it_learned(new_unit):
    one = new_unit(
        'tap car; tap car; expect refused; expect screen "belongs to Car"; press ok; tap boat', image=fresh_image(True)
    )
    one.run("power off; power on; tap helicopter; expect refused; tap car; tap boat; press ok; expect playing")


def test_back_leaves_the_wizard_for_the_lobby(new_unit):
    new_unit(
        (
            'press back; expect screen "Who is playing"; choose cards learn-all; '
            "tap car; press back; tap car; expect accepted"
        ),
        image=fresh_image(True),
    )


@pytest.mark.parametrize("choice", ["choose boat", "pick boat", "tap boat"])
def test_a_lost_tag_is_replaced_mid_game(new_unit, choice):
    one = new_unit(f"{START}; choose cards learn-one; {choice}; tap jet; expect refused; tap {NEW}; expect accepted")
    one.run(f"tap boat; expect refused; power off; power on; choose go; tap {NEW}; expect cash boat 1700")


def test_a_further_bank_card_is_learned_through_cards(new_unit):
    one = new_unit("tap car; press back; choose cards learn-one duck; tap duck", image=fresh_image(True))
    one.run("tap car; tap duck; press ok; expect cash duck 1500")


def test_a_tag_is_identified_even_if_it_is_not_in_the_game(new_unit):
    one = new_unit(
        START
        + '; choose cards identify; tap helicopter; expect screen "Helicopter"; tap deed 9; expect screen "Bow Street"'
    )
    one.run(f'tap {NEW}; expect screen "Unknown tag 04AABBCCDDEEFF"')


def test_forgetting_needs_a_yes_and_keeps_the_game(new_unit):
    one = new_unit(
        START + "; choose cards forget-all; press back; tap car; expect accepted; choose cards forget-all; press ok"
    )
    one.run("power off; power on; expect playing; tap car; expect refused")


def test_settings_persist(new_unit, runtime):
    one = new_unit("choose settings sound off; choose settings brightness low; power off; power on", runtime=runtime)
    one.parts.tones.clear()
    assert one.run("tap car").parts.tones == []
    assert one.parts.panel.contrast < 0x40
    assert one.run("choose settings sound quiet; tap boat").parts.tones


ALL_BUTTONS = "press up; press down; press ok; press back"


def test_a_sound_unit_passes_the_self_test(new_unit, runtime):
    one = new_unit(
        'choose settings sound off; choose self-test; expect screen "Flash works"; expect screen "USB"', runtime=runtime
    )
    one.parts.tones.clear()
    assert one.run('press ok; expect screen "GP15"').parts.tones
    one.run(f'press ok; {ALL_BUTTONS}; expect screen "No faults"; press ok; expect screen "Who is playing"')


@pytest.mark.parametrize("pin", [16, 17, 18, 19, 20])
def test_the_self_test_names_a_cut_reader_wire(new_unit, runtime, pin):
    one = new_unit(runtime=runtime, before_power=lambda made: made.parts.cut_wires.add(pin))
    one.run(f'choose self-test; expect screen "Fault: Reader"; expect screen "GP{pin}"')


def test_the_self_test_names_a_dead_a_swapped_and_a_stuck_button(new_unit):
    one = new_unit()
    one.unit.set_button("back", True)
    one.run("wait 6s")
    one.run('choose self-test; press ok; press ok; press down; expect screen "That was GP11. Up belongs on GP10"')
    one.run(
        'wait 11s; expect screen "Nothing from Up"; press ok; press down; press ok; '
        'wait 11s; expect screen "Check GP13 for a short"'
    )


def test_the_self_test_finds_a_failing_flash_and_prints_a_missing_panel(new_unit):
    new_unit('fault flash full; choose self-test; expect screen "Fault: Flash"')
    assert any(
        "self-test" in line and "GP4" in line
        for line in new_unit("fault oled absent; choose self-test").unit.bench.console
    )


def on_cells(volts):
    return lambda made: setattr(made.parts, "cells", volts)


def test_the_gauge_follows_the_cells_and_usb_has_none(new_unit):
    corners = [new_unit(START, before_power=on_cells(volts)).unit.pixels()[-12:] for volts in (4.4, 3.4, None)]
    assert len(set(corners)) == 3


def test_low_cells_give_one_early_warning_and_the_game_is_still_saved(new_unit, runtime):
    one = new_unit(START + "; wait 20s", before_power=on_cells(3.6), runtime=runtime)
    one.parts.cells = 2.9
    one.run('wait 20s; expect screen "Batteries are low"; tap deed 1; tap car; wait 20s; expect screen "buys"')
    one.run("power off; power on; expect deed 1 car 1")


@pytest.mark.parametrize("volts", [None, 0.0])
def test_there_is_no_false_warning_on_usb_or_with_no_measurement(new_unit, volts):
    assert not new_unit(START + "; wait 20s", before_power=on_cells(volts)).view.notice


def test_an_idle_unit_dims_then_blanks_and_a_button_only_wakes_it(new_unit):
    one = new_unit(START + "; tap event highway-tax; wait 118s")
    panel, reader, screen = one.parts.panel, one.parts.reader, one.unit.pixels()
    assert panel.contrast == 0xFF
    assert one.run("wait 5s").parts.panel.contrast < 8
    assert one.run("wait 475s").unit.pixels() == screen
    assert not any(one.run("wait 5s").unit.pixels())
    field = reader.field_us()
    assert one.run("wait 10s").parts.reader.field_us() - field < 500_000
    assert one.run("hold down 1s").unit.pixels() == screen
    assert panel.contrast == 0xFF


def test_a_card_wakes_a_blank_unit_and_counts(new_unit, runtime):
    one = new_unit(START, runtime=runtime)
    for phase in range(0, 260, 37):
        one.probe("unit.seconds += 700")
        assert not any(one.run(f"wait {2000 + phase}ms").unit.pixels())
        one.run('tap deed 1; expect screen "Old Kent"; press back')
