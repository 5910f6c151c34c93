"""A turn. `roll` and `choose` each play on as far as the next choice or try, or the end of the turn."""

from tapbank.bridge.rules import luck, state, trail
from tapbank.bridge.rules.shake import shake
from tapbank.bridge.rules.trail import BEACH, LEFT, PLATFORM, SPACES, START

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.bridge.rules.state import Game
    from tapbank.engine.chance import Chance

PLANK_ROOM = 3
PLATFORM_ROOM = 2
NOBODY = -1  # This option robs or pushes nobody.


def roll(game: "Game", chance: "Chance") -> None:
    number, action = luck.roll(chance)
    game.happenings = []
    game.do(state.ROLL, game.mover, 4 * number + action)
    if game.boxed:
        _pass_on(game)
    elif _victims(game):
        game.phase = state.THEFT_FIRST
    else:
        if action == luck.IDOL:
            shake(game, chance)
        if game.phase != state.HOLDING:
            move(game, None)


def _errands(game: "Game") -> "list[tuple[int, int]]":
    """Returns the steps to each goal space and on to the beach, with that space."""
    at = game.explorers[game.mover].at
    return [(trail.distance(at, goal) + trail.distance(goal, BEACH), goal) for goal in _goals(game)]


def nearest_goal(game: "Game") -> int:
    return min(_errands(game))[1]


def options(game: "Game") -> "list[int]":
    """Returns the open choice's options: goal spaces with the shortest errand first, or else seats and then NOBODY."""
    if game.phase == state.GOAL:
        return [goal for _, goal in sorted(_errands(game))]
    if game.phase in (state.READY, state.WON, state.HOLDING):
        return []
    return (_pushable(game) if game.phase == state.PUSH_CHOICE else _victims(game)) + [NOBODY]


def choose(game: "Game", option: int) -> None:
    if game.phase == state.GOAL:
        move(game, option)
        return
    if game.phase == state.PUSH_CHOICE:
        if option != NOBODY:
            game.do(state.PUSH, game.mover, option)
    elif option == NOBODY:
        game.theft = state.DECLINED
    else:
        game.theft = state.DONE
        game.do(state.STEAL, game.mover, option)
        _handle_jewels(game)
    if game.phase == state.THEFT_FIRST:
        move(game, None)
    elif not _wins(game):
        _pass_on(game)


def _victims(game: "Game") -> "list[int]":
    me = game.explorers[game.mover]
    if game.action != luck.JEWEL or game.theft != state.OPEN or me.pack:
        return []
    return [seat for seat, who in enumerate(game.explorers) if who.pack and who.at == me.at]


def _pushable(game: "Game") -> "list[int]":
    if game.action != luck.EXPLORER:
        return []
    return [
        seat
        for seat, who in enumerate(game.explorers)
        if seat != game.mover and trail.is_plank(who.at) and not who.edge
    ]


def _goals(game: "Game") -> "list[int]":
    me = game.explorers[game.mover]
    if me.pack and me.canoe:
        return [START]  # The canoe lies on the only way there.
    if me.pack or me.canoe > 1:
        return [me.canoe_at()]
    loose = [space for space in range(LEFT, SPACES) if game.loose[space - LEFT]] if any(game.loose) else []
    return [PLATFORM] + loose if game.idol else loose


def _others_on(game: "Game", space: int) -> int:
    return len([seat for seat, who in enumerate(game.explorers) if who.at == space and seat != game.mover])


def _handle_jewels(game: "Game") -> bool:
    """Stows, unstows or takes a jewel, which costs no step. Returns whether the backpack changed."""
    me = game.explorers[game.mover]
    if me.at <= BEACH and me.pack and not me.canoe:
        kind = state.STOW
    elif me.at <= BEACH and not me.pack and me.canoe > 1:
        kind = state.UNSTOW
    elif not me.pack and game.jewels_at(me.at):
        kind = state.TAKE
    else:
        return False
    game.do(kind, game.mover)
    return True


def move(game: "Game", goal: "int | None") -> None:
    seat = game.mover
    me = game.explorers[seat]
    if me.lying:
        game.do(state.STAND, seat)
    _handle_jewels(game)  # a jewel may have fallen at the explorer's feet, or into the canoe
    while game.steps and goal != me.at:
        if goal is None:
            goals = _goals(game)
            if len(goals) > 1:
                game.phase = state.GOAL
                return
            if not goals:
                game.do(state.IDLE, seat)
                break
            goal = goals[0]
            continue
        ahead = trail.step(me.at, goal)
        # With two on the platform, at most one other is on plank 13, so it always has room for the one who waits.
        if ahead == PLATFORM and _others_on(game, ahead) >= PLATFORM_ROOM:
            game.do(state.WAIT, seat)
            break
        game.do(state.STEP, seat, ahead)
        if game.theft == state.DECLINED:
            game.theft = state.OPEN
        if _handle_jewels(game):
            goal = None
        if not game.steps and trail.is_plank(ahead) and _others_on(game, ahead) >= PLANK_ROOM:
            game.do(state.SQUEEZE, seat)
    game.steps = 0
    if _wins(game):
        return
    if _victims(game):
        game.phase = state.THEFT_AFTER
    elif _pushable(game):
        game.phase = state.PUSH_CHOICE
    else:
        _pass_on(game)


def _wins(game: "Game") -> bool:
    me = game.explorers[game.mover]
    if me.at == START and me.pack and me.canoe:
        game.do(state.WIN, game.mover)
        game.phase = state.WON
    return game.phase == state.WON


def _pass_on(game: "Game") -> None:
    game.phase = state.READY
    game.steps = 0
    game.mover = (game.mover + 1) % len(game.explorers)
