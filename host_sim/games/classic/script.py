"""The classic game's part of the script language."""

from tapbank import cards
from tapbank.classic.box import title_card
from tapbank.classic.dialogues.banker import LEVELS, level_id
from tapbank.classic.rules.board import DEEDS
from tapbank.classic.rules.house_rules import HOUSE_RULES
from tapbank.host_sim.games.classic.saved import unpack_view
from tapbank.host_sim.games.money.script import expect_money, rule_ids
from tapbank.host_sim.script import words
from tapbank.host_sim.script.expectations import check
from tapbank.host_sim.script.player import Player, Unmet
from tapbank.host_sim.script.words import Command, Kind
from tapbank.host_sim.view import GameView
from tapbank.money.rules.streets import STREETS, deed_card

MENU_IDS = [*rule_ids(HOUSE_RULES), *map(level_id, LEVELS)]

_deed_number = words.number("a deed's number", 1, len(DEEDS))


def card_of(deed: int) -> int:
    """Ultimate Banking's stands in, where there is one."""
    return deed_card(deed) if deed in STREETS else title_card(deed)


def winners(view: GameView) -> list[int]:
    game = unpack_view(view)
    return game.winners() if game.ended else []


def mover(view: GameView) -> int:
    raise Unmet("a game in which the unit keeps the turn", "classic Monopoly")


def _mortgage(player: Player, deed: int, expected: str) -> None:
    game = unpack_view(player.game("classic"))
    found = "mortgaged" if game.deeds and game.is_mortgaged(deed) else "unmortgaged"
    check(f"deed {deed}", expected, found if game.deeds else "a game with no deeds")


def expect_lines(view: GameView) -> list[str]:
    game = unpack_view(view)
    owned = sorted(deed for player in game.players for deed in game.held_by(player))
    lines = [f"expect {'mortgaged' if game.is_mortgaged(deed) else 'unmortgaged'} {deed}" for deed in owned]
    return expect_money(game, view) + lines + [f"expect bankrupt {cards.TOKENS[token]}" for token in game.fallen]


CARDS: dict[str, Kind] = {
    "deed": lambda line: card_of(_deed_number(line)),
    "title-deed": lambda line: title_card(_deed_number(line)),
}
COMMANDS: dict[str, Command] = {}
EXPECT = {
    "mortgaged": Command(lambda player, deed: _mortgage(player, deed, "mortgaged"), (_deed_number,)),
    "unmortgaged": Command(lambda player, deed: _mortgage(player, deed, "unmortgaged"), (_deed_number,)),
}
