"""What the browser page is sent of any money game."""

from pathlib import Path
from typing import Any

from tapbank import computers
from tapbank.host_sim.view import GameView
from tapbank.money.rules.state import State

FOLDER = Path(__file__).with_name("page")


def player(game: State, view: GameView, token: int) -> dict[str, Any]:
    return {
        "token": token,
        "computer": computers.level_of(game.computers, token),
        "cash": game.cash[token],
        "wealth": game.wealth(token),
        "bankrupt": game.is_bankrupt(token),
        "owes": view.debt[1] if view.debt and view.debt[0] == token else 0,
    }


def pot(game: State) -> int | None:
    return game.pot if game.has_pot() else None
