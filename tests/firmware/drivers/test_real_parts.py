"""The rows of the drivers' README about parts that are worse than their data sheets, on both runtimes."""

import random
import sys

import pytest
from helpers import PARTS, START

from tapbank.host_sim import profiles
from tapbank.host_sim.bench import corners
from tapbank.host_sim.bench.chips.tag import Tag
from tapbank.host_sim.games.banking import players
from tapbank.host_sim.profiles import libraries
from tapbank.host_sim.script.player import TAP_MS, Player
from tapbank.host_sim.simulator import Simulator, fresh_image
from tapbank.inputs import NOTHING

BUY = START + "; tap deed 1; tap car; expect deed 1 car 1"
OK, DOWN = 12, 11


@pytest.fixture
def unit(new_unit, runtime):
    return lambda script="", **options: new_unit(script, runtime=runtime, **options)


def reader_with(**faults):
    return lambda made: vars(made.parts.reader).update(faults)


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize("us", [2, 500])
def test_a_glitch_is_no_press_however_busy_the_unit_is(unit, late, us):
    one = unit(START)
    bench = one.unit.bench
    bench.interrupt_us, spend = 60 if late else None, bench.flash.spend
    bench.flash.spend = lambda _us: spend(45_000)
    for at in range(0, 1_200_000, 7300):
        bench.clock.after(at, lambda: bench.glitch(OK, us))
    one.run('tap deed 1; expect screen "For sale"; tap car; expect deed 1 car 1')
    assert one.view.game.entries == 2


@pytest.mark.parametrize("late", [False, True])
def test_a_bounce_on_press_or_release_counts_once_whenever_it_comes(unit, late):
    one = unit(f"{START}; press down")
    corners.bounce(one.unit.bench)
    corners.slow_processor(one.unit.bench)
    one.unit.bench.interrupt_us = 60 if late else None
    ids = one.view.menu
    for at, ms in enumerate(range(45, 140, 4), 1):
        assert one.run(f"hold down {ms}ms").view.highlighted == ids[at % len(ids)], ms


def test_a_keen_bidders_presses_all_count_on_a_slow_unit(new_unit):
    one = new_unit(START + "; tap deed 1; press ok")
    bench = one.unit.bench
    for corner in (corners.bounce, corners.slow_processor, corners.late_interrupts):
        corner(bench)
    for at in range(40):  # ten a second
        bench.clock.after(at * 50_000, lambda down=not at % 2: bench.set_button(OK, down))
    one.run('wait 2500ms; expect screen "M400"')


def test_a_press_counts_if_it_outlasts_an_erase_or_comes_and_goes_while_the_unit_draws(new_unit):
    one = new_unit(START, before_power=lambda made: corners.late_interrupts(made.bench))
    bench = one.unit.bench
    spend = bench.flash.spend

    def erase(_us):
        bench.flash.spend = spend
        bench.clock.after(1000, lambda: bench.set_button(DOWN, True))
        bench.clock.after(75_000, lambda: bench.set_button(DOWN, False))
        spend(45_000)

    bench.flash.spend = erase
    bench.call_us = 2000
    one.run("tap deed 1; place car; wait 1s")
    assert one.view.highlighted == "go"


@pytest.mark.parametrize("wake_ms", [5.5, 9, 15])
def test_a_slow_tag_is_read_within_a_second_and_then_at_once_and_only_once(unit, wake_ms):
    for phase in (0, 330, 770):
        one = unit(before_power=reader_with(wake_us=wake_ms * 1000))
        one.run(f'wait {phase}ms; place car; wait 950ms; expect screen "Car joins"; lift car; wait 300ms')
    one.run("tap boat; press ok; wait 11s; place deed 1; wait 12s; tap car; tap boat; expect cash boat 1500")
    one.run("expect deed 1 car 1; power off; power on; wait 2s; tap boat; expect cash boat 1500")


