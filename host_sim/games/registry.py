"""The host's side of each game that the firmware lists, by id."""

import importlib

from tapbank.app import games
from tapbank.host_sim.games.interface import Game

GAMES: dict[str, Game] = {
    game.id: importlib.import_module(f"{__package__}.{game.id}.game").GAME for game in games.GAMES
}
