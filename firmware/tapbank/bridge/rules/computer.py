"""What the computer players choose, and how well they time a press. They know only what the map shows."""

from tapbank.bridge.rules import state, trail, turns
from tapbank.computers import EASY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.bridge.rules.state import Explorer, Game
    from tapbank.engine.chance import Chance

REACTION_MS = (150, 60)  # This is the standard deviation of a press's timing, for easy and for hard.


def standing(who: "Explorer") -> "tuple[int, int]":
    """Returns the jewels still to get and the steps to the next goal, so that the leader sorts first."""
    goal = trail.START if who.pack or who.canoe > 1 else trail.PLATFORM
    return 2 - min(2, who.pack + who.canoe), trail.distance(who.at, goal)


def answer(game: "Game", level: int, chance: "Chance") -> int:
    """Returns the option that a computer takes in the open choice. Only an easy computer uses chance."""
    options = turns.options(game)
    if game.phase == state.GOAL:
        return trail.PLATFORM if level == EASY and game.idol else turns.nearest_goal(game)
    seats = sorted([seat for seat in options if seat != turns.NOBODY])
    if level == EASY:
        return turns.NOBODY if chance.below(2) else seats[chance.below(len(seats))]
    return min(seats, key=lambda seat: standing(game.explorers[seat]))


def reaction(level: int, chance: "Chance") -> int:
    """Returns how many ms late a computer presses. The sum of three even draws is close to a bell curve."""
    spread = REACTION_MS[level - EASY]
    return sum([chance.below(2 * spread + 1) - spread for _ in range(3)])
