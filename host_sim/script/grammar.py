"""Every command of the script language."""

import importlib
import io
from collections.abc import Callable
from pathlib import Path

from tapbank import cards, games, lobby, setup
from tapbank.host_sim import pictures
from tapbank.host_sim.errors import write_whole
from tapbank.host_sim.script import expectations, words
from tapbank.host_sim.script.expectations import check, named
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.script.words import BadLine, Command, Grammar, Words
from tapbank.setup import learning, settings
from tapbank.ui import lang, picker

GAMES = {game: importlib.import_module(f"{__package__}.{game}") for game, _ in games.GAMES}

_PICKS = [entry for card in range(cards.COUNT) for entry in picker.route(card)]
_SHARED_IDS = [*setup.MENU_TEXT, *lobby.MENU_TEXT, *learning.MENU_TEXT, *settings.MENU_TEXT, *settings.CHOICE_TEXT]
_GAME_IDS = [entry for game in GAMES.values() for entry in game.MENU_IDS]
MENU_IDS = list(dict.fromkeys([*_GAME_IDS, *list(GAMES)[1:], *_SHARED_IDS, *lang.codes(), *_PICKS]))


def _menu_ids(line: Words) -> list[str]:
    entries = [line.one_of("a menu entry", MENU_IDS)]
    while line:
        entries.append(line.one_of("a menu entry", MENU_IDS))
    return entries


def _picture_file(line: Words) -> Path:
    name = line.raw("a file name", ["screen.png"])
    if not name.lower().endswith(".png"):
        raise BadLine("a screenshot's name ends in .png")
    return Path(name)


def _screenshot(player: Player, path: Path) -> None:
    if player.unit.view():
        player.view()
    if player.save_picture:
        player.save_picture(path)
        return
    file = io.BytesIO()
    pictures.image(player.unit.pixels()).save(file, "PNG")
    write_whole(path, file.getvalue())


def _phase(player: Player) -> str:
    game = player.view().game
    if game is None:
        return "lobby"
    winners = GAMES[game.id].winners(game)
    return f"winner {named(winners)}" if winners else "playing"


def _turn(player: Player, token: int) -> None:
    game = player.game()
    check("turn", cards.TOKENS[token], cards.TOKENS[GAMES[game.id].mover(game)])


def _action(name: str) -> Callable[..., None]:
    """By name, so that a kind of Player may do it in its own way."""
    return lambda player, *values: getattr(player, name)(*values)


def _fault(fault: str) -> Command:
    return Command(lambda player: player.fault(fault))


_SHARED: Grammar = {
    "tap": Command(_action("tap"), (words.card_or_tag,)),
    "place": Command(_action("place"), (words.card_or_tag,)),
    "lift": Command(_action("lift"), (words.card_or_tag,)),
    "pick": Command(_action("pick"), (words.card,)),
    "press": Command(_action("press"), (words.button,)),
    "hold": Command(_action("press"), (words.button, words.duration)),
    "choose": Command(_action("choose"), (_menu_ids,)),
    "wait": Command(_action("wait"), (words.duration,)),
    "power": {
        "off": Command(lambda player: player.unit.power_off()),
        "on": Command(lambda player: player.unit.power_on()),
    },
    "fault": {
        "reader": {"absent": _fault("reader absent"), "hang": _fault("reader hang")},
        "oled": {"absent": _fault("oled absent")},
        "flash": {"full": _fault("flash full")},
        "none": _fault("none"),
    },
    "seed": Command(_action("seed"), (words.number("a seed", 0, 2**64),)),
    "screenshot": Command(_screenshot, (_picture_file,)),
    "expect": {
        **expectations.EXPECT,
        "lobby": Command(lambda player: check("", "lobby", _phase(player))),
        "playing": Command(lambda player: check("", "playing", _phase(player))),
        "winner": Command(lambda player, tokens: check("", f"winner {named(tokens)}", _phase(player)), (words.tokens,)),
        "turn": Command(_turn, (words.token,)),
    },
}
GRAMMARS: list[Grammar] = [_SHARED, *({**game.COMMANDS, "expect": game.EXPECT} for game in GAMES.values())]
