"""Explorers who play a whole game of Forbidden Bridge with the cards and buttons."""

import random
from collections.abc import Callable

from tapbank import cards
from tapbank.bridge.dialogues import choices
from tapbank.bridge.rules import state, trail, turns
from tapbank.bridge.rules.state import Explorer, Game
from tapbank.bridge.views import narration
from tapbank.host_sim.script.player import Player, Unmet
from tapbank.ui.text import token_name

_MOST_PRESSES = 5000


def _standing(who: Explorer) -> tuple[int, int]:
    """Lower is nearer to winning: the jewels still to get, then the steps to the next goal."""
    goal = trail.START if who.pack or who.canoe > 1 else trail.PLATFORM
    return 2 - min(2, who.pack + who.canoe), trail.distance(who.at, goal)


def sensible(game: Game) -> int:
    """The shortest errand; and to rob or push whoever is nearest to winning."""
    options = turns.options(game)
    if game.phase == state.GOAL:
        return options[0]
    return min(options[:-1], key=lambda seat: _standing(game.explorers[seat]))


def _game(player: Player) -> Game:
    view = player.game("bridge")
    entry = player.unit.entry(view.entries - 1)
    return state.unpack(view.state, entry[0] if entry else b"")


def play(player: Player, players: int, rng: random.Random, say: Callable[[str], None]) -> None:
    """From the main lobby. The players skip the animations unless something is following the screen."""
    player.choose(["bridge"])
    for token in rng.sample(range(max(players, cards.BOXED_TOKENS)), players):
        player.tap(token)
    player.press("ok")
    game = _game(player)
    for _ in range(_MOST_PRESSES):
        if player.unit.after_step:
            player.watch()
        if game.phase == state.READY:
            player.press("ok")
        else:
            if player.view().moving:
                player.press("back")
            player.choose([choices.menu_id(game, sensible(game))])
        game = _game(player)
        if game.phase == state.WON:
            game.happenings.pop()  # the winner is named last
        if game.phase in (state.READY, state.WON):
            say(" ".join(narration.whole(game)))
        if game.phase == state.WON:
            break
    else:
        raise Unmet("the game to end", f"it still on after {_MOST_PRESSES} presses")
    player.watch()
    for who in sorted(game.explorers, key=_standing):
        jewels = who.pack + who.canoe
        say(f"{token_name(who.token)}: {jewels} jewel{'s' * (jewels != 1)}, at {narration.place(who.at)}")
    say(f"{token_name(game.explorers[game.mover].token)} wins")
