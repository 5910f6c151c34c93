"""The reply to `GET /game.json`. The page's parts may change in any release, but this is documented and only grows."""

from collections.abc import Mapping, Sequence
from typing import Any

from tapbank import cards


def _player(player: Mapping[str, Any], game: Mapping[str, Any], names: Sequence[str]) -> dict[str, Any]:
    told: dict[str, Any] = {"card": cards.TOKENS[player["token"]], "name": names[player["token"]]}
    told |= {name: player[name] for name in ("cash", "wealth", "jailed", "bankrupt") if name in player}
    if "owned" in game:
        own = (one for one in game["owned"] if one["owner"] == player["token"])
        told["deeds"] = [{name: one[name] for name in ("deed", "level", "mortgaged") if name in one} for one in own]
    return told


def of(parts: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the summary of `parts`, which are the latest that the page was sent."""
    game, history = parts.get("game") or {}, parts.get("history") or {}
    mover, receipts = game.get("mover"), history.get("receipts")
    return {
        "connected": bool(parts.get("bench", {}).get("powered")),
        "game": game.get("id"),
        "players": [_player(player, game, parts["names"]) for player in game.get("players", ())],
        "turn": None if mover is None else cards.TOKENS[mover],
        "winners": [cards.TOKENS[token] for token in game.get("winners", ())],
        "receipt": {"number": receipts[0]["index"] + 1, "lines": receipts[0]["lines"]} if receipts else None,
    }
