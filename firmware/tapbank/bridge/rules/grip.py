"""Hold on! Each explorer on the bridge in turn has one try at pressing as it swings past the middle."""

from tapbank.bridge.rules import luck, shake, state, turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.bridge.rules.state import Game
    from tapbank.engine.chance import Chance

# By footing, for an expert: a press within so many ms of the middle holds, and within so many only tips.
WINDOWS = ((56, 84), (40, 64), (24, 48))
WIDTHS = (250, 160, 100)  # of those windows in percent, for a beginner, a normal player and an expert
NO_PRESS = 10_000  # ms late


def window(game: "Game") -> "list[int]":
    """Of the open try."""
    percent = WIDTHS[game.levels[game.holder] - 1]
    return [ms * percent // 100 for ms in WINDOWS[shake.footing(game.explorers[game.holder])]]


def _timed_fate(game: "Game", chance: "Chance", late: "int | None") -> "tuple[int, int]":
    if late is None:  # it is nobody's fault, so no fall; but no hold either, or it would pay
        return luck.TIPS, luck.KEPT
    hit, near = window(game)
    outcome = luck.STAYS if abs(late) <= hit else luck.TIPS if abs(late) <= near else luck.FALLS_LEFT + chance.below(2)
    return outcome, luck.landing(outcome, chance.below(luck.JEWEL_DRAWS))


def settle(game: "Game", chance: "Chance", late: "int | None") -> None:
    """Ends the open try with a press so many ms after the middle, or None if it was cut short, and plays on."""
    seat = game.holder
    fate = chance.outcome("fate %d" % game.explorers[seat].token, lambda: _timed_fate(game, chance, late))
    shake.befall(game, chance, seat, *fate)
    waiting = [other for other in shake.on_planks(game) if other > seat]
    game.holder, game.begun = waiting[0] if waiting else 0, 0
    if not waiting:
        game.phase = state.READY
        turns.move(game, None)
