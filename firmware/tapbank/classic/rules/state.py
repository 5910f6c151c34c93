"""A game's state, and the bytes that it is stored as."""

import struct

from tapbank.classic.rules import board
from tapbank.classic.rules.board import COLUMNS, HOTEL, HOUSE, PRICE
from tapbank.classic.rules.house_rules import POT_FEES, POT_START, SCALE
from tapbank.classic.rules.kinds import A_FEE
from tapbank.money.rules.state import State
from tapbank.money.rules.transactions import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.rules.transactions import Kind, Note
    from tapbank.typed import Sequence

MONEY_ONLY = 1  # A game with this bit in its options has no deeds.
_SOME_TENTHS_PAID = 64  # This is set only in the stored options.
MORTGAGED = 8  # Any other level of a deed is its number of houses.
HOUSES = 32
HOTELS = 12

_HEAD = "<BIIBBHqBBB"
_HEAD_SIZE = 24


class Game(State):
    largest_amount = 999_999_999
    # An edition's board has COLUMNS amounts for each deed, where 0 stands for the standard one.
    own_amounts: "bytes | memoryview" = b""
    # This has a bit for each deed whose tenth has just been paid, so that the loan alone lifts its mortgage.
    tenths_paid = 0
    tenths_next = 0  # A rule sets here those that hold after its transaction. Any other transaction ends them.

    def __init__(self, players: "Sequence[int]") -> None:
        super().__init__(players, len(board.DEEDS))
        self.fallen: "tuple[int, ...]" = ()  # These are the bankrupt, in the order that they fell.

    def set_money_only(self, only: bool) -> None:
        self.options = self.options & ~MONEY_ONLY | only * MONEY_ONLY
        self.deeds = bytearray() if only else Game(()).deeds

    def _rescaled(self, amount: int, scale: int) -> int:
        if amount * scale % self.scale:
            raise Refusal("At that scale the starting cash, the GO money or the pot would not be a whole amount.")
        if amount * scale // self.scale > self.largest_amount:
            raise Refusal("At that scale the starting cash, the GO money or the pot would be too large.")
        return amount * scale // self.scale

    def set_rule(self, number: int, value: int) -> None:
        """Raises Refusal, and changes nothing, for a scale that cannot be applied exactly."""
        if number == SCALE.number:
            sums = [self._rescaled(amount, value) for amount in (self.starting_cash, self.go_money, self.fresh_pot())]
            self.starting_cash, self.go_money = sums[:2]
            if sums[2]:
                super().set_rule(POT_START.number, sums[2])
        super().set_rule(number, value)

    def numbers_its_deeds(self) -> bool:
        return False

    def has_pot(self) -> bool:
        return super().has_pot() or bool(POT_FEES.of(self) or self.fresh_pot())

    def feeds_pot(self, kind: "Kind") -> bool:
        return super().feeds_pot(kind) or bool(kind.traits & A_FEE and POT_FEES.of(self))

    def fresh_pot(self) -> int:
        return POT_START.of(self)

    def conclude(self, pending: int, note: "Note") -> None:
        self.tenths_paid, self.tenths_next = self.tenths_next, 0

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

    def _own(self, deed: int, column: int) -> int:
        at = 4 * (COLUMNS * (deed - 1) + column)
        return int(struct.unpack_from("<I", self.own_amounts, at)[0]) if self.own_amounts else 0

    def amount(self, deed: int, column: int) -> int:
        """The scale multiplies a standard amount, but not one of the board's own."""
        return self._own(deed, column) or board.standard(deed, column) * self.scale

    def price(self, deed: int) -> int:
        return self.amount(deed, PRICE)

    def house_cost(self, deed: int) -> int:
        return self.amount(deed, HOUSE)

    def loan(self, deed: int) -> int:
        return self.price(deed) // 2

    def cost_of_lifting(self, deed: int) -> int:
        return self.loan(deed) + (0 if self.tenths_paid >> deed & 1 else self.interest(deed))

    def interest(self, deed: int) -> int:
        """The interest is a tenth of the loan, rounded up before it is scaled."""
        scale = 1 if self._own(deed, PRICE) else self.scale
        return (self.loan(deed) // scale + 9) // 10 * scale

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
        options = self.options | (self.tenths_paid and _SOME_TENTHS_PAID)
        rules = options, self.starting_cash, self.go_money, self.auction_seconds, self.minutes, self.scale
        values = rules + (self.pot, self.gone, self.ended, len(self.players))
        cash = struct.pack("<%dq" % len(self.players), *[self.cash[player] for player in self.players])
        tenths = struct.pack("<I", self.tenths_paid) if self.tenths_paid else b""
        data = struct.pack(_HEAD, *values) + bytes(self.deeds) + cash + bytes(self.seats()) + tenths
        return self.with_further_rules(data)


def unpack(data: bytes, own_amounts: "bytes | memoryview" = b"") -> Game:
    game = Game(())
    data, game.own_amounts = game.read_further_rules(data), own_amounts
    values = struct.unpack_from(_HEAD, data)
    game.options, game.starting_cash, game.go_money, game.auction_seconds, game.minutes, game.scale = values[:6]
    game.pot, game.gone, ended, count = values[6:]
    game.ended = bool(ended)
    if game.options & _SOME_TENTHS_PAID:
        game.options ^= _SOME_TENTHS_PAID
        data, game.tenths_paid = data[:-4], int.from_bytes(data[-4:], "little")
    at = _HEAD_SIZE + (0 if game.options & MONEY_ONLY else len(board.DEEDS))
    game.deeds = bytearray(data[_HEAD_SIZE:at])
    seats = tuple(data[at + 8 * count :])
    game.players, game.fallen = seats[:count], seats[count:]
    for player, cash in zip(seats, struct.unpack_from("<%dq" % count, data, at)):
        game.cash[player] = cash
    return game
