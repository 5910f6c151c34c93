"""The `expect` commands and the menu ids that the money games share."""

from collections.abc import Callable

from tapbank import cards
from tapbank.host_sim.games.money.script import MOST_DEEDS, holding
from tapbank.host_sim.games.registry import GAMES
from tapbank.host_sim.script import words
from tapbank.host_sim.script.expectations import check, check_plays
from tapbank.host_sim.script.player import Player, Unmet
from tapbank.host_sim.script.words import Command, Words
from tapbank.money.rules.state import State
from tapbank.money.views import titles

MENU_IDS = list(titles.MENU_TEXT)

_MONEY_GAMES = [name for name, game in GAMES.items() if game.ledger]
deed_number = words.number("a deed's number", 1, MOST_DEEDS)
_amount = words.number("an amount", 0, 2**63 - 1)


def state(player: Player, with_token: int | None = None) -> State:
    """Raises Unmet unless a money game is on, and has that player."""
    view = player.game(*_MONEY_GAMES)
    game: State = GAMES[view.id].saved.unpack_view(view)
    if with_token is not None:
        check_plays(with_token, game.seats())
    return game


def _of_player(what: str, read: Callable[[State, int], object]) -> Callable[[Player, int, object], None]:
    def run(player: Player, token: int, expected: object) -> None:
        game = state(player, token)
        check(f"{what} {cards.TOKENS[token]}".strip(), expected, read(game, token))

    return run


_solvency = _of_player("", lambda game, token: "bankrupt" if game.is_bankrupt(token) else "not bankrupt")


def _ownership(line: Words) -> str:
    owner = line.one_of("an owner", (*cards.TOKENS, "unowned"))
    return owner if owner == "unowned" else f"{owner} {line.number('a level', 0, 5)}"


def _deed(player: Player, deed: int, expected: str) -> None:
    game = state(player)
    check(f"deed {deed}", expected, holding(game, deed) if deed <= len(game.deeds) else "no such deed in this game")


def _owes(player: Player, token: int, amount: int) -> None:
    debt = player.game(*_MONEY_GAMES).debt
    if debt != (token, amount) and (amount or (debt and debt[0] == token)):
        found = f"{cards.TOKENS[debt[0]]} owing {debt[1]}" if debt else "no open debt"
        raise Unmet(f"{cards.TOKENS[token]} owing {amount}", found)


EXPECT = {
    "cash": Command(_of_player("cash", lambda game, token: game.cash[token]), (words.token, _amount)),
    "wealth": Command(_of_player("wealth", lambda game, token: game.wealth(token)), (words.token, _amount)),
    "deed": Command(_deed, (deed_number, _ownership)),
    "owes": Command(_owes, (words.token, _amount)),
    "bankrupt": Command(lambda player, token: _solvency(player, token, "bankrupt"), (words.token,)),
}
