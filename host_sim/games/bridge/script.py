"""Forbidden Bridge's part of the script language."""

from collections.abc import Callable

from tapbank import cards
from tapbank.bridge.dialogues import levels
from tapbank.bridge.rules import luck, state, trail
from tapbank.bridge.rules.state import Explorer, Game
from tapbank.bridge.views.swing import SWING_MS
from tapbank.host_sim.games.bridge import tries
from tapbank.host_sim.games.bridge.saved import JUNGLE, describe
from tapbank.host_sim.script import expectations, words
from tapbank.host_sim.script.player import Player, Unmet
from tapbank.host_sim.script.words import BadLine, Command, Kind, Words
from tapbank.host_sim.view import GameView

_SPACES = {trail.name(space): space for space in range(trail.SPACES)}
_STRETCHES = tuple(name for name, _ in reversed(trail.STRETCHES))
_LANDINGS = {"left": luck.TO_LEFT, "right": luck.TO_RIGHT, "water": luck.TO_WATER, "canoe": luck.TO_CANOE}

MENU_IDS = ["idol", *levels.IDS, *(trail.name(space).replace(" ", "-") for space in JUNGLE)]
MENU_IDS += [
    entry for verb in ("steal", "push") for entry in (*(f"{verb}-{name}" for name in cards.TOKENS), f"no-{verb}")
]


def winners(view: GameView) -> list[int]:
    game = state.unpack(view.state)
    return [game.explorers[game.mover].token] if game.phase == state.WON else []


def mover(view: GameView) -> int:
    game = state.unpack(view.state)
    return game.explorers[game.mover].token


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
    return luck.ACTIONS.index(line.one_of("a face of the action die", luck.ACTIONS))


def _roll(player: Player, number: int, action: int) -> None:
    tries.let_pass(player)
    if winners(player.game("bridge")):
        raise Unmet("a game that is still on", "that it has been won")
    player.roll((number, action))
    tries.let_pass(player, only_fixed=True)


def _lateness(line: Words) -> tuple[float, bool]:
    """Reads how many ms after the middle a press comes, and whether a card is tapped in place of the button."""
    when = line.one_of("when to press", ("on-time", "early", "late"))
    ms = 0 if when == "on-time" else words.duration(line)
    if ms >= SWING_MS:
        raise BadLine(f"the bridge is at the side {SWING_MS}ms from the middle; give less than that")
    return -ms if when == "early" else ms, bool(line and line.one_of("what to use", ("card",)))


def _fate(line: Words) -> tuple[int, int | None]:
    """Reads a shake's outcome, and where the jewel goes unless that is left to chance."""
    outcome = ("stay", "tip", "fall").index(line.one_of("what a shake does", ("stay", "tip", "fall")))
    if outcome == luck.FALLS_LEFT:
        outcome += line.one_of("a bank", ("left", "right")) == "right"
    if not line:
        return outcome, None
    if line.one_of("what becomes of the jewel", ("drop", "keep")) == "keep":
        return outcome, luck.KEPT
    if outcome == luck.STAYS:
        raise BadLine("an explorer who stays drops nothing; did you mean 'keep'?", ["keep"])
    return outcome, _LANDINGS[line.one_of("where the jewel lands", _LANDINGS)]


def _shake(player: Player, token: int, fate: tuple[int, int | None]) -> None:
    _explorer(player, token)
    outcome, landing = fate
    if landing is None:
        landing = luck.landing(outcome, player.unit.bench.random.randrange(luck.JEWEL_DRAWS))
    player.unit.supply(f"fate {token}", (outcome, landing))


def expect_lines(view: GameView) -> list[str]:
    told = describe(view.state)
    lines = []
    for name, who in told.get("explorers", {}).items():
        lines += [f"expect {what} {name} {who[what]}" for what in ("at", "pack", "canoe")]
        lines.append(f"expect {'lying' if who['lying'] else 'standing'} {name}")
    lines += [f"expect jewels {place} {count}" for place, count in told.get("jewels", {}).items()]
    return lines if winners(view) else [*lines, f"expect turn {cards.TOKENS[mover(view)]}"]


_count = words.number("a number of jewels", 0, state.JEWELS)
_posture = _of_explorer("", lambda who: "lying" if who.lying else "standing")

CARDS: dict[str, Kind] = {}
COMMANDS = {
    "roll": Command(_roll, (words.number("a die", 1, 6), _action)),
    "shake": Command(_shake, (words.token, _fate)),
    "grip": Command(lambda player, token, how: tries.grip(player, token, *how), (words.token, _lateness)),
}
EXPECT = {
    "at": Command(_of_explorer("at", lambda who: trail.name(who.at)), (words.token, _space)),
    "pack": Command(_of_explorer("pack", lambda who: who.pack), (words.token, _count)),
    "canoe": Command(_of_explorer("canoe", lambda who: who.canoe), (words.token, _count)),
    "jewels": Command(_jewels, (lambda line: _space(line, ("idol", "left", "right")), _count)),
    "lying": Command(lambda player, token: _posture(player, token, "lying"), (words.token,)),
    "standing": Command(lambda player, token: _posture(player, token, "standing"), (words.token,)),
}
