"""The idol shakes the bridge."""

from tapbank.bridge.rules import luck, state, trail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.bridge.rules.state import Explorer, Game
    from tapbank.engine.chance import Chance

_SAFE = (100, 0, 0)


def odds(who: "Explorer") -> "tuple[int, ...]":
    if not trail.is_plank(who.at):
        return _SAFE
    if who.edge or who.lying:
        return luck.UNSTEADY
    return luck.RAILED if trail.has_railing(who.at) else luck.BARE


def shake(game: "Game", chance: "Chance") -> None:
    if not [who for who in game.explorers if trail.is_plank(who.at)]:
        game.do(state.CALM, game.mover)
        return
    game.do(state.SHAKE, game.mover)
    for seat, who in enumerate(game.explorers):
        # Drawn for the safe ones too, so that a fate which a script has fixed holds for this shake alone.
        outcome, landing = luck.fate(chance, who.token, odds(who))
        if not trail.is_plank(who.at):
            continue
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
