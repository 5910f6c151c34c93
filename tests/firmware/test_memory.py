"""Whole games on an emulated Pico W, on the evenings that ask most of its heap.

Each has Norwegian, large text, long names, computers, an edition with its own letters, and a host that watches.
"""

import dataclasses
import random

import pytest
from helpers import ROOT

from tapbank.host_sim import profiles
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import Simulator
from tapbank.host_sim.storage.data import MemoryFiles
from tapbank.store.journal import Journal
from tapbank.tools.dev.bench import guided_players, recording, replay, worst
from tapbank.tools.dev.bench.watching import Host
from tapbank.tools.device import contents
from tapbank.tools.watch.follower import NO_ROOM

pytestmark = [pytest.mark.emulator, pytest.mark.slow]

CASES = ("one-computer", "six-computers", "three-games")
EDITION = contents.edition_modules(ROOT / "tests" / "data" / "editions" / "ukrainian.csv")
LESS = 10 * 1024  # MicroPython 1.29 has about this much less heap than 1.27.
FLAT, UNSAVED, FEWEST_UNSAVED = 2.4, 200, 90


def parts(case):
    """Returns the lines of a scenario that choose its settings, which the emulator is spared, and the rest."""
    settings, last, rest = (ROOT / "scenarios" / "memory" / f"{case}.tap").read_text().partition("text large")
    return settings + last, rest


def set_up(script):
    with Simulator(modules=EDITION) as unit:
        unit.power_on()
        recording.play(Player(unit), script + ";wait 2s")
        return bytes(unit.bench.flash.image)


def play_case(player, script):
    """Sits out each auction. Bids race with the computers', which the slower emulator would decide another way."""
    for line in script.splitlines():
        if not line.startswith("expect"):
            recording.play(player, line.partition("#")[0])
        while "bid" in dict(player.unit.options()):
            player.wait(3200)


def whole_game(case):
    before, script = parts(case)

    def play(player):
        play_case(player, script)
        player.seed(1)
        guided_players.play(player, random.Random(1))
        assert player.game().banking().ended
        recording.play(player, "press ok;" * 7)

    return replay.record_play(play, set_up(before), EDITION)


def saved(image):
    head = Journal(MemoryFiles.in_image(image), "banking").head
    return head.state, head.count()


def watched(played):
    """Plays with a host attached, and returns the host once the unit has had time to answer and to save."""
    host = Host(played.pico)
    try:
        played.run().pico.wait(5000)
    finally:
        print(*worst.figures(played), host.follower.status(played.pico.us / 1e6), sep="\n")
    assert played.pico.restarts == 0
    return host.follower


@pytest.mark.parametrize("less", [0, LESS])
@pytest.mark.parametrize("case", CASES)
def test_a_whole_game_on_the_radio_image_has_no_restart(stock_w_uf2, case, less):
    tape = dataclasses.replace(whole_game(case), ballast=less)
    follower = watched(played := replay.Replay(stock_w_uf2, tape))
    assert saved(played.pico.file_system()) == saved(tape.end)
    if not less or follower.status(played.pico.us / 1e6) != (False, NO_ROOM):
        assert (follower.mirror.view().game.state, follower.mirror.count()) == saved(tape.end)


def test_our_uf2_leaves_a_pico_w_40_kb(stock_uf2):
    tape = whole_game("three-games")
    follower = watched(played := replay.Replay(stock_uf2, tape, profiles.load("pico-w")))
    assert follower.mirror.count() == saved(tape.end)[1]
    assert min(sample.free for sample in played.heap.samples) >= 40 * 1024


class ShortOfHeap(replay.Replay):
    """Dismisses one notice that the simulator did not give. With less heap the unit must join entries sooner."""

    told = False

    def _wait(self, ms, screen):
        try:
            super()._wait(ms, screen)
        except RuntimeError:
            if self.told:
                raise
            self.told = True
            self._press("back", screen, 80)


@pytest.mark.parametrize("less", [0, LESS])
def test_200_entries_wait_for_fresh_cells_on_the_radio_image(stock_w_uf2, less):
    lobby = ";".join(parts("six-computers")).partition("press ok")[0].replace("pot", "starting-cash 5000 pot")
    at_the_end = []

    def play(player):
        recording.play(player, 'press ok; press ok; press ok; expect screen "Ikke lagret"; press ok')
        guided_players.play(player, random.Random(1), UNSAVED)
        player.press("down")  # The computers wait while the menu is open.
        at_the_end.append((player.game().state, player.game().entries))

    tape = replay.record_play(play, set_up(lobby + "press ok; press back"), EDITION, FLAT)
    played = (ShortOfHeap if less else replay.Replay)(stock_w_uf2, dataclasses.replace(tape, ballast=less))
    played.pico.parts.cells = FLAT
    watched(played)
    assert saved(played.pico.file_system())[1] == 1
    played.pico.parts.cells = None
    played.pico.wait(12_000)
    state, entries = saved(played.pico.file_system())
    assert [(state, UNSAVED)] == at_the_end and entries >= (FEWEST_UNSAVED if less else UNSAVED)
    assert played.pico.restarts == 0