def test_a_slow_tag_wakes_a_dozing_unit_within_a_second(new_unit):
    for phase in (0, 250, 500):
        one = new_unit(START, before_power=reader_with(wake_us=15_000))
        one.probe("unit.seconds += 700")
        one.run(f'wait {2000 + phase}ms; place deed 1; wait 990ms; expect screen "Old Kent"')


@pytest.mark.parametrize("slow", [8, 0], ids=["the deed", "the card on it"])
def test_a_quick_tag_does_not_hide_a_slow_one(unit, slow):
    one = unit(START)
    for card in (8, 0):
        tag = Tag(one.unit.stickers[card])
        tag.wake_us = 15_000 if card == slow else None
        one.parts.reader.place(tag)
        one.run("wait 12s" if card and not slow else "wait 1s")
    one.run("expect deed 1 car 1; lift car; wait 1s; tap boat; expect cash boat 1500")


def test_a_glitch_just_before_a_stall_is_no_press(new_unit):
    one = new_unit(START + "; tap deed 1")
    corners.glitches(one.unit.bench)
    corners.late_interrupts(one.unit.bench)
    one.parts.panel.times_out = True
    one.parts.tones.clear()
    assert one.run("wait 30s").parts.tones == []


def test_the_field_is_on_for_under_a_quarter_of_the_time_at_home(new_unit):
    one = new_unit(START + "; wait 1s")
    before = one.parts.reader.field_us()
    assert one.run("wait 8s").parts.reader.field_us() - before < 0.25 * 8e6


@pytest.mark.parametrize("garbled", ["250ms", "3s"])
def test_garbled_replies_are_no_lift(unit, garbled):
    one = unit(f"{BUY}; place deed 1; wait 500ms; press back")
    one.parts.reader.noise = 1
    one.run(f"wait {garbled}").parts.reader.noise = 0
    one.run("wait 500ms; tap boat; expect accepted; expect cash boat 1500; lift deed 1; wait 300ms; tap deed 1")
    one.run("tap boat; expect cash boat 1430")


@pytest.mark.parametrize("rst", ["not in the profile", "loose"])
def test_without_rst_the_reader_wakes_from_dozing_and_from_a_hang(unit, rst):
    wiring = {"profile": profiles.load(PARTS / "no-rst.py")}
    one = unit(START, **{"before_power": lambda made: made.parts.cut_wires.add(20)} if rst == "loose" else wiring)
    one.probe("unit.seconds += 700")
    one.run("wait 3s; tap deed 1; tap car; fault reader hang; wait 2s; tap deed 2; tap car; expect deed 2 car 3")
    assert ("RST" in one.run("choose self-test").screen) == (rst == "loose")


@pytest.mark.parametrize(
    ("aerial", "best"), [({"stickers_from_gain": 5, "errors_from_gain": 7}, 6), ({"errors_from_gain": 4}, 3), ({}, 4)]
)
def test_the_self_test_finds_the_gain_that_reads_best(unit, aerial, best):
    one = unit("choose self-test; press down; place car; press ok; wait 2s", before_power=reader_with(**aerial))
    one.run('expect screen "40 of 40"; press ok; press back; lift car; power off; power on; ' + BUY)
    assert one.parts.reader.gain == best


def test_with_an_aerial_that_reads_no_sticker_the_self_test_says_to_change_the_reader(new_unit):
    one = new_unit("tap tag 11223344; expect refused", before_power=reader_with(stickers_from_gain=8))
    one.run('choose self-test; press down; place car; press ok; wait 2s; expect screen "change the reader"')


def test_a_clone_whose_gauge_floats_saves_once_the_gauge_is_off(unit):
    one = unit(
        "press ok; tap car", image=fresh_image(True), before_power=lambda made: setattr(made.parts, "cells", 2.1)
    )
    one.run('expect screen "Battery gauge"; press ok; press back; choose settings gauge off; wait 5s')
    assert not one.view.unsaved and not one.view.notice
    one.run('power off; power on; expect screen "Who is playing"; tap car; expect accepted')
    one.probe("loop.step = None")
    one.unit.wait(100)
    assert b"TypeError" in one.unit.bench.flash.image


