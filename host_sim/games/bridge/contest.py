"""Whole games between computers, on the rules alone. A test shows that they are the games that a unit plays."""

from collections.abc import Callable, Iterator, Sequence

from tapbank.bridge.rules import computer, grip, state, turns
from tapbank.bridge.rules.state import Game
from tapbank.engine.chance import Chance
from tapbank.host_sim.games.contests import Prices, Result

_MOST_TURNS = 5000


def steps(game: Game, levels: Sequence[int], chance: Chance, late: Callable[[int], int] | None = None) -> Iterator[int]:
    """Plays a game out, and yields the turn's number after each roll, choice and try. `late` times a seat's press."""
    turn = 0
    while game.phase != state.WON:
        if game.phase == state.READY:
            if (turn := turn + 1) > _MOST_TURNS:
                raise RuntimeError("a game of Forbidden Bridge does not end")
            turns.roll(game, chance)
        elif game.phase == state.HOLDING:
            grip.settle(game, chance, late(game.holder) if late else computer.reaction(levels[game.holder], chance))
        else:
            turns.choose(game, computer.answer(game, levels[game.mover], chance))
        yield turn


def play(levels: Sequence[int], chance: Chance, _prices: Prices | None = None) -> Result:
    game = Game(range(len(levels)))
    length = max(steps(game, levels, chance))
    return Result([game.mover], length)
