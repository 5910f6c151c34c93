"""The idol shakes the bridge."""

from tapbank.bridge.rules import luck, state, trail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.bridge.rules.state import Explorer, Game
    from tapbank.engine.chance import Chance

_SAFE = (100, 0, 0)


def footing(who: "Explorer") -> int:
    """Returns 0 for an explorer at a railing, 1 on a bare plank, and 2 at the edge or lying down."""
    return 2 if who.edge or who.lying else 0 if trail.has_railing(who.at) else 1


def odds(who: "Explorer") -> "tuple[int, ...]":
    return (luck.RAILED, luck.BARE, luck.UNSTEADY)[footing(who)] if trail.is_plank(who.at) else _SAFE


def on_planks(game: "Game") -> "list[int]":
    return [seat for seat, who in enumerate(game.explorers) if trail.is_plank(who.at)]


def shake(game: "Game", chance: "Chance") -> None:
    """Decides the fate of each explorer on a plank. With Hold on!, it only asks the first of them to press."""
    shaken = on_planks(game)
    game.do(state.SHAKE if shaken else state.CALM, game.mover)
    if not shaken:
        return
    for seat, who in enumerate(game.explorers):
        if seat not in shaken:
            # Safe explorers draw a fate too, so that a fate which a script has fixed holds for this shake alone.
            luck.fate(chance, who.token, _SAFE)
        elif not game.levels:
            apply_fate(game, chance, seat, *luck.fate(chance, who.token, odds(who)))
    if game.levels:
        game.phase, game.holder = state.HOLDING, shaken[0]


def apply_fate(game: "Game", chance: "Chance", seat: int, outcome: int, landing: int) -> None:
    who = game.explorers[seat]
    if outcome >= luck.FALLS_LEFT:
        game.do(state.FALL, seat, _jungle(who.at, outcome == luck.FALLS_LEFT))
    else:
        game.do(state.TIP if outcome == luck.TIPS else state.HOLD_ON, seat)
    if who.pack and landing != luck.KEPT:
        _drop(game, chance, seat, landing)


def _jungle(beside: int, left: bool) -> int:
    return (trail.LEFT if left else trail.RIGHT) + trail.number(beside) - 1


def _drop(game: "Game", chance: "Chance", seat: int, landing: int) -> None:
    at = game.explorers[seat].at
    if landing in (luck.TO_LEFT, luck.TO_RIGHT):
        game.do(state.DROP, seat, _jungle(at, landing == luck.TO_LEFT))
        return
    below = [owner for owner, who in enumerate(game.explorers) if trail.number(who.canoe_at()) == trail.number(at)]
    if landing == luck.TO_CANOE and below:
        game.do(state.CATCH, seat, below[chance.below(len(below))])
    else:
        game.do(state.SINK, seat)
