"""The banking game's part of the script language. Each game has a module like this one, named after it.

It gives `MENU_IDS`, `COMMANDS`, `EXPECT`, `winners(game)` and `mover(game)`; and for backups `describe(state)` and
`check(state, note)`. Where two games share a command's name, a line may fit either's grammar.
"""

from collections.abc import Callable

from tapbank import cards
from tapbank.banking import house_rules, lobby, menu, rules
from tapbank.banking.state import BANK, GUIDED, Game
from tapbank.host_sim.banking_data import check, describe
from tapbank.host_sim.script import words
from tapbank.host_sim.script.expectations import check as check_equal
from tapbank.host_sim.script.expectations import check_plays
from tapbank.host_sim.script.player import Player, Unmet
from tapbank.host_sim.script.words import Command, Words
from tapbank.host_sim.view import GameView

__all__ = ["COMMANDS", "EXPECT", "MENU_IDS", "check", "describe", "mover", "winners"]

MENU_IDS = [*menu.MENU_TEXT, *lobby.MENU_TEXT, *house_rules.MENU_TEXT]
MENU_IDS += [str(value) for _, values in house_rules.NUMBERS.values() for value in values]

_amount = words.number("an amount", 0, 2**31 - 1)
_die = words.number("a die", 1, 6)


def _guided(view: GameView) -> Game:
    game = view.banking()
    if not game.options & GUIDED:
        raise Unmet("guided play", "ordinary play")
    return game


def winners(view: GameView) -> list[int]:
    game = view.banking()
    return rules.winners(game) if game.ended else []


def mover(view: GameView) -> int:
    return _guided(view).mover


def _of_player(what: str, read: Callable[[Game, int], object]) -> Callable[[Player, int, object], None]:
    def run(player: Player, token: int, expected: object) -> None:
        view = player.game("banking")
        game = _guided(view) if what == "at" else view.banking()
        check_plays(token, game.players)
        check_equal(f"{what} {cards.TOKENS[token]}".strip(), expected, read(game, token))

    return run


_in_jail = _of_player("", lambda game, token: "jailed" if game.jail[token] else "free")


def _ownership(line: Words) -> str:
    owner = line.one_of("an owner", (*cards.TOKENS, "unowned"))
    return owner if owner == "unowned" else f"{owner} {line.number('a level', 1, 5)}"


def _deed(player: Player, deed: int, expected: str) -> None:
    game = player.game("banking").banking()
    owner = game.owner(deed)
    check_equal(f"deed {deed}", expected, "unowned" if owner == BANK else f"{cards.TOKENS[owner]} {game.level(deed)}")


def _owes(player: Player, token: int, amount: int) -> None:
    debt = player.game("banking").debt
    if debt != (token, amount) and (amount or (debt and debt[0] == token)):
        found = f"{cards.TOKENS[debt[0]]} owing {debt[1]}" if debt else "no open debt"
        raise Unmet(f"{cards.TOKENS[token]} owing {amount}", found)


def _roll(player: Player, first: int, second: int) -> None:
    _guided(player.game("banking"))
    player.roll("tapbank.banking.dice", (first, second))


COMMANDS = {"roll": Command(_roll, (_die, _die))}
EXPECT = {
    "cash": Command(_of_player("cash", lambda game, token: game.cash[token]), (words.token, _amount)),
    "wealth": Command(_of_player("wealth", Game.wealth), (words.token, _amount)),
    "at": Command(_of_player("at", lambda game, token: game.at[token]), (words.token, words.number("a space", 0, 35))),
    "jailed": Command(lambda player, token: _in_jail(player, token, "jailed"), (words.token,)),
    "free": Command(lambda player, token: _in_jail(player, token, "free"), (words.token,)),
    "deed": Command(_deed, (words.deed, _ownership)),
    "owes": Command(_owes, (words.token, _amount)),
}
