"""Every command of the script language."""

import io
from collections.abc import Callable
from pathlib import Path

from tapbank import cards, setup
from tapbank.app import games, lobby, waiting
from tapbank.host_sim import outputs, pictures
from tapbank.host_sim.errors import suggestion
from tapbank.host_sim.games.interface import Script
from tapbank.host_sim.games.registry import GAMES
from tapbank.host_sim.script import amounts, expectations, money, names, words
from tapbank.host_sim.script.expectations import check, named
from tapbank.host_sim.script.player import Player, Unmet
from tapbank.host_sim.script.words import BadLine, Command, Grammar, Kind, Words
from tapbank.setup import learning
from tapbank.ui import lang

_SCRIPTS = [game.script for game in GAMES.values()]
_PICKS = [entry for card in games.BOX.numbers() for entry in games.BOX.route(card)]
_SETTINGS = [entry for setting in games.SETTINGS for entry in (setting.name, *dict(setting.choices))]
_WIZARDS = [wizard[0] for one in games.BOX.sets if (wizard := one.wizard())]
_SHARED_IDS = [*setup.MENU_TEXT, *lobby.MENU_TEXT, *waiting.MENU_IDS, *learning.MENU_TEXT, *_WIZARDS, *_SETTINGS]
_OTHER_GAMES = [entry for game in games.GAMES[1:] for entry in (game.id, lobby.resume_id(game))]
_GAME_IDS = [entry for game in GAMES.values() for entry in (*game.manifest.menu, *game.script.MENU_IDS)]
MENU_IDS = list(dict.fromkeys([*_GAME_IDS, *money.MENU_IDS, *_OTHER_GAMES, *_SHARED_IDS, *lang.codes(), *_PICKS]))


def _card(**more: Kind) -> Kind:
    kinds = {word: kind for script in _SCRIPTS for word, kind in script.CARDS.items()} | more

    def read(line: Words) -> object:
        word = line.one_of("a card", (*cards.TOKENS, *kinds))
        return kinds[word](line) if word in kinds else cards.TOKENS.index(word)

    return read


_card_or_tag = _card(tag=words.uid)


class UnknownMenuId(BadLine):
    """A menu id is like no known id. Which ids would fit depends on the menu, which only a running unit knows."""

    def __init__(self, word: str, entries_before: list[str]) -> None:
        self.word, self.entries_before = word, entries_before
        super().__init__(self.among([]), MENU_IDS)

    def among(self, menu: list[str]) -> str:
        hint = f"the open menu has {', '.join(menu)}" if menu else "docs/developing/scripts.md lists each menu's ids"
        return f"{words.shown(self.word)} is not a menu entry; {hint}"


def _menu_ids(line: Words) -> list[str]:
    entries: list[str] = []
    while line or not entries:
        if line and line.peek() not in MENU_IDS and not suggestion(line.peek(), MENU_IDS):
            raise UnknownMenuId(line.peek(), entries)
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
    outputs.write(path, file.getvalue(), outputs.PICTURE, player.other_files)


def _phase(player: Player) -> str:
    game = player.view().game
    if game is None:
        return "lobby"
    winners = GAMES[game.id].script.winners(game)
    return f"winner {named(winners)}" if winners else "playing"


def _ended(player: Player) -> None:
    if not (phase := _phase(player)).startswith("winner"):
        raise Unmet("the game to have ended", phase)


def _turn(player: Player, token: int) -> None:
    game = player.game()
    check("turn", cards.TOKENS[token], cards.TOKENS[GAMES[game.id].script.mover(game)])


def _action(name: str) -> Callable[..., None]:
    """Returns a call of the player's method by its name, so that a subclass of Player may override the method."""
    return lambda player, *values: getattr(player, name)(*values)


def _choose(player: Player, entries: list[str]) -> None:
    """Chooses each entry in turn. A number also answers a house rule that takes any amount."""
    for entry in entries:
        if entry.isdigit() and player.view().amount:
            amounts.enter(player, int(entry))
        else:
            player.choose([entry])


def _fault(fault: str) -> Command:
    return Command(lambda player: player.fault(fault))


PRESS = Command(_action("press"), (words.button,))
HOLD = Command(_action("press"), (words.button, words.duration))
WAIT = Command(_action("wait"), (words.duration,))
_SHARED: Grammar = {
    "tap": Command(_action("tap"), (_card_or_tag,)),
    "place": Command(_action("place"), (_card_or_tag,)),
    "lift": Command(_action("lift"), (_card_or_tag,)),
    "pick": Command(_action("pick"), (_card(),)),
    "press": PRESS,
    "hold": HOLD,
    "choose": Command(_choose, (_menu_ids,)),
    "amount": Command(amounts.enter, (words.number("an amount", 0, amounts.LARGEST),)),
    "name": Command(names.enter, (words.token, names.read)),
    "wait": WAIT,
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
        **money.EXPECT,
        "lobby": Command(lambda player: check("", "lobby", _phase(player))),
        "playing": Command(lambda player: check("", "playing", _phase(player))),
        "ended": Command(_ended),
        "winner": Command(lambda player, tokens: check("", f"winner {named(tokens)}", _phase(player)), (words.tokens,)),
        "turn": Command(_turn, (words.token,)),
    },
}


def _own(script: Script) -> Grammar:
    return {**script.COMMANDS, "expect": script.EXPECT}


GRAMMARS = [_SHARED, *map(_own, _SCRIPTS)]
