"""What the browser page is sent of Forbidden Bridge."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tapbank import cards
from tapbank.host_sim.games.bridge import saved, script
from tapbank.host_sim.view import GameView

FOLDER = Path(__file__).with_name("page")
SHOWN_LATE = True


def box() -> dict[str, Any]:
    return {}


def parts(view: GameView | None, preview: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    yield from ()


def panel(view: GameView) -> dict[str, Any]:
    told = saved.describe(view.state)
    players = []
    for name in told.get("players") or told["explorers"]:
        lines = []
        if who := told.get("explorers", {}).get(name):
            place = [who["at"].capitalize(), who["lying"] and "lying down", who["at the edge"] and "at the edge"]
            lines = [", ".join(filter(None, place)), f"Jewels: {who['pack']} carried, {who['canoe']} in the canoe"]
        players.append({"token": cards.TOKENS.index(name), "lines": lines})
    jewels = ", ".join(f"{count} at {place}" for place, count in told.get("jewels", {}).items())
    return {
        "players": players,
        "mover": script.mover(view) if "turn" in told else None,
        "note": jewels and f"Jewels: {jewels.replace('idol', 'the idol')}",
    }
