"""Each fault in firmware/tapbank/drivers/README.md, through the chip models, on both runtimes."""

import pytest
from helpers import START

from tapbank.host_sim import paths, pictures, profiles
from tapbank.host_sim.bench.buses import TICKS_PERIOD
from tapbank.host_sim.bench.chips.tag import Tag
from tapbank.host_sim.simulator import fresh_image
from tapbank.host_sim.storage import data
from tapbank.ui import sounds

BUY = START + "; tap deed 1; tap car; expect deed 1 car 1"


@pytest.fixture
def unit(new_unit, runtime):
    return lambda script="", **options: new_unit(script, runtime=runtime, **options)


def taps_heard(one, script):
    """How many sounds begin while the script runs."""
    one.run("wait 600ms").parts.tones.clear()
    tones = one.run(script).parts.tones
    return sum(
        at == 0 or (tones[at - 1][1] == 0 and tone[0] - tones[at - 1][0] > 100_000) for at, tone in enumerate(tones)
    )


@pytest.mark.parametrize("version", [0x88, 0x12, 0x89, 0x82, 0xB2])
def test_clone_readers_work(unit, version):
    one = unit(BUY, before_power=lambda made: setattr(made.parts.reader, "version", version))
    one.run(f'choose self-test; expect screen "version {version:02X}"')


def test_a_reader_with_a_slow_crystal_works(unit):
    unit(BUY, before_power=lambda made: setattr(made.parts.reader, "oscillator_us", 50_000))


@pytest.mark.parametrize("fault", ["hung", "deaf", "reset"])
def test_a_reader_that_goes_deaf_or_resets_reads_again_within_2_s(unit, fault):
    one = unit(START + "; tap deed 1")
    reader = one.parts.reader
    resets = reader.resets
    reader.reset() if fault == "reset" else setattr(reader, fault, True)
    one.run("place car; wait 1900ms; expect deed 1 car 1")
    assert reader.resets > resets


@pytest.mark.parametrize("fault", ["hung", "deaf", "absent"])
def test_a_card_that_lies_through_a_reader_fault_is_still_one_tap(unit, fault):
    one = unit(START + "; place event total-gridlock; wait 1s")
    setattr(one.parts.reader, fault, True)
    assert one.run("wait 2s; fault none; wait 2s").view.game.entries == 2


def test_a_card_that_lies_through_a_power_cut_is_still_one_tap(unit):
    one = unit(START + "; place event total-gridlock; wait 1s; power off; power on; wait 1s")
    assert one.view.game.entries == 2
    assert one.run("lift event total-gridlock; wait 300ms; tap event total-gridlock").view.game.entries == 3


@pytest.mark.parametrize("opening", ["", "tap deed 1"])
def test_one_placement_is_one_tap_through_gaps_and_missed_polls(unit, opening):
    one = unit(f"{START}; {opening}")
    assert taps_heard(one, "place deed 2; wait 437ms; lift deed 2; wait 150ms;" * 8) == 1
    flaky = Tag(data.sticker(12))
    flaky.skips_every_second = True
    one.run("wait 300ms").parts.tones.clear()
    one.parts.reader.place(flaky)
    assert len(one.run('wait 3s; expect screen "Pentonville"').parts.tones) == 2


def test_uids_of_4_7_and_10_bytes_are_read_whole(unit):
    uids = [
        "88A1B2C3",
        "04A1B2C3D4E5F6",
        "04A1B2C3D4E5F7",
        "04A1B2C3D4E5F6071829",
        "04A1B2C3D4E5F607182A",
        "04A1B288D4E5F6",
    ]
    one = unit(";".join(f"tap tag {uid}; expect accepted" for uid in uids), image=fresh_image(True))
    assert one.probe(
        "result = sorted((card, uid.hex().upper()) for uid, card in unit.storage.tags.cards().items())"
    ) in (
        [*zip((0, 1, 2, 3, 8, 9), uids, strict=True)],
        [*map(list, zip((0, 1, 2, 3, 8, 9), uids, strict=True))],
    )


