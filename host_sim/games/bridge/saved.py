"""A stored bridge game: in words, and whether the rules could have reached it."""

from typing import Any

from tapbank import cards
from tapbank.bridge.rules import state, trail, turns
from tapbank.bridge.rules.state import Game
from tapbank.bridge.views import narration
from tapbank.host_sim.view import GameView
from tapbank.store.head import Head

JUNGLE = range(trail.LEFT, trail.SPACES)
_PHASES = ("roll", "theft before moving", "goal", "theft after moving", "push", "nothing")


def unpack_view(view: GameView, data: bytes | None = None) -> Game:
    return state.unpack(view.state if data is None else data)


def describe(data: bytes) -> dict[str, Any]:
    """A state that has passed `check`, for people to read."""
    game = state.unpack(data)
    names = [cards.TOKENS[token] for token in game.tokens()]
    if game.boxed:
        return {"mode": "table", "players": names, "turn": names[game.mover]}
    explorers = {
        name: {"at": trail.name(who.at), "lying": bool(who.lying), "at the edge": bool(who.edge)}
        | {"pack": who.pack, "canoe": who.canoe}
        for name, who in zip(names, game.explorers, strict=True)
    }
    loose = {trail.name(space): game.jewels_at(space) for space in JUNGLE if game.jewels_at(space)}
    return {
        "mode": "screen",
        "winner" if game.phase == state.WON else "turn": names[game.mover],
        "waiting for": _PHASES[game.phase],
        "explorers": explorers,
        "jewels": {"idol": game.idol, **loose},
    }


def _require(holds: object, problem: str) -> None:
    if not holds:
        raise ValueError(f"a bridge game with {problem}")


def check_game(game: Game) -> None:
    """Raises ValueError unless it keeps what the rules always keep."""
    explorers, tokens = game.explorers, game.tokens()
    _require(len(set(tokens)) == len(tokens) and max(tokens) < len(cards.TOKENS), "a wrong or repeated bank card")
    _require(game.boxed <= 1 and game.mover < len(tokens) and game.phase <= state.WON, "an impossible turn")
    _require(game.steps <= game.number <= 6 and game.action <= 2 and game.theft <= state.DONE, "impossible dice")
    spaces = [who.at for who in explorers]
    for who in explorers:
        _require(who.at < trail.SPACES and max(who.lying, who.edge, who.pack) <= 1, "an impossible explorer")
        _require(not trail.is_plank(who.at) or spaces.count(who.at) <= turns.PLANK_ROOM, "an over-full plank")
    _require(spaces.count(trail.PLATFORM) <= turns.PLATFORM_ROOM, "an over-full platform")
    jewels = game.idol + sum(game.loose) + sum(who.pack + who.canoe for who in explorers)
    _require(jewels == state.JEWELS, f"{jewels} jewels, not {state.JEWELS}")
    if game.phase not in (state.READY, state.WON):
        _require(not game.boxed and len(turns.options(game)) > 1, "an open choice that has no options")


def check(data: bytes, note: bytes) -> None:
    """Raises ValueError unless the firmware can open and show this state and note."""
    _require(len(data) == state.SIZE, f"a state of {len(data)} bytes, not {state.SIZE}")
    _require(2 <= data[1] <= state.MOST_PLAYERS, f"{data[1]} players")
    _require(len(note) % 2 == 0 and len(note) <= 128, "a broken note")  # the rest of the turn must fit in it too
    game = state.unpack(data, note)
    check_game(game)
    for kind, seat, value in game.happenings:
        limit = data[1] if kind in (state.CATCH, state.STEAL, state.PUSH) else trail.SPACES
        _require(kind < len(narration.HAPPENING_TEXT) and seat < data[1] and value < limit, "a broken note")


def check_start(head: Head, first_state: bytes) -> None:
    _require(head.tail, "an empty history")
    _require(not head.setup, "a setup")
