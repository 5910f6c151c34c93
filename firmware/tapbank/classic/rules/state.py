"""A game's state, and the bytes that it is stored as."""

import struct

from tapbank.classic.rules import board
from tapbank.classic.rules.board import HOTEL
from tapbank.classic.rules.house_rules import SCALE
from tapbank.money.rules.state import State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Sequence

MONEY_ONLY = 1  # A game with this bit in its options has no deeds.
MORTGAGED = 8  # Any other level of a deed is its number of houses.
HOUSES = 32
HOTELS = 12

_HEAD = "<BIIBBHqBBB"
_HEAD_SIZE = 24


class Game(State):
    largest_amount = 999_999_999

    def __init__(self, players: "Sequence[int]") -> None:
        super().__init__(players, len(board.DEEDS))
        self.fallen: "tuple[int, ...]" = ()  # These are the bankrupt, in the order that they fell.

    def set_money_only(self, only: bool) -> None:
        self.options = self.options & ~MONEY_ONLY | only * MONEY_ONLY
        self.deeds = bytearray() if only else Game(()).deeds

    def set_rule(self, number: int, value: int) -> None:
        if number == SCALE.number:
            self.starting_cash = min(self.starting_cash * value // self.scale, self.largest_amount)
            self.go_money = min(self.go_money * value // self.scale, self.largest_amount)
        super().set_rule(number, value)

    def is_mortgaged(self, deed: int) -> bool:
        return self.level(deed) == MORTGAGED

    def set_level(self, deed: int, level: int) -> None:
        self.set_deed(deed, self.owner(deed), level)

    def siblings(self, deed: int) -> "list[int]":
        """Returns the deeds of a group that have the same owner as this deed, which is among them."""
        return [one for one in board.group(deed) if self.owner(one) == self.owner(deed)]

    def has_whole_group(self, deed: int) -> bool:
        return len(self.siblings(deed)) == len(board.group(deed))

    def buildings(self, deeds: "Sequence[int]") -> "tuple[int, int]":
        """Counts the houses and the hotels on these deeds."""
        counts = [self.houses(deed) for deed in deeds]
        return sum(counts) - HOTEL * counts.count(HOTEL), counts.count(HOTEL)

    def stock(self) -> "tuple[int, int]":
        """Counts the houses and the hotels that the bank has left."""
        houses, hotels = self.buildings(board.DEEDS)
        return HOUSES - houses, HOTELS - hotels

    def price(self, deed: int) -> int:
        return board.price(deed) * self.scale

    def house_cost(self, deed: int) -> int:
        return board.house_cost(deed) * self.scale

    def loan(self, deed: int) -> int:
        return self.price(deed) // 2

    def cost_of_lifting(self, deed: int) -> int:
        return self.loan(deed) + self.interest(deed)

    def interest(self, deed: int) -> int:
        """The interest is a tenth of the loan, rounded up before it is scaled."""
        return (board.price(deed) // 2 + 9) // 10 * self.scale

    def wealth(self, player: int) -> int:
        worth = self.cash[player]
        for deed in self.held_by(player):
            if self.is_mortgaged(deed):
                worth += self.loan(deed)
            else:
                worth += self.price(deed) + self.houses(deed) * self.house_cost(deed)
        return worth

    def is_bankrupt(self, player: int) -> bool:
        return player in self.fallen and player not in self.players  # A bankrupt player may have joined again.

    def seats(self) -> "tuple[int, ...]":
        return self.players + tuple([player for player in self.fallen if player not in self.players])

    def standing(self, player: int) -> "tuple[int, ...]":
        return (0, self.fallen.index(player)) if self.is_bankrupt(player) else (1, self.wealth(player))

    def pack(self) -> bytes:
        rules = self.options, self.starting_cash, self.go_money, self.auction_seconds, self.minutes, self.scale
        values = rules + (self.pot, self.gone, self.ended, len(self.players))
        cash = struct.pack("<%dq" % len(self.players), *[self.cash[player] for player in self.players])
        return self.with_further_rules(struct.pack(_HEAD, *values) + bytes(self.deeds) + cash + bytes(self.seats()))


def unpack(data: bytes) -> Game:
    game = Game(())
    data = game.read_further_rules(data)
    values = struct.unpack_from(_HEAD, data)
    game.options, game.starting_cash, game.go_money, game.auction_seconds, game.minutes, game.scale = values[:6]
    game.pot, game.gone, ended, count = values[6:]
    game.ended = bool(ended)
    at = _HEAD_SIZE + (0 if game.options & MONEY_ONLY else len(board.DEEDS))
    game.deeds = bytearray(data[_HEAD_SIZE:at])
    seats = tuple(data[at + 8 * count :])
    game.players, game.fallen = seats[:count], seats[count:]
    for player, cash in zip(seats, struct.unpack_from("<%dq" % count, data, at)):
        game.cash[player] = cash
    return game
