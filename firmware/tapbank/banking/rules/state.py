"""A game's state, and the bytes that it is stored as."""

import struct

from tapbank.banking.rules.board import DEEDS, PRICES
from tapbank.money.rules.house_rules import POT
from tapbank.money.rules.setups import PRICES_SIZE, prices_at
from tapbank.money.rules.state import State
from tapbank.money.rules.streets import group_of
from tapbank.money.rules.transactions import BANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Self, Sequence

# These bits of Game.options are modes, and are not house rules.
GUIDED = 1  # The stored state goes on with what that mode keeps.
OWN_DICE = 16  # GUIDED is then set too.
# These two are set only in the stored options.
_SOME_GONE = 64
_SOME_COMPUTERS = 128

_LAYOUT = "<B%dBBHHBB22s%di%dBBBBB"


class Game(State):
    def __init__(self, players: "Sequence[int]", prices: "Sequence[Sequence[int]]" = PRICES) -> None:
        super().__init__(players, len(DEEDS))
        self.prices = prices
        self.jail = [0] * 8  # A free player has 0, and a jailed one 1 + the failed rolls.
        self.bonuses = 0  # Each colour group that has had its rise has its bit set.
        self.cheap_rents = 0
        self.bankrupt = BANK

    def price(self, deed: int) -> int:
        return self.prices[deed - 1][0]

    def wealth(self, player: int) -> int:
        return self.cash[player] + sum([self.price(deed) for deed in self.held_by(player)])

    def is_bankrupt(self, player: int) -> bool:
        return player == self.bankrupt

    def standing(self, player: int) -> "tuple[int, ...]":
        prices = [self.price(deed) for deed in self.held_by(player)]
        return player != self.bankrupt, self.cash[player] + sum(prices), max(prices) if prices else 0

    def correct_deed(self, deed: int, owner: int, level: int) -> None:
        """A group that a wrong purchase completed gets its rise again when it is really complete."""
        self.set_deed(deed, owner, level)
        if owner == BANK:
            self.bonuses &= ~(1 << group_of(deed))

    def whose_turn(self) -> "int | None":
        """People keep the turn. A mode that knows it says so here."""
        return None

    def move_token(self, player: int, space: int) -> None:
        """People move the tokens. A mode that knows where they stand does so here."""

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
        if POT.of(self):
            data += struct.pack("<i", self.pot)
        if self.gone:
            data += bytes((self.gone,))
        return self.with_further_rules(data + struct.pack("<H", self.computers) if self.computers else data)

    def read(self, data: bytes) -> bytes:
        """Takes on a stored state, and returns the bytes that a mode has stored after it."""
        data = self.read_further_rules(data)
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
        if POT.of(self):
            self.pot = struct.unpack_from("<i", data, at)[0]
            at += 4
        if self.options & _SOME_GONE:
            self.gone = data[at]
            at += 1
        if self.options & _SOME_COMPUTERS:
            self.computers = struct.unpack_from("<H", data, at)[0]
            at += 2
        self.options &= _SOME_GONE - 1
        return data[at:]

    @classmethod
    def unpack(cls, data: bytes, prices: "Sequence[Sequence[int]]" = PRICES) -> "Self":
        game = cls((0,), prices)
        game.read(data)
        return game


def unpack_prices(setup: bytes) -> "Sequence[Sequence[int]]":
    first = prices_at(setup)
    return [struct.unpack_from("<6H", setup, first + at) for at in range(0, PRICES_SIZE, 12)] if setup else PRICES