def test_a_phone_is_not_learned_and_is_refused_once(unit):
    one = unit(image=fresh_image(True))
    phone = Tag(bytes.fromhex("08123456"))
    phone.renews_uid = True
    one.parts.reader.place(phone)
    one.run('wait 500ms; expect refused; expect screen "phone"; expect screen "card 1 of 49"')
    assert taps_heard(one, "wait 2s") == 0


def test_a_card_laid_on_another_is_read_and_the_old_one_is_not(unit):
    one = unit(START + "; place deed 1; wait 1s; place car; wait 1s; expect deed 1 car 1; lift car; wait 1s")
    one.run('expect screen "buys"; place boat; wait 1s; place jet; wait 1s; expect screen "Jet"; expect cash boat 1500')


@pytest.mark.parametrize("second", ["car", "deed 2", "tag 11223344"])
def test_two_cards_together_are_refused(unit, second):
    one = unit(f'{START}; place deed 1; place {second}; wait 1s; expect refused; expect screen "one card at a time"')
    one.run(f"lift deed 1; wait 100ms; lift {second}; wait 1s; expect refused; tap deed 1; expect accepted")


def test_a_card_pulled_away_mid_read_is_no_tap_or_a_whole_one(unit):
    one = unit(START)
    outcomes = set()
    for us in range(4000, 36000, 400):
        tag = Tag(data.sticker(0))
        one.parts.reader.place(tag)
        one.unit.bench.clock.after(us, lambda tag=tag: one.parts.reader.lift(tag))
        outcomes.add(one.run("wait 281ms").view.lines()[0])
        one.run("press back")
    assert outcomes == {"Car M1,500", "Car: wealth M1,500"}


def test_two_cards_150_ms_apart_both_count_through_saves_and_housekeeping(unit):
    one = unit(START)
    clock, reader = one.unit.bench.clock, one.parts.reader
    for turn in range(45):
        for at, card in enumerate((8, 0)):
            tag = Tag(data.sticker(card))
            clock.after(at * 150_000, lambda tag=tag: reader.place(tag))
            clock.after(at * 150_000 + 140_000, lambda tag=tag: reader.lift(tag))
        one.unit.wait(600 + 13 * turn)
    assert one.view.game.entries == 46


@pytest.mark.parametrize("address", [0x3C, 0x3D])
def test_all_panels_at_both_addresses_show_the_same_picture(unit, address):
    made = [
        unit(BUY, panel=name, before_power=lambda made: setattr(made.parts.panel, "address", address))
        for name in ("ssd1306", "sh1106", "ssd1309")
    ]
    assert made[0].unit.pixels() == made[1].unit.pixels() == made[2].unit.pixels()
    made[0].run('choose self-test; expect screen "SSD1306"')
    made[1].run('choose self-test; expect screen "SH1106"')


def test_a_setting_overrides_the_panel_type(unit):
    one = unit(panel="sh1106")
    right = one.unit.pixels()
    assert one.run("choose settings panel ssd1306").unit.pixels()[:126] == right[2:128]
    assert one.run("choose settings panel sh1106; power off; power on").unit.pixels() == right


def test_flip_turns_the_picture(unit):
    for panel in ("ssd1306", "sh1106"):
        one = unit(panel=panel)
        upright = one.unit.pixels()
        assert one.run("choose settings flip on; power off; power on").unit.pixels() == pictures.turned(upright)


@pytest.mark.parametrize("fault", ["absent", "times_out"])
def test_the_game_goes_on_without_the_panel_and_is_redrawn(unit, fault):
    one = unit(START)
    setattr(one.parts.panel, fault, True)
    one.parts.panel.reset()
    one.run("tap deed 1; tap car; expect deed 1 car 1; wait 700ms")
    setattr(one.parts.panel, fault, False)
    one.run('wait 1100ms; expect screen "Car buys"')


