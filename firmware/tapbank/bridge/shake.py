"""The idol shakes the bridge (F6, F16 to F18)."""

from tapbank.bridge import chance, ours, state, trail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.bridge.state import Explorer, Game

_SAFE = (100, 0, 0)


def odds(who: "Explorer") -> "tuple[int, ...]":
    if not trail.is_plank(who.at):
        return _SAFE
    if who.edge or who.lying:
        return ours.UNSTEADY
    return ours.RAILED if trail.has_railing(who.at) else ours.BARE


def shake(game: "Game") -> None:
    if not [who for who in game.explorers if trail.is_plank(who.at)]:
        game.do(state.CALM, game.mover)
        return
    game.do(state.SHAKE, game.mover)
    for seat, who in enumerate(game.explorers):
        # Drawn for the safe ones too, so that a fate which a script has fixed holds for this shake alone.
        outcome, landing = chance.fate(who.token, odds(who))
        if not trail.is_plank(who.at):
            continue
        if outcome >= chance.FALLS_LEFT:
            game.do(state.FALL, seat, _jungle(who.at, outcome == chance.FALLS_LEFT))
        else:
            game.do(state.TIP if outcome == chance.TIPS else state.HOLD_ON, seat)
        if who.pack and landing != chance.KEPT:
            _drop(game, seat, landing)


def _jungle(beside: int, left: bool) -> int:
    return (trail.LEFT if left else trail.RIGHT) + trail.number(beside) - 1


def _drop(game: "Game", seat: int, landing: int) -> None:
    at = game.explorers[seat].at
    if landing in (chance.TO_LEFT, chance.TO_RIGHT):
        game.do(state.DROP, seat, _jungle(at, landing == chance.TO_LEFT))
        return
    below = [owner for owner, who in enumerate(game.explorers) if trail.number(who.canoe_at()) == trail.number(at)]
    if landing == chance.TO_CANOE and below:
        game.do(state.CATCH, seat, chance.one_of(below))
    else:
        game.do(state.SINK, seat)
