"""The banking game's part of the script language."""

from collections.abc import Callable

from tapbank import cards
from tapbank.banking.dialogues.corrections import LEVEL_IDS
from tapbank.banking.guided import own_dice
from tapbank.banking.guided.turns import GuidedGame
from tapbank.banking.rules import actions, board
from tapbank.banking.rules.cards import EVENT_CARDS, EVENTS, deed_card
from tapbank.banking.rules.state import OWN_DICE, Game
from tapbank.banking.views import house_rules
from tapbank.engine.money.transactions import BANK
from tapbank.host_sim.games.banking.saved import unpack_view
from tapbank.host_sim.script import words
from tapbank.host_sim.script.expectations import check as check_equal
from tapbank.host_sim.script.expectations import check_plays
from tapbank.host_sim.script.player import Player, Unmet
from tapbank.host_sim.script.words import Command, Kind, Words
from tapbank.host_sim.view import GameView

MENU_IDS = [str(value) for _, values in house_rules.NUMBERS.values() for value in values] + LEVEL_IDS
MENU_IDS += map(own_dice.sum_id, own_dice.SUMS)

_EVENT_IDS = [event[0] for event in EVENTS]
_deed_number = words.number("a deed's number", 1, len(board.DEEDS))
_amount = words.number("an amount", 0, 2**31 - 1)
_die = words.number("a die", 1, 6)


def _guided(view: GameView) -> GuidedGame:
    game = unpack_view(view)
    if not isinstance(game, GuidedGame):
        raise Unmet("guided play", "ordinary play")
    return game


def winners(view: GameView) -> list[int]:
    game = unpack_view(view)
    return actions.winners(game) if game.ended else []


def mover(view: GameView) -> int:
    return _guided(view).mover


def _of_player(what: str, read: Callable[[Game, int], object]) -> Callable[[Player, int, object], None]:
    def run(player: Player, token: int, expected: object) -> None:
        game = unpack_view(player.game("banking"))
        check_plays(token, game.players)
        check_equal(f"{what} {cards.TOKENS[token]}".strip(), expected, read(game, token))

    return run


_in_jail = _of_player("", lambda game, token: "jailed" if game.jail[token] else "free")


def _at(player: Player, token: int, expected: int) -> None:
    game = _guided(player.game("banking"))
    check_plays(token, game.players)
    check_equal(f"at {cards.TOKENS[token]}", expected, game.at[token])


def _holding(game: Game, deed: int) -> str:
    return "unowned" if game.owner(deed) == BANK else f"{cards.TOKENS[game.owner(deed)]} {game.level(deed)}"


def _ownership(line: Words) -> str:
    owner = line.one_of("an owner", (*cards.TOKENS, "unowned"))
    return owner if owner == "unowned" else f"{owner} {line.number('a level', 1, 5)}"


def _deed(player: Player, deed: int, expected: str) -> None:
    check_equal(f"deed {deed}", expected, _holding(unpack_view(player.game("banking")), deed))


def _owes(player: Player, token: int, amount: int) -> None:
    debt = player.game("banking").debt
    if debt != (token, amount) and (amount or (debt and debt[0] == token)):
        found = f"{cards.TOKENS[debt[0]]} owing {debt[1]}" if debt else "no open debt"
        raise Unmet(f"{cards.TOKENS[token]} owing {amount}", found)


def _roll(player: Player, first: int, second: int) -> None:
    game = _guided(player.game("banking"))
    total = own_dice.sum_id(first + second)
    if "no-doubles" in player.view().menu:
        player.press("back")
    if player.roll((first, second), unless=lambda: bool(game.options & OWN_DICE) and total in player.view().menu):
        return
    player.choose([total])
    if own_dice.may_be_either(first + second):
        player.choose(["doubles" if first == second else "no-doubles"])


def expect_lines(view: GameView) -> list[str]:
    game = unpack_view(view)
    lines = []
    for token in game.players:
        name = cards.TOKENS[token]
        lines += [f"expect cash {name} {game.cash[token]}", f"expect {'jailed' if game.jail[token] else 'free'} {name}"]
        if isinstance(game, GuidedGame):
            lines.append(f"expect at {name} {game.at[token]}")
    if isinstance(game, GuidedGame):
        lines.append(f"expect turn {cards.TOKENS[game.mover]}")
    lines += [f"expect deed {deed} {_holding(game, deed)}" for deed in board.DEEDS]
    if view.debt:
        lines.append(f"expect owes {cards.TOKENS[view.debt[0]]} {view.debt[1]}")
    return lines


CARDS: dict[str, Kind] = {
    "deed": lambda line: deed_card(_deed_number(line)),
    "event": lambda line: EVENT_CARDS[_EVENT_IDS.index(line.one_of("an Event", _EVENT_IDS))],
}
COMMANDS = {"roll": Command(_roll, (_die, _die))}
EXPECT = {
    "cash": Command(_of_player("cash", lambda game, token: game.cash[token]), (words.token, _amount)),
    "wealth": Command(_of_player("wealth", Game.wealth), (words.token, _amount)),
    "at": Command(_at, (words.token, words.number("a space", 0, 35))),
    "jailed": Command(lambda player, token: _in_jail(player, token, "jailed"), (words.token,)),
    "free": Command(lambda player, token: _in_jail(player, token, "free"), (words.token,)),
    "deed": Command(_deed, (_deed_number, _ownership)),
    "owes": Command(_owes, (words.token, _amount)),
}
