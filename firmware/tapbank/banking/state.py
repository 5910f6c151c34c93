"""A game's state, and the note of one transaction, with the bytes that they are stored as."""

import struct

from tapbank.banking.board import DEEDS, PRICES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

BANK = 15  # in place of a token: the bank, and so the owner of an unowned deed

# Game.options
GUIDED = 1
DOUBLE_GO = 2
POT = 4
TRANSFERS = 8

# Game.pending: what guided play must settle before the next roll
LANDING = 1
FINE = 2

# Note.kind. Stored, so new kinds go at the end.
# fmt: off
KINDS = (
    "start", "go", "location", "buy", "auction", "no-bids", "rent", "no-rent", "raise", "jail", "pay", "doubles",
    "miss", "fine", "levels", "swap", "pair", "tax", "cheap-rent", "gridlock", "end", "time-up", "transfer",
    "parking", "roll", "draw", "stay", "no-effect",
)
# fmt: on

NO_EVENT = -1
WHOLE_DECK = (1 << 23) - 1
_LAYOUT = "<B%dBBHHBB22s%di%dBBBBB"
_PUBLISHED = (1500, 200, 10, 0)  # starting cash, GO money, seconds of an auction, and no time limit
_PRICES_SIZE = 22 * 12
_UNOWNED = bytes((BANK << 4,)) * 22


class Game:
    """Lists that tell of players are indexed by token."""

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
        self.at = [0] * 8
        self.mover = self.players[0]
        self.doubles = 0
        self.pending = 0
        self.dice = (0, 0)
        self.drawn = NO_EVENT
        self.deck = WHOLE_DECK
        self.offered: "Sequence[int]" = ()  # deeds towards the payment in hand; never stored

    def has_house_rules(self) -> bool:
        numbers = self.starting_cash, self.go_money, self.auction_seconds, self.minutes
        return bool(self.options & ~GUIDED) or numbers != _PUBLISHED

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

    def pack(self) -> bytes:
        players = self.players
        count = len(players)
        values: "list[object]" = [count]
        values += players
        values += (self.options, self.starting_cash, self.go_money, self.auction_seconds, self.minutes, self.deeds)
        values += [self.cash[player] for player in players]
        values += [self.jail[player] for player in players]
        values += (self.bonuses, self.cheap_rents, self.ended, self.bankrupt)
        data = struct.pack(_LAYOUT % (count, count, count), *values)
        if self.options & POT:
            data += struct.pack("<i", self.pot)
        if self.options & GUIDED:
            data += bytes([self.at[player] for player in players])
            data += bytes((self.mover, self.doubles, self.pending, self.dice[0], self.dice[1], self.drawn + 1))
            data += self.deck.to_bytes(3, "little")
        return data


def unpack(data: bytes, prices: "Sequence[Sequence[int]]") -> Game:
    count = data[0]
    values = struct.unpack_from(_LAYOUT % (count, count, count), data)
    at = 1 + count
    game = Game(values[1:at], prices)
    game.options, game.starting_cash, game.go_money, game.auction_seconds, game.minutes, deeds = values[at : at + 6]
    game.deeds = bytearray(deeds)
    at += 6
    for player in game.players:
        game.cash[player] = values[at]
        game.jail[player] = values[at + count]
        at += 1
    game.bonuses, game.cheap_rents, ended, game.bankrupt = values[-4:]
    game.ended = bool(ended)
    at = 34 + 6 * count
    if game.options & POT:
        game.pot = struct.unpack_from("<i", data, at)[0]
        at += 4
    if game.options & GUIDED:
        for player in game.players:
            game.at[player] = data[at]
            at += 1
        game.mover, game.doubles, game.pending, first, second, drawn = data[at : at + 6]
        game.dice = (first, second)
        game.drawn = drawn - 1
        game.deck = int.from_bytes(data[at + 6 :], "little")
    return game


def pack_setup(prices: "Sequence[Sequence[int]]", names: "Sequence[str]") -> bytes:
    """A game's setup is the family's own edition that it began with, and is empty for a published one."""
    return b"".join([struct.pack("<6H", *row) for row in prices]) + "\n".join(names).encode()


def unpack_prices(setup: bytes) -> "Sequence[Sequence[int]]":
    return [struct.unpack_from("<6H", setup, at) for at in range(0, _PRICES_SIZE, 12)] if setup else PRICES


def unpack_names(setup: bytes) -> "list[str]":
    return setup[_PRICES_SIZE:].decode().split("\n") if setup else []


class Note:
    """What happened. With the states before and after it, that makes a receipt."""

    def __init__(self, kind: str, player: int = BANK, amount: int = 0, deed: int = 0, other: int = BANK) -> None:
        self.kind = kind
        self.player = player
        self.amount = amount
        self.deed = deed
        self.other = other
        self.event = NO_EVENT

    def pack(self) -> bytes:
        fields = (KINDS.index(self.kind), self.player << 4 | self.other, self.deed, self.event + 1)
        return bytes(fields) + self.amount.to_bytes(2 if self.amount < 0x10000 else 4, "little")


def unpack_note(data: bytes) -> Note:
    note = Note(KINDS[data[0]], data[1] >> 4, int.from_bytes(data[4:], "little"), data[2], data[1] & 15)
    note.event = data[3] - 1
    return note
