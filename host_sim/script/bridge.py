"""Forbidden Bridge's part of the script language, and what backups need to know of its state."""

from collections.abc import Callable
from typing import Any

from tapbank import cards
from tapbank.bridge import chance, lobby, play, rules, state, story, trail
from tapbank.bridge.state import Explorer, Game
from tapbank.host_sim.script import expectations, words
from tapbank.host_sim.script.player import Player, Unmet
from tapbank.host_sim.script.words import BadLine, Command, Words
from tapbank.host_sim.view import GameView

_CHANCE = "tapbank.bridge.chance"
_SPACES = {trail.name(space): space for space in range(trail.SPACES)}
_STRETCHES = tuple(name for name, _ in reversed(trail.STRETCHES))
_JUNGLE = range(trail.LEFT, trail.SPACES)
_LANDINGS = {"left": chance.TO_LEFT, "right": chance.TO_RIGHT, "water": chance.TO_WATER, "canoe": chance.TO_CANOE}
_PHASES = ("roll", "theft before moving", "goal", "theft after moving", "push", "nothing")

MENU_IDS = [*play.MENU_TEXT, *lobby.MENU_TEXT, "idol", *(trail.name(space).replace(" ", "-") for space in _JUNGLE)]
MENU_IDS += [
    entry for verb in ("steal", "push") for entry in (*(f"{verb}-{name}" for name in cards.TOKENS), f"no-{verb}")
]


def winners(view: GameView) -> list[int]:
    game = state.unpack(view.state)
    return [game.explorers[game.mover].token] if game.phase == state.WON else []


def mover(view: GameView) -> int:
    game = state.unpack(view.state)
    return game.explorers[game.mover].token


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
    loose = {trail.name(space): game.jewels_at(space) for space in _JUNGLE if game.jewels_at(space)}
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
        _require(not trail.is_plank(who.at) or spaces.count(who.at) <= rules.PLANK_ROOM, "an over-full plank")
    _require(spaces.count(trail.PLATFORM) <= rules.PLATFORM_ROOM, "an over-full platform")
    jewels = game.idol + sum(game.loose) + sum(who.pack + who.canoe for who in explorers)
    _require(jewels == state.JEWELS, f"{jewels} jewels, not {state.JEWELS}")
    if game.phase not in (state.READY, state.WON):
        _require(not game.boxed and len(rules.options(game)) > 1, "an open choice that has no options")


def check(data: bytes, note: bytes) -> None:
    """Raises ValueError unless the firmware can open and show this state and note."""
    _require(len(data) == state.SIZE, f"a state of {len(data)} bytes, not {state.SIZE}")
    _require(2 <= data[1] <= state.MOST_PLAYERS, f"{data[1]} players")
    _require(len(note) % 2 == 0 and len(note) <= 128, "a broken note")  # the rest of the turn must fit in it too
    game = state.unpack(data, note)
    check_game(game)
    for kind, seat, value in game.deeds:
        limit = data[1] if kind in (state.CATCH, state.STEAL, state.PUSH) else trail.SPACES
        _require(kind < len(story.DEED_TEXT) and seat < data[1] and value < limit, "a broken note")


def _on_screen(player: Player) -> Game:
    game = state.unpack(player.game("bridge").state)
    if game.boxed:
        raise Unmet("a game on the screen", "table mode, where the unit has no board")
    return game


def _explorer(player: Player, token: int) -> Explorer:
    game = _on_screen(player)
    expectations.check_plays(token, game.tokens())
    return game.explorers[game.tokens().index(token)]


def _of_explorer(what: str, read: Callable[[Explorer], object]) -> Callable[[Player, int, object], None]:
    def run(player: Player, token: int, expected: object) -> None:
        expectations.check(f"{what} {cards.TOKENS[token]}".strip(), expected, read(_explorer(player, token)))

    return run


def _space(line: Words, stretches: tuple[str, ...] = _STRETCHES) -> str:
    stretch = line.one_of("a place", stretches)
    count = sum(name.startswith(f"{stretch} ") for name in _SPACES)
    return f"{stretch} {line.number(f'the number after {stretch!r}', 1, count)}" if count else stretch


def _jewels(player: Player, place: str, expected: int) -> None:
    found = _on_screen(player).jewels_at(_SPACES.get(place, trail.PLATFORM))
    expectations.check(f"jewels {place}", expected, found)


def _action(line: Words) -> int:
    return chance.ACTIONS.index(line.one_of("a face of the action die", chance.ACTIONS))


def _roll(player: Player, number: int, action: int) -> None:
    if winners(player.game("bridge")):
        raise Unmet("a game that is still on", "that it has been won")
    player.roll(_CHANCE, (number, action))


def _fate(line: Words) -> tuple[int, int | None]:
    """The outcome, and where the jewel goes unless that is left to chance."""
    outcome = ("stay", "tip", "fall").index(line.one_of("what a shake does", ("stay", "tip", "fall")))
    if outcome == chance.FALLS_LEFT:
        outcome += line.one_of("a bank", ("left", "right")) == "right"
    if not line:
        return outcome, None
    if line.one_of("what becomes of the jewel", ("drop", "keep")) == "keep":
        return outcome, chance.KEPT
    if outcome == chance.STAYS:
        raise BadLine("an explorer who stays drops nothing; did you mean 'keep'?", ["keep"])
    return outcome, _LANDINGS[line.one_of("where the jewel lands", _LANDINGS)]


def _shake(player: Player, token: int, fate: tuple[int, int | None]) -> None:
    _explorer(player, token)
    outcome, landing = fate
    if landing is None:
        landing = chance.landing(outcome, player.unit.bench.random.randrange(chance.JEWEL_DRAWS))
    player.unit.probe("fix", _CHANCE, "fate", token, [outcome, landing])


_count = words.number("a number of jewels", 0, state.JEWELS)
_posture = _of_explorer("", lambda who: "lying" if who.lying else "standing")

COMMANDS = {
    "roll": Command(_roll, (words.number("a die", 1, 6), _action)),
    "shake": Command(_shake, (words.token, _fate)),
}
EXPECT = {
    "at": Command(_of_explorer("at", lambda who: trail.name(who.at)), (words.token, _space)),
    "pack": Command(_of_explorer("pack", lambda who: who.pack), (words.token, _count)),
    "canoe": Command(_of_explorer("canoe", lambda who: who.canoe), (words.token, _count)),
    "jewels": Command(_jewels, (lambda line: _space(line, ("idol", "left", "right")), _count)),
    "lying": Command(lambda player, token: _posture(player, token, "lying"), (words.token,)),
    "standing": Command(lambda player, token: _posture(player, token, "standing"), (words.token,)),
}
