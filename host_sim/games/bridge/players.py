"""Explorers who play a whole game of Forbidden Bridge with the cards and buttons. They choose as `hard` does."""

import random
from collections.abc import Callable

from tapbank import cards, computers
from tapbank.bridge.dialogues import choices
from tapbank.bridge.rules import computer, state
from tapbank.bridge.rules.state import Game
from tapbank.bridge.views import narration
from tapbank.bridge.views.swing import VERDICT_MS
from tapbank.engine.chance import Chance
from tapbank.host_sim.games.bridge import tries
from tapbank.host_sim.script.player import Player, Unmet
from tapbank.ui.text import token_name

_MOST_PRESSES = 5000


def game_on(player: Player) -> Game:
    view = player.game("bridge")
    entry = player.unit.entry(view.entries - 1)
    return state.unpack(view.state, entry[0] if entry else b"")


def play(player: Player, players: int, rng: random.Random, say: Callable[[str], None]) -> None:
    """Plays a game from the main lobby. The players skip the animations unless something is following the screen."""
    player.choose(["bridge"])
    for token in rng.sample(range(max(players, cards.BOXED_TOKENS)), players):
        player.tap(token)
    player.press("ok")
    game = finish(player, say)
    for who in sorted(game.explorers, key=computer.standing):
        jewels = who.pack + who.canoe
        say(f"{token_name(who.token)}: {jewels} jewel{'s' * (jewels != 1)}, at {narration.place(who.at)}")
    say(f"{token_name(game.explorers[game.mover].token)} wins")


def finish(player: Player, say: Callable[[str], None], late: Callable[[int], int] = lambda seat: 0) -> Game:
    """Plays every seat of the game that is on. In Hold on!, `late` says how many ms after the middle a seat presses."""
    game = game_on(player)
    for _ in range(_MOST_PRESSES):
        if game.phase == state.HOLDING:
            tries.grip(player, game.explorers[game.holder].token, late(game.holder))
            player.wait(VERDICT_MS)
            player.press("back")
        elif game.phase == state.READY:
            player.press("ok")
        else:
            if player.view().moving:
                player.press("back")
            player.choose([choices.menu_id(game, computer.answer(game, computers.HARD, Chance()))])
        game = game_on(player)
        if game.phase == state.WON:
            game.happenings.pop()  # the winner is named last
        if game.phase in (state.READY, state.WON):
            say(" ".join(narration.whole(game)))
        if game.phase == state.WON:
            break
        if player.unit.after_step and game.phase != state.HOLDING:
            player.watch()
    else:
        raise Unmet("the game to end", f"it still on after {_MOST_PRESSES} presses")
    player.watch()
    return game
