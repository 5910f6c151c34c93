"""The parts of Forbidden Bridge that the rest of the host uses."""

from tapbank.bridge.manifest import MANIFEST
from tapbank.host_sim.games.bridge import advice, contest, narrator, panel, players, saved, script
from tapbank.host_sim.games.interface import Game

GAME = Game(MANIFEST, script, saved, panel, players.play, narrator=narrator, contest=contest.play, advice=advice.steps)
