"""The banking game's part of the script language."""

from tapbank import cards
from tapbank.banking.guided import own_dice
from tapbank.banking.guided.rules import GuidedGame
from tapbank.banking.rules import actions, board
from tapbank.banking.rules.cards import EVENT_CARDS, EVENTS
from tapbank.banking.rules.house_rules import HOUSE_RULES
from tapbank.banking.rules.state import OWN_DICE
from tapbank.host_sim.games.banking.saved import unpack_view
from tapbank.host_sim.games.money.script import expect_money, rule_ids
from tapbank.host_sim.script import words
from tapbank.host_sim.script.expectations import check as check_equal
from tapbank.host_sim.script.expectations import check_plays
from tapbank.host_sim.script.player import Player, Unmet
from tapbank.host_sim.script.words import Command, Kind
from tapbank.host_sim.view import GameView
from tapbank.money.rules.streets import deed_card

MENU_IDS = rule_ids(HOUSE_RULES)
MENU_IDS += [f"level-{level + 1}" for level in range(actions.TOP_LEVEL)]
MENU_IDS += map(own_dice.sum_id, own_dice.SUMS)

_EVENT_IDS = [event[0] for event in EVENTS]
_deed_number = words.number("a deed's number", 1, len(board.DEEDS))
_die = words.number("a die", 1, 6)


def _guided(view: GameView) -> GuidedGame:
    game = unpack_view(view)
    if not isinstance(game, GuidedGame):
        raise Unmet("guided play", "ordinary play")
    return game


def winners(view: GameView) -> list[int]:
    game = unpack_view(view)
    return game.winners() if game.ended else []


def mover(view: GameView) -> int:
    return _guided(view).mover


def _in_jail(player: Player, token: int, expected: str) -> None:
    game = unpack_view(player.game("banking"))
    check_plays(token, game.players)
    check_equal(cards.TOKENS[token], expected, "jailed" if game.jail[token] else "free")


def _at(player: Player, token: int, expected: int) -> None:
    game = _guided(player.game("banking"))
    check_plays(token, game.players)
    check_equal(f"at {cards.TOKENS[token]}", expected, game.at[token])


def _roll(player: Player, first: int, second: int) -> None:
    game = _guided(player.game("banking"))
    total = own_dice.sum_id(first + second)
    if "no-doubles" in player.view().menu:
        player.press("back")
    if not player.roll((first, second), unless=lambda: bool(game.options & OWN_DICE) and total in player.view().menu):
        enter_throw(player, first, second)


def enter_throw(player: Player, first: int, second: int) -> None:
    """Of own dice, by their sum, where the unit asks for it."""
    player.choose([own_dice.sum_id(first + second)])
    if own_dice.may_be_either(first + second):
        player.choose(["doubles" if first == second else "no-doubles"])


def expect_lines(view: GameView) -> list[str]:
    game = unpack_view(view)
    lines = []
    for token in game.players:
        name = cards.TOKENS[token]
        lines.append(f"expect {'jailed' if game.jail[token] else 'free'} {name}")
        if isinstance(game, GuidedGame):
            lines.append(f"expect at {name} {game.at[token]}")
    if isinstance(game, GuidedGame):
        lines.append(f"expect turn {cards.TOKENS[game.mover]}")
    return expect_money(game, view) + lines


CARDS: dict[str, Kind] = {
    "deed": lambda line: deed_card(_deed_number(line)),
    "event": lambda line: EVENT_CARDS[_EVENT_IDS.index(line.one_of("an Event", _EVENT_IDS))],
}
COMMANDS = {"roll": Command(_roll, (_die, _die))}
EXPECT = {
    "at": Command(_at, (words.token, words.number("a space", 0, 35))),
    "jailed": Command(lambda player, token: _in_jail(player, token, "jailed"), (words.token,)),
    "free": Command(lambda player, token: _in_jail(player, token, "free"), (words.token,)),
}
