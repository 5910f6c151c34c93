"""What the state of every money game has."""

from tapbank.money.rules.transactions import BANK, TO_THE_POT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.rules.transactions import Kind, Note
    from tapbank.typed import Self, Sequence, TypeVar

    S = TypeVar("S", bound="State")
else:
    S = None

STARTING_CASH = 1500
GO_MONEY = 200
AUCTION_SECONDS = 10
POT_RULE = 2
# House rules 0 to 7 are the bits of State.options, 8 to 12 have fields, and the rest are further rules.
_FIRST_FIELD = 8
_FIRST_FURTHER = 13
_FURTHER_MARK = 0x80  # No game's own layout may begin with this bit set.


class State:
    """Lists that tell of players are indexed by token. An unowned deed's owner is the BANK."""

    scale = 1  # Every sum of money is multiplied by this.
    largest_amount = 999_999  # No more than this can be entered.
    jail = [0] * 8  # A game that keeps the jail has a list of its own.
    pending = 0  # Where the unit keeps the turn, this is what must be settled before the next roll.
    further_rules: "dict[int, int]" = {}  # The values are by the rules' numbers. Each change makes a new dict.

    def __init__(self, players: "Sequence[int]", deeds: int) -> None:
        self.players = tuple(players)
        self.options = 0
        self.starting_cash = STARTING_CASH
        self.go_money = GO_MONEY
        self.auction_seconds = AUCTION_SECONDS
        self.minutes = 0  # With 0 there is no time limit.
        self.deeds = bytearray(b"\xf0" * deeds)  # Each byte is owner << 4 | level.
        self.cash = [0] * 8
        self.ended = False
        self.pot = 0
        self.gone = 0  # Each token that has left the game has its bit set.
        self.computers = 0  # `tapbank.computers` says how these are packed.
        self.offered: "Sequence[int]" = ()  # These deeds go towards the payment in hand, and are never stored.

    def pack(self) -> bytes:
        raise NotImplementedError

    def wealth(self, player: int) -> int:
        raise NotImplementedError

    def is_bankrupt(self, player: int) -> bool:
        raise NotImplementedError

    def standing(self, player: int) -> "tuple[int, ...]":
        """Returns a player's score. The highest wins."""
        raise NotImplementedError

    def seats(self) -> "tuple[int, ...]":
        """Returns the players who are in the standings, and in a rematch."""
        return self.players

    def numbers_its_deeds(self) -> bool:
        """Returns whether the board shows each deed's number."""
        return True

    def has_pot(self) -> bool:
        return bool(self.rule(POT_RULE))

    def feeds_pot(self, kind: "Kind") -> bool:
        return bool(kind.traits & TO_THE_POT and self.rule(POT_RULE))

    def fresh_pot(self) -> int:
        """Returns what the bank puts in the pot at the start, and after each collection."""
        return 0

    def is_between_turns(self) -> bool:
        return not (self.ended or self.pending)

    def conclude(self, pending: int, note: "Note") -> None:
        """Guided play ends the turn here, after each transaction. `pending` is what was unsettled before that."""

    def _rule_fields(self) -> "list[int]":
        return [self.starting_cash, self.go_money, self.auction_seconds, self.minutes, self.scale]

    def rule(self, number: int, published: int = 0) -> int:
        if number < _FIRST_FIELD:
            return self.options >> number & 1
        if number < _FIRST_FURTHER:
            return self._rule_fields()[number - _FIRST_FIELD]
        return self.further_rules.get(number, published)

    def set_rule(self, number: int, value: int) -> None:
        if number < _FIRST_FIELD:
            self.options = self.options & ~(1 << number) | value << number
        elif number < _FIRST_FURTHER:
            fields = self._rule_fields()
            fields[number - _FIRST_FIELD] = value
            self.starting_cash, self.go_money, self.auction_seconds, self.minutes, self.scale = fields
        else:
            self.further_rules = dict(list(self.further_rules.items()) + [(number, value)])

    def take_rules_of(self, other: "Self") -> None:
        self.options, self.further_rules = other.options, other.further_rules
        self.starting_cash, self.go_money, self.auction_seconds, self.minutes, self.scale = other._rule_fields()

    def with_further_rules(self, data: bytes) -> bytes:
        """Returns a packed state with five bytes in front of it for each further rule that has been set."""
        for number in sorted(self.further_rules):
            data = bytes((_FURTHER_MARK | number,)) + self.further_rules[number].to_bytes(4, "little") + data
        return data

    def read_further_rules(self, data: bytes) -> bytes:
        """Takes on the further rules in front of a packed state, and returns the rest of it."""
        while data[0] >= _FURTHER_MARK + _FIRST_FURTHER:
            self.set_rule(data[0] - _FURTHER_MARK, int.from_bytes(data[1:5], "little"))
            data = data[5:]
        return data

    def owner(self, deed: int) -> int:
        return self.deeds[deed - 1] >> 4

    def level(self, deed: int) -> int:
        return self.deeds[deed - 1] & 15

    def houses(self, deed: int) -> int:
        """Returns the deed's level without the highest bit, which a game may use as a mark."""
        return self.deeds[deed - 1] & 7

    def set_deed(self, deed: int, owner: int, level: int) -> None:
        self.deeds[deed - 1] = owner << 4 | (0 if owner == BANK else level)

    def correct_deed(self, deed: int, owner: int, level: int) -> None:
        self.set_deed(deed, owner, level)

    def held_by(self, player: int) -> "list[int]":
        deeds = self.deeds
        return [at + 1 for at in range(len(deeds)) if deeds[at] >> 4 == player]

    def give_up(self, player: int) -> None:
        """Returns to the bank the deeds of a player who is about to leave."""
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
