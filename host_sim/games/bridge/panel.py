"""What the browser page is sent of Forbidden Bridge."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tapbank import computers
from tapbank.bridge.rules import luck, state, trail
from tapbank.bridge.views import narration
from tapbank.host_sim.games.bridge import script
from tapbank.host_sim.view import GameView
from tapbank.ui.text import tr

FOLDER = Path(__file__).with_name("page")
SHOWN_LATE = True


def box() -> dict[str, Any]:
    return {"trail": {"spaces": [_space(space) for space in range(trail.SPACES)], "crossings": trail.CROSSINGS}}


def _space(space: int) -> dict[str, Any]:
    stretch, number = trail.locate(space)
    railing = trail.is_plank(space) and trail.has_railing(space)
    return {"name": trail.name(space), "stretch": stretch, "number": number, "railing": railing}


def parts(view: GameView | None, preview: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    yield from ()


def _explorer(who: state.Explorer) -> dict[str, Any]:
    place = [narration.place(who.at).capitalize(), tr("lying down") * who.lying, tr("at the edge") * who.edge]
    lines = [", ".join(filter(None, place)), tr("Jewels: {0} carried, {1} in the canoe", who.pack, who.canoe)]
    return {"lines": lines, **vars(who)}


def panel(view: GameView) -> dict[str, Any]:
    game = state.unpack(view.state)
    mover = None if game.phase == state.WON else script.mover(view)
    shared = {"mover": mover, "boxed": bool(game.boxed), "number": game.number, "action": luck.ACTIONS[game.action]}
    players = [{"token": token, "computer": computers.level_of(game.computers, token)} for token in game.tokens()]
    if game.boxed:
        return shared | {"players": [player | {"lines": []} for player in players], "note": ""}
    jewels = [game.jewels_at(space) for space in range(trail.SPACES)]
    places = [space for space, count in enumerate(jewels) if count or space == trail.PLATFORM]
    return shared | {
        "players": [player | _explorer(who) for player, who in zip(players, game.explorers, strict=True)],
        "jewels": jewels,
        "note": tr("Jewels: {0}", ", ".join(tr("{0} at {1}", jewels[at], narration.place(at)) for at in places)),
    }
