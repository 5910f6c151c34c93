"""What is played on the page is saved as a script, which replays it."""

import random

import pytest
from browsers import replay
from helpers import START, lines, slow

from tapbank.app.games import BOX
from tapbank.host_sim.script import parser, runner
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import Simulator, fresh_image
from tapbank.host_sim.web.hands import Hands, Kit
from tapbank.host_sim.web.playback import Playback
from tapbank.host_sim.web.recording import Recording
from tapbank.host_sim.web.reporter import Reporter
from tapbank.host_sim.web.table import Table
from tapbank.inputs import BUTTONS
from tapbank.money.rules.streets import deed_card

FAULTS = ("reader absent", "reader hang", "oled absent", "flash full", *["none"] * 8)


def whole_state(unit):
    return unit.ms, unit.view(), unit.pixels(), bytes(unit.bench.flash.image), unit.bench.random.getstate()


def replayed(script):
    with Simulator() as unit:
        unit.power_on()
        runner.run(Player(unit), parser.parse(script, "saved"), "saved")
        return unit.view().game, unit.bench.random.getstate()


def play_at_random(hands, chance):
    def card():
        return BOX.script_name(chance.choice([0, 2, chance.choice(BOX.numbers()), deed_card(chance.randint(1, 9))]))

    def do(script):
        for line in lines(script):
            hands.do(line)

    for _ in range(70):
        kind = chance.randrange(20)
        if kind < 8:
            do(f"tap {card()}")
        elif kind < 13:
            held = chance.choice([0, 0, 0, 140, 900])
            list(hands.holding(chance.choice([*BUTTONS, "ok", "ok", "ok"]), lambda ms, held=held: ms < held))
        elif kind < 15:
            hands.idle(chance.choice([20, 60, 700, 11_000]))
        elif kind < 17:
            one, other = card(), card()
            do(f"place {one}; place {other}")
            hands.idle(chance.choice([20, 300]))
            do(f"lift {one}; tap {card()}; lift {other}")
        elif kind == 17:
            do(f"fault {chance.choice(FAULTS)}")
        elif kind == 18:
            do("power off")
            hands.idle(40)
            do("power on")
        else:
            do(f"fault none; tap deed {chance.randint(1, 22)}; press ok; press ok")
            hands.idle(12_000)
            do("tap boat")


@pytest.mark.parametrize("seed", [0, slow(1)])
def test_a_random_session_replays_to_the_same_game_and_as_played_to_the_microsecond(seed):
    watched = []
    hands = Hands(Kit(), fresh_image(), lambda ms: watched and list(watched[0].parts()))
    watched.append(Reporter(hands.unit))
    for line in lines(f"seed {seed}; {'choose guided;' * (seed % 2)} {START}"):
        hands.do(line)
    play_at_random(hands, random.Random(seed))
    assert hands.unit.view().game.entries > 3
    with Simulator() as unit:
        unit.power_on()
        runner.run(Player(unit), lines("\n".join(hands.recording.as_played())), "saved")
        assert whole_state(unit) == whole_state(hands.unit)
    assert replayed(hands.script().data) == (hands.unit.view().game, hands.unit.bench.random.getstate())


def played_on_the_page(script):
    """To the end, going on after each line that fails."""
    playback = Playback("script", lines(script), Hands(Kit(), fresh_image(), lambda ms: None))
    while not playback.ended:
        playback.control("finish")
        playback.advance()
    return playback


@pytest.mark.parametrize(
    ("script", "failures"),
    [
        (f"{START}; expect cash car 7; tap deed 1; tap car; wait 1.5s", 1),
        (f"{START}; tap deed 1; place car; expect lobby; lift car; tap deed 2; place boat", 1),
        (f"choose settings sound pay; choose off; {START}; amount 5; choose go; tap car", 2),
        (f"{START}; power off; expect playing; choose go; power on; choose go; tap jet", 2),
        (f"choose guided; {START}; roll 2 3; roll 6 6; tap car; wait 11s; press ok; press ok; press ok", 1),
        ("choose bridge; tap car; tap boat; press ok; roll 3 jewel; choose go; press back; roll 2 idol", 1),
    ],
)
def test_a_script_that_is_saved_after_failed_lines_replays(script, failures):
    playback = played_on_the_page(script)
    saved, count = playback.hands.script().data, playback.report()["failures"]
    assert saved.count(b"# Failed, and was passed over: ") == count == failures
    with Simulator() as unit:
        unit.power_on()
        runner.run(Player(unit), parser.parse(saved, "saved"), "saved")
        assert whole_state(unit) == whole_state(playback.hands.unit)


def test_a_wait_can_be_paused_before_its_end():
    playback = Playback("script", lines("wait 3600s"), Hands(Kit(), fresh_image(), lambda ms: None))
    playback.advance()
    assert not playback.ended and playback.hands.unit.ms < 5000


def test_a_long_pause_is_written_an_hour_to_a_line():
    recording = Recording(fresh_image(), ())
    recording.wait(2 * 3_600_000 + 1260)
    written = parser.parse(recording.script(recording.as_played()).data, "saved")
    assert [line.text for line in written] == ["wait 3600s", "wait 3600s", "wait 1260ms"]


def test_a_script_saved_with_the_power_off_expects_what_was_saved(tmp_path):
    hands = Hands(Kit(), fresh_image(), lambda ms: None)
    for line in lines(f"{START}; tap deed 1; tap car; fault flash full; tap deed 2; tap car; power off"):
        hands.do(line)
    script = hands.script().data.decode()
    assert "expect deed 1 car 1" in script and "expect deed 2 unowned" in script
    replay(script, tmp_path)


def test_each_session_has_its_own_chance():
    seeds = {Table(Kit(), fresh_image()).script().data.split(b"\nseed ")[1].split()[0] for _ in range(3)}
    assert len(seeds) > 1
