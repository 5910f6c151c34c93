"""Describes a stored bridge game in words, and checks that the rules could have reached it."""

from typing import Any

from tapbank import cards, computers
from tapbank.bridge.dialogues import levels
from tapbank.bridge.rules import luck, shake, state, trail, turns
from tapbank.bridge.rules.state import Game
from tapbank.bridge.views import narration
from tapbank.host_sim.view import GameView
from tapbank.store.head import Head

JUNGLE = range(trail.LEFT, trail.SPACES)
_PHASES = ("roll", "theft before moving", "goal", "theft after moving", "push", "nothing", "try")


def unpack_view(view: GameView, data: bytes | None = None) -> Game:
    return state.unpack(view.state if data is None else data)


def describe(data: bytes) -> dict[str, Any]:
    """Describes a state that has passed `check`, for people to read."""
    game = state.unpack(data)
    names = [cards.TOKENS[token] for token in game.tokens()]
    more: dict[str, Any] = {}
    if game.computers:
        seated = {cards.TOKENS[token]: computers.level_of(game.computers, token) for token in game.tokens()}
        more["computers"] = {name: computers.LEVELS[level] for name, level in seated.items() if level}
    if game.levels:
        more["hold on"] = {name: levels.IDS[level - 1] for name, level in zip(names, game.levels, strict=True)}
    if game.phase == state.HOLDING:
        more["try"] = {"of": names[game.holder], "begun": bool(game.begun)}
    if game.boxed:
        return {"mode": "table", "players": names, "turn": names[game.mover], **more}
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
        **more,
    }


def _require(holds: object, problem: str) -> None:
    if not holds:
        raise ValueError(f"a bridge game with {problem}")


def check_game(game: Game) -> None:
    """Raises ValueError if the game breaks an invariant of the rules."""
    explorers, tokens = game.explorers, game.tokens()
    _require(len(set(tokens)) == len(tokens) and max(tokens) < len(cards.TOKENS), "a wrong or repeated bank card")
    _require(game.boxed <= 1 and game.mover < len(tokens) and game.phase <= state.HOLDING, "an impossible turn")
    _require(game.steps <= game.number <= 6 and game.action <= 2 and game.theft <= state.DONE, "impossible dice")
    spaces = [who.at for who in explorers]
    for who in explorers:
        _require(who.at < trail.SPACES and max(who.lying, who.edge, who.pack) <= 1, "an impossible explorer")
        _require(not trail.is_plank(who.at) or spaces.count(who.at) <= turns.PLANK_ROOM, "an over-full plank")
    _require(spaces.count(trail.PLATFORM) <= turns.PLATFORM_ROOM, "an over-full platform")
    jewels = game.idol + sum(game.loose) + sum(who.pack + who.canoe for who in explorers)
    _require(jewels == state.JEWELS, f"{jewels} jewels, not {state.JEWELS}")
    seated = sum(computers.seated(token, 3) for token in tokens)
    _require(not game.computers & (~seated | game.computers >> 1 & 0x5555), "an impossible computer")
    if game.levels:
        _require(not game.boxed and min(game.levels) >= 1 and max(game.levels) <= len(levels.IDS), "a wrong level")
    if game.phase == state.HOLDING:
        _require(game.levels and game.holder in shake.on_planks(game) and game.begun <= 1, "an impossible try")
        _require(game.steps and game.action == luck.IDOL, "a try without a shake")
        return
    _require(not (game.holder or game.begun), "a try without a shake")
    if game.phase not in (state.READY, state.WON):
        _require(not game.boxed and len(turns.options(game)) > 1, "an open choice that has no options")


def check(data: bytes, note: bytes) -> None:
    """Raises ValueError unless the firmware can open and show this state and note."""
    _require(len(data) in (state.SIZE, state.LONG_SIZE), f"a state of {len(data)} bytes")
    _require(2 <= data[1] <= state.MOST_PLAYERS, f"{data[1]} players")
    _require(len(note) % 2 == 0 and len(note) <= 128, "a broken note")  # The rest of the turn must fit in the note too.
    game = state.unpack(data, note)
    check_game(game)
    for kind, seat, value in game.happenings:
        limit = data[1] if kind in (state.CATCH, state.STEAL, state.PUSH) else trail.SPACES
        _require(kind < len(narration.HAPPENING_TEXT) and seat < data[1] and value < limit, "a broken note")


def check_start(head: Head, first_state: bytes) -> None:
    _require(head.tail, "an empty history")
    _require(not head.setup, "a setup")
