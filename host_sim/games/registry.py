"""The host's side of each game that the firmware lists, by id."""

import importlib
from pathlib import Path

from tapbank.app import games
from tapbank.engine.manifests import Manifest
from tapbank.host_sim.games.interface import Game
from tapbank.host_sim.games.plain import parts


def _host_side(manifest: Manifest) -> Game:
    if not Path(__file__).with_name(manifest.id).is_dir():
        return Game(manifest, parts, parts, parts)
    game: Game = importlib.import_module(f"{__package__}.{manifest.id}.game").GAME
    return game


GAMES = {game.id: _host_side(game) for game in games.GAMES}
