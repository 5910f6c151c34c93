"""Presses on the page are saved as what they did, and the script still replays to the same game."""

import random

import pytest
from browsers import replay
from helpers import START, lines

from tapbank.app.games import BOX
from tapbank.host_sim.script import parser, runner
from tapbank.host_sim.script.player import PRESS_MS, Player
from tapbank.host_sim.simulator import Simulator, image_knowing
from tapbank.host_sim.web.hands import Hands, Kit
from tapbank.host_sim.web.table import Table
from tapbank.tools.dev.bench import guided_players


class Person(Player):
    """Plays scripts on the page with single presses and taps, and takes a while over each."""

    def __init__(self, cards="all", seed=0):
        self.rng, self.image = random.Random(seed), image_knowing(cards)
        self.hands = Hands(Kit(), self.image, lambda ms: None)
        super().__init__(self.hands.unit)

    def _pause(self):
        self.hands.idle(20 * self.rng.randrange(25))

    def press(self, button, ms=PRESS_MS):
        self._pause()
        list(self.hands.holding(button, lambda held: held < ms))

    def tap(self, card):
        self._pause()

        self.hands.do(*lines(f"tap {BOX.script_name(card)}"))

    def wait(self, ms):
        self.hands.idle(ms)

    def play(self, script):
        runner.run(self, lines(script), "person")
        return self

    def saved(self):
        """Returns the script's inputs, once it has replayed to the same state and luck."""
        script = parser.parse(self.hands.script().data, "saved")
        with Simulator(self.image) as unit:
            unit.power_on()
            runner.run(Player(unit), script, "saved")
            assert unit.view().game == self.unit.view().game
            assert unit.bench.random.getstate() == self.unit.bench.random.getstate()
        return [line.text for line in script if not line.text.startswith(("wait", "expect"))]


def inputs(script):
    return [line.text for line in lines(script)]


@pytest.mark.parametrize(
    "script",
    [
        f"choose settings; choose language; choose no; choose rules; choose go-money; choose 300; choose done; {START}",
        f"{START}; pick deed 16; pick car; pick event boom-town; pick deed 3; pick boat; choose history",
        f"{START}; choose correct; choose cash; tap boat; amount 1520; choose correct; choose cash; pick car; amount 7",
        'name car "Åse-1"; name boat "B #;"; name car ""; name cat "Max"; tap car; tap boat; press ok',
        "choose settings; choose text; choose large; choose classic; tap car; tap jet; press ok; pick deed 23; tap car",
        "choose classic; choose rules; choose starting-cash; amount 2500; choose done; tap car; tap boat; press ok",
        "choose cards; choose learn-one; pick deed 3; tap deed 3; choose bridge; tap car; tap boat; press ok",
    ],
)
@pytest.mark.parametrize("cards", ["all", "boxed"])
@pytest.mark.slow
def test_a_script_that_is_pressed_by_hand_is_saved_as_it_was_written(script, cards):
    assert Person(cards).play(script).saved() == inputs(script)


@pytest.mark.parametrize(
    ("pressed", "saved"),
    [
        ("press down; press down; press up; press down; press down; tap car", "choose jail; tap car"),
        ("press down; press up; press up; press ok; press down; press back; press back", "press down; press back"),
        ("press down; press down; wait 31s; choose go; tap car", "press down; press down; choose go; tap car"),
        ("tap deed 1; press down; press down; press ok", "tap deed 1; pick boat"),
        ("choose standings; press back; hold back 1s", "choose standings; press back; hold back 1s"),
    ],
)
def test_wandering_in_a_menu_is_left_out(pressed, saved):
    assert Person().play(f"{START}; {pressed}").saved() == inputs(f"{START}; {saved}")


def test_a_bid_that_is_picked_in_an_auction_replays():
    bids = "tap deed 5; press ok; wait 2s; pick boat; wait 6s; pick jet; wait 9s; tap car; wait 11s"
    saved = Person().play(f"choose rules tap-bids done; {START}; {bids}; expect deed 5 car 1").saved()
    assert saved[-5:] == ["tap deed 5", "press ok", "pick boat", "pick jet", "tap car"]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_a_game_against_computers_replays_with_the_same_rolls(seed):
    person = Person(seed=seed).play("choose computer hard computer easy; tap car; press ok")
    for entries in range(6, 50, 6):
        guided_players.play(person, person.rng, entries)
        person.play(f"wait {person.rng.randrange(400) * 20}ms")
        if person.view().resting:
            person.play("choose standings; press back")
    saved = person.saved()
    assert saved[:2] == ["choose computer", "choose hard"] and "choose standings" in saved


@pytest.mark.slow
def test_time_spent_in_a_menu_still_counts_towards_the_limit():
    dawdle = "press down; wait 25s; press down; wait 25s; press up; press ok; tap car"
    script = f"choose rules time-limit 15 done; {START}; wait 500s; {dawdle}; press ok; wait 360s; expect ended"
    assert "choose go" in Person().play(script).saved()


@pytest.mark.slow
def test_presses_stay_where_a_command_would_come_to_another_game():
    """The screen is dark, so the first OK only wakes it."""
    person = Person().play("choose bridge hold-on levels; wait 601s; press ok; press back; tap car; tap boat; press ok")
    assert person.saved()[:2] == ["choose bridge", "choose hold-on"]


def test_a_script_from_a_boxed_unit_says_so(tmp_path):
    person = Person("boxed").play("tap cat; choose classic; tap car; tap boat; press ok; expect playing")
    script = person.hands.script().data
    assert b"tapbank run --boxed " in script
    replay(script.decode(), tmp_path)
    with Table(Kit(), image_knowing("all")).spare_unit(script) as spare:
        runner.run(Player(spare), lines('tap cat; expect screen "Unknown card"'), "spare")
