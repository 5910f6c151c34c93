"""The parts that the rest of the host uses."""

from tapbank.banking.manifest import MANIFEST
from tapbank.host_sim.games.banking import advice, contest, export, ledger, panel, players, printed, saved, script
from tapbank.host_sim.games.interface import Game

GAME = Game(
    MANIFEST,
    script,
    saved,
    panel,
    players.play,
    ledger,
    export.as_csv,
    players.play_carelessly,
    contest=contest.play,
    printed=printed.printed,
    advice=advice.steps,
)
