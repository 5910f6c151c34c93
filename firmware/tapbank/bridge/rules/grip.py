"""In Hold on!, each explorer on the bridge has one try at pressing as the bridge swings past the middle."""

from tapbank.bridge.rules import luck, shake, state, turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.bridge.rules.state import Game
    from tapbank.engine.chance import Chance

# For each footing, an expert holds on within the first number of ms of the middle, and only tips within the second.
WINDOWS = ((56, 84), (40, 64), (24, 48))
WIDTHS = (250, 160, 100)  # These percentages widen WINDOWS for a beginner, a normal player and an expert.
NO_PRESS = 10_000  # A try with no press counts as this many ms late.


def window(game: "Game") -> "list[int]":
    """Returns how many ms from the middle the holder may press and still hold on, and how many and only tip."""
    percent = WIDTHS[game.levels[game.holder] - 1]
    return [ms * percent // 100 for ms in WINDOWS[shake.footing(game.explorers[game.holder])]]


def _timed_fate(game: "Game", chance: "Chance", late: "int | None") -> "tuple[int, int]":
    if late is None:  # An interrupted try must cost no fall, and must not pay off as a hold either.
        return luck.TIPS, luck.KEPT
    hit, near = window(game)
    outcome = luck.STAYS if abs(late) <= hit else luck.TIPS if abs(late) <= near else luck.FALLS_LEFT + chance.below(2)
    return outcome, luck.landing(outcome, chance.below(luck.JEWEL_DRAWS))


def settle(game: "Game", chance: "Chance", late: "int | None") -> None:
    """Decides the fate of the explorer who has just tried to hold on, and goes on to the next who is on a plank.

    `late` is how many ms after the middle of the swing they pressed, or None if their try was cut short.
    """
    seat = game.holder
    fate = chance.outcome("fate %d" % game.explorers[seat].token, lambda: _timed_fate(game, chance, late))
    shake.apply_fate(game, chance, seat, *fate)
    waiting = [other for other in shake.on_planks(game) if other > seat]
    game.holder, game.begun = waiting[0] if waiting else 0, 0
    if not waiting:
        game.phase = state.READY
        turns.move(game, None)