@pytest.mark.parametrize("board", ["pico-spi-sh1106", "pico-spi-ssd1309", "pico-spi"])
def test_a_7_pin_panel_lights_with_the_library_that_sends_ad_30(unit, board):
    profile = profiles.load(board)
    library = libraries.modules_for(profile)["ssd1306"]
    library += "\nstart = SSD1306.init_display\n"
    library += "SSD1306.init_display = lambda self: (start(self), self.write_cmd(0xAD), self.write_cmd(0x30))\n"
    unit(BUY + '; expect screen "Car buys"', profile=profile, modules={"ssd1306": library})
    if board == "pico-spi":  # an SH1106 after all, which must at least show the way to the setting
        one = unit(profile=profile, modules={"ssd1306": library}, panel="sh1106")
        assert any(one.unit.pixels())
        one.run('choose settings panel sh1106; expect screen "Who is playing"')


def test_a_reader_and_a_panel_share_one_bus(unit):
    unit(
        BUY + '; expect screen "Car buys"; choose self-test; expect screen "version 92"',
        profile=profiles.load(PARTS / "one-spi-bus.py"),
    )


@pytest.mark.parametrize("button", ["up", "down", "ok", "back"])
def test_any_button_held_at_power_on_starts_a_self_test_that_needs_no_working_one(unit, button):
    one = unit(BUY + "; power off")
    one.unit.set_button(button, True)
    one.run('power on; expect screen "Flash works"').unit.set_button(button, False)
    one.run('wait 100ms; press back; press back; expect screen "Press Up"; press back; wait 10s')
    one.run('expect screen "That was GP13. Up belongs on GP10"')
    if button == "ok":
        one.run('wait 71s; expect screen "Faults found: 4"; wait 10s; expect screen "Car buys"')


class PatientPlayer(Player):
    """Leaves a card until the unit has answered it, and taps it again if noise was taken for two."""

    def tap(self, card):
        self.wait(TAP_MS)
        self.unit.parts.tones.clear()
        self.place(card)
        for _ in range(20):
            self.wait(50)
            if self.unit.parts.tones:
                break
        self.wait(TAP_MS)
        self.lift(card)
        self.wait(TAP_MS)
        if "One card at a time" in " ".join(self.view().lines()):
            self.tap(card)


@pytest.mark.slow
def test_a_whole_game_with_every_corner_at_once_is_the_same_game():
    told = []
    for applied in ((), corners.ALL):
        with Simulator() as simulated:
            for corner in applied:
                corner(simulated.bench)
            simulated.power_on()
            told.append([])
            players.play(PatientPlayer(simulated), 2, random.Random(1), told[-1].append)
            assert not simulated.restarts
    assert told[0] == told[1] and len(told[0]) > 40


@pytest.mark.parametrize("at", range(4))
def test_a_bounce_at_any_line_of_a_poll_is_one_press_and_no_hold(new_unit, at):
    one = new_unit("wait 3s")
    button, now = one.probe(f"from tapbank.clock import ticks_ms; result = unit.parts.buttons.all[{at}], ticks_ms()")
    button.pin = lambda: 0
    for line in range(12):
        lines = iter(range(99))

        def bounce(frame, event, _value, lines=lines, line=line):
            if frame.f_code.co_name == "poll" and event == "line" and next(lines) == line:
                button._since = now - 5
                button._edge(None)
            return bounce

        # Just pressed, and not yet for long enough to count. The press before it was long ago.
        button.down, button.low, button._since, button._again_at = False, True, now, now - 2000
        sys.settrace(bounce)
        try:
            given = [button.poll(now)]
        finally:
            sys.settrace(None)
        button._since = now - 5
        given += [button.poll(now), button.poll(now)]
        assert [counted for counted in given if counted != NOTHING] == [button.input], line
