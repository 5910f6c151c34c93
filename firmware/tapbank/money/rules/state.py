"""What the state of every money game has."""

from tapbank.money.rules.transactions import BANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    from typing_extensions import Self

    S = TypeVar("S", bound="State")
else:
    S = None

POT = 4  # in State.options, whose other bits are the game's
STARTING_CASH = 1500
GO_MONEY = 200
AUCTION_SECONDS = 10


class State:
    """Lists that tell of players are indexed by token. An unowned deed's owner is the BANK."""

    scale = 1  # of every sum of money
    largest_amount = 999_999  # that can be entered
    jail = [0] * 8  # a game that keeps the jail has a list of its own

    def __init__(self, players: "Sequence[int]", deeds: int) -> None:
        self.players = tuple(players)
        self.options = 0
        self.starting_cash = STARTING_CASH
        self.go_money = GO_MONEY
        self.auction_seconds = AUCTION_SECONDS
        self.minutes = 0  # the time limit, or 0
        self.deeds = bytearray(b"\xf0" * deeds)  # owner << 4 | level
        self.cash = [0] * 8
        self.ended = False
        self.pot = 0
        self.gone = 0  # a bit for each token that has left the game
        self.computers = 0  # see `tapbank.computers`
        self.offered: "Sequence[int]" = ()  # deeds towards the payment in hand; never stored

    def pack(self) -> bytes:
        raise NotImplementedError

    def wealth(self, player: int) -> int:
        raise NotImplementedError

    def is_bankrupt(self, player: int) -> bool:
        raise NotImplementedError

    def standing(self, player: int) -> "tuple[int, ...]":
        """The highest wins."""
        raise NotImplementedError

    def seats(self) -> "tuple[int, ...]":
        """Those in the standings, and in a rematch."""
        return self.players

    def set_rule(self, field: str, value: int) -> None:
        setattr(self, field, value)

    def take_rules_of(self, other: "Self") -> None:
        self.options, self.starting_cash, self.go_money = other.options, other.starting_cash, other.go_money
        self.auction_seconds, self.minutes, self.scale = other.auction_seconds, other.minutes, other.scale

    def owner(self, deed: int) -> int:
        return self.deeds[deed - 1] >> 4

    def level(self, deed: int) -> int:
        return self.deeds[deed - 1] & 15

    def houses(self, deed: int) -> int:
        """Its level, without the highest bit, which a game may use as a mark."""
        return self.deeds[deed - 1] & 7

    def set_deed(self, deed: int, owner: int, level: int) -> None:
        self.deeds[deed - 1] = owner << 4 | (0 if owner == BANK else level)

    def held_by(self, player: int) -> "list[int]":
        deeds = self.deeds
        return [at + 1 for at in range(len(deeds)) if deeds[at] >> 4 == player]

    def give_up(self, player: int) -> None:
        """All but the cash of a player who is about to leave."""
        for deed in self.held_by(player):
            self.set_deed(deed, BANK, 0)

    def unseat(self, player: int) -> None:
        self.cash[player] = 0
        self.players = tuple([other for other in self.players if other != player])
        self.gone |= 1 << player
        self.ended = len(self.players) == 1

    def standings(self) -> "list[int]":
        ranked = sorted([(self.standing(player), -player) for player in self.seats()], reverse=True)
        return [-negated for _, negated in ranked]

    def winners(self) -> "list[int]":
        scores = [self.standing(player) for player in self.players]
        best = max(scores)
        return [player for player, score in zip(self.players, scores) if score == best]