def test_a_panel_that_lost_power_for_a_moment_is_redrawn(unit):
    unit(BUY + '; fault oled absent; fault none; wait 600ms; expect screen "Car buys"')


def test_with_no_panel_the_led_blinks_and_usb_says_why(unit):
    one = unit("fault oled absent; power off; power on")
    lit = "".join("#" if one.run("wait 250ms").parts.outputs.get(25) else "." for _ in range(24))
    assert "#.#.#...#.#.#..." in lit
    assert "SDA GP4, SCL GP5" in one.unit.bench.console[-1]
    assert not one.run("fault none; wait 1s").parts.outputs[25]


@pytest.mark.parametrize("floating", [0x00, 0xFF])
def test_a_missing_reader_is_reported_at_start_up_and_used_when_it_is_back(unit, floating):
    one = unit("fault reader absent; power off")
    one.parts.reader.floating = floating
    one.run('power on; expect screen "No card reader"; expect screen "SDA GP17"; fault none; wait 500ms;' + BUY)


def test_the_firmware_needs_neither_lightsleep_nor_pull_downs():
    source = "".join(path.read_text(encoding="utf-8") for path in paths.firmware_modules().values())
    assert "PULL_UP" in source
    assert [word for word in ("lightsleep", "deepsleep", "PULL_DOWN") if word in source] == []


def test_a_board_with_a_radio_sounds_a_missing_panel_until_it_is_back(unit):
    one = unit("fault oled absent; power off; power on; wait 9s", profile=profiles.load("pico-w"))
    assert [pitch for _, pitch in one.parts.tones if pitch] == [sounds.ALARM[0]] * 9
    one.run("fault none; wait 1s").parts.tones.clear()
    assert not one.run("wait 9s").parts.tones


@pytest.mark.parametrize(("board", "chip"), [("pico", "RP2350"), ("pico2", "RP2040")])
def test_the_watchdog_is_found_whatever_chip_the_profile_names(unit, board, chip):
    one = unit(profile=profiles.load(board), before_power=lambda made: setattr(made.bench, "chip", chip))
    scratch = {"RP2040": 0x4005800C, "RP2350": 0x400D800C}[chip]
    assert one.unit.bench.register_read(scratch)


def test_a_usb_pin_that_sticks_high_does_not_hide_flat_cells(unit):
    one = unit(START + "; wait 5s", profile=profiles.load("pico2"))
    one.parts.usb_pin_sticks, one.parts.cells = True, 4.3
    one.run('choose self-test; expect screen "USB"; press back')
    one.parts.cells = 2.4
    before = bytes(one.unit.bench.flash.image)
    one.run('tap deed 1; tap car; expect screen "too flat"')
    assert one.unit.bench.flash.image == before


@pytest.mark.parametrize("board", ["pico-w", "pico2-w"])
def test_a_board_with_a_radio_reads_its_cells(unit, board):
    one = unit(profile=profiles.load(board), before_power=lambda made: setattr(made.parts, "cells", 3.85))
    one.run('choose self-test; expect screen "3.8 V"')


@pytest.mark.parametrize("before_wrap", [50, 2300, 3400, 9000])
def test_the_clock_may_wrap(unit, before_wrap):
    one = unit(before_power=lambda made: setattr(made.bench, "first_tick", TICKS_PERIOD - before_wrap))
    one.run(
        START
        + "; tap deed 1; press ok; press ok; wait 9s; tap car; expect refused; wait 1s; tap car; expect deed 1 car 1"
    )
    one.run("hold back 5s; press ok; expect lobby")


def test_cards_left_stacked_through_a_power_cut_are_not_read_again(unit):
    one = unit(START + "; place deed 1; wait 500ms; place car; wait 500ms; power off; power on; wait 1s")
    one.run(
        'lift car; wait 1s; expect screen "Car buys"; tap boat; expect cash boat 1500; expect screen "Boat: wealth"'
    )
    one.run(
        "place car; wait 500ms; power off; power on; lift car; lift deed 1; wait 500ms; tap deed 3; expect accepted"
    )
