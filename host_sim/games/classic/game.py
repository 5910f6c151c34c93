"""The parts that the rest of the host uses."""

from tapbank.classic.manifest import MANIFEST
from tapbank.host_sim.games.classic import advice, export, ledger, panel, players, printed, saved, script
from tapbank.host_sim.games.interface import Game

GAME = Game(
    MANIFEST,
    script,
    saved,
    panel,
    players.play,
    ledger,
    export.as_csv,
    careless_demo=players.play_carelessly,
    printed=printed.printed,
    advice=advice.steps,
)
