"""People at a guided game. They do what the screen offers, and mostly buy."""

import math
import random

from tapbank import computers
from tapbank.banking.guided.rules import GuidedGame
from tapbank.banking.rules.board import SPACES
from tapbank.banking.rules.state import OWN_DICE
from tapbank.host_sim.games.banking.saved import unpack_view
from tapbank.host_sim.games.banking.script import enter_throw
from tapbank.host_sim.script.player import Player
from tapbank.inputs import NOTHING, OK
from tapbank.money.rules.streets import deed_card

_MOST_STEPS = 3000
_AUCTIONS = 0.1  # This share of the deeds for sale goes to auction.


def play(player: Player, rng: random.Random, entries: float = math.inf) -> None:
    """Plays the game that is on to its end, or until it has so many entries."""
    for _ in range(_MOST_STEPS):
        game = unpack_view(player.game("banking"))
        assert isinstance(game, GuidedGame)
        if game.ended or player.game().entries >= entries:
            return
        by_action: dict[str, list[int]] = {}
        for action, given in player.unit.options():
            by_action.setdefault(action, []).append(given)
        if "auction" in by_action and ("land" not in by_action or rng.random() < _AUCTIONS):
            _auction(player, game)
        elif "roll" in by_action and not computers.level_of(game.computers, game.mover):
            _turn(player, game, rng)
        elif choices := [action for action in by_action if action not in ("auction", "pay", "bid")]:
            given = rng.choice(by_action[rng.choice(choices)])
            player.press("ok") if given in (OK, NOTHING) else player.tap(given)
        else:
            player.wait(1000)


def _auction(player: Player, game: GuidedGame) -> None:
    """Holds an auction in which only the computers bid."""
    entries = player.game().entries
    player.press("ok")
    while player.game().entries == entries:
        player.wait(game.auction_seconds * 1000 + 200)


def _turn(player: Player, game: GuidedGame, rng: random.Random) -> None:
    if game.jail[game.mover] and game.cash[game.mover] > 500 and rng.random() < 0.5:
        player.choose(["jail", "pay"])
    elif not game.options & OWN_DICE:
        player.press("ok")
    else:
        first, second = rng.randint(1, 6), rng.randint(1, 6)
        space = SPACES[(game.at[game.mover] + first + second) % len(SPACES)]
        if space <= 0 or game.jail[game.mover]:
            while not player.view().menu:
                player.press("ok")
            enter_throw(player, first, second)
            return
        player.tap(deed_card(space))
        if first == second and 1 < first < 6:
            player.choose(["doubles"])
        player.tap(game.mover)
