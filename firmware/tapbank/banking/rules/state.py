"""A game's state, and the bytes that it is stored as."""

import struct

from tapbank.banking.rules.board import DEEDS, PRICES
from tapbank.engine.money.transactions import BANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from typing_extensions import Self

# Game.options
GUIDED = 1  # the stored state goes on, with what that mode keeps
DOUBLE_GO = 2
POT = 4
TRANSFERS = 8
OWN_DICE = 16  # with GUIDED
TAP_BIDS = 32
# Only as stored
_SOME_GONE = 64
_SOME_COMPUTERS = 128

_LAYOUT = "<B%dBBHHBB22s%di%dBBBBB"
_PUBLISHED = (1500, 200, 10, 0)  # starting cash, GO money, seconds of an auction, and no time limit
_PRICES_SIZE = 22 * 12
_UNOWNED = bytes((BANK << 4,)) * 22


class Game:
    """Lists that tell of players are indexed by token. An unowned deed's owner is the BANK."""

    def __init__(self, players: "Sequence[int]", prices: "Sequence[Sequence[int]]" = PRICES) -> None:
        self.players = tuple(players)
        self.prices = prices
        self.options = 0
        self.starting_cash, self.go_money, self.auction_seconds, self.minutes = _PUBLISHED
        self.deeds = bytearray(_UNOWNED)  # owner << 4 | level
        self.cash = [0] * 8
        self.jail = [0] * 8  # 0 is free; otherwise 1 + the failed rolls
        self.bonuses = 0  # a bit for each colour group that has had its rise
        self.cheap_rents = 0
        self.ended = False
        self.bankrupt = BANK
        self.pot = 0
        self.gone = self.computers = 0
        self.offered: "Sequence[int]" = ()  # deeds towards the payment in hand; never stored

    def has_house_rules(self) -> bool:
        numbers = self.starting_cash, self.go_money, self.auction_seconds, self.minutes
        return bool(self.options & (DOUBLE_GO | POT | TRANSFERS | TAP_BIDS)) or numbers != _PUBLISHED

    def take_rules_of(self, other: "Game") -> None:
        self.options, self.starting_cash, self.go_money = other.options, other.starting_cash, other.go_money
        self.auction_seconds, self.minutes = other.auction_seconds, other.minutes

    def owner(self, deed: int) -> int:
        return self.deeds[deed - 1] >> 4

    def level(self, deed: int) -> int:
        return self.deeds[deed - 1] & 15

    def price(self, deed: int) -> int:
        return self.prices[deed - 1][0]

    def set_deed(self, deed: int, owner: int, level: int) -> None:
        self.deeds[deed - 1] = owner << 4 | (0 if owner == BANK else level)

    def held_by(self, player: int) -> "list[int]":
        return [deed for deed in DEEDS if self.deeds[deed - 1] >> 4 == player]

    def wealth(self, player: int) -> int:
        return self.cash[player] + sum([self.price(deed) for deed in self.held_by(player)])

    def whose_turn(self) -> "int | None":
        """People keep the turn. A mode that knows it says so here."""
        return None

    def move_token(self, player: int, space: int) -> None:
        """People move the tokens. A mode that knows where they stand does so here."""

    def give_up(self, player: int) -> None:
        for deed in self.held_by(player):
            self.set_deed(deed, BANK, 0)

    def pack(self) -> bytes:
        players = self.players
        count = len(players)
        values: "list[object]" = [count]
        values += players
        options = self.options | (self.gone and _SOME_GONE) | (self.computers and _SOME_COMPUTERS)
        values += (options, self.starting_cash, self.go_money, self.auction_seconds, self.minutes, self.deeds)
        values += [self.cash[player] for player in players]
        values += [self.jail[player] for player in players]
        values += (self.bonuses, self.cheap_rents, self.ended, self.bankrupt)
        data = struct.pack(_LAYOUT % (count, count, count), *values)
        if self.options & POT:
            data += struct.pack("<i", self.pot)
        if self.gone:
            data += bytes((self.gone,))
        return data + struct.pack("<H", self.computers) if self.computers else data

    def read(self, data: bytes) -> int:
        """Takes on a stored state, and returns how many of its bytes that took."""
        count = data[0]
        values = struct.unpack_from(_LAYOUT % (count, count, count), data)
        at = 1 + count
        self.players = values[1:at]
        self.options, self.starting_cash, self.go_money, self.auction_seconds, self.minutes, deeds = values[at : at + 6]
        self.deeds = bytearray(deeds)
        at += 6
        for player in self.players:
            self.cash[player] = values[at]
            self.jail[player] = values[at + count]
            at += 1
        self.bonuses, self.cheap_rents, ended, self.bankrupt = values[-4:]
        self.ended = bool(ended)
        at = 34 + 6 * count
        if self.options & POT:
            self.pot = struct.unpack_from("<i", data, at)[0]
            at += 4
        if self.options & _SOME_GONE:
            self.gone = data[at]
            at += 1
        if self.options & _SOME_COMPUTERS:
            self.computers = struct.unpack_from("<H", data, at)[0]
            at += 2
        self.options &= _SOME_GONE - 1
        return at

    @classmethod
    def unpack(cls, data: bytes, prices: "Sequence[Sequence[int]]" = PRICES) -> "Self":
        game = cls((0,), prices)
        game.read(data)
        return game


def pack_setup(prices: "Sequence[Sequence[int]]", names: "Sequence[str]", letters: bytes = b"") -> bytes:
    """A game's setup is the family's own edition that it began with, and is empty for a published one."""
    setup = b"".join([struct.pack("<6H", *row) for row in prices]) + "\n".join(names).encode()
    return setup + b"\0" + letters if letters else setup


def _names_end(setup: bytes) -> int:
    end = setup.find(b"\0", _PRICES_SIZE)
    return end if end > 0 else len(setup)


def unpack_prices(setup: bytes) -> "Sequence[Sequence[int]]":
    return [struct.unpack_from("<6H", setup, at) for at in range(0, _PRICES_SIZE, 12)] if setup else PRICES


def unpack_names(setup: bytes) -> "list[str]":
    return setup[_PRICES_SIZE : _names_end(setup)].decode().split("\n") if setup else []


def unpack_letters(setup: bytes) -> memoryview:
    return memoryview(setup)[_names_end(setup) + 1 :]
