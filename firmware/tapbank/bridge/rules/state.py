"""A game, and the happenings that change it. The rules make them; the animation and the narration read them back.

A happening is (kind, seat, value), and its numbers are stored. The note of a save holds those of the turn so far.
"""

from tapbank.bridge.rules.trail import BEACH, LEFT, PLATFORM, START

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Sequence

    Happening = tuple[int, int, int]

JEWELS = 12
MOST_PLAYERS = 4  # the state has room for no more
_FIELDS = 9
_SEATS_AT = _FIELDS + 10
SIZE = _SEATS_AT + 6 * MOST_PLAYERS
LONG_SIZE = SIZE + 4 + MOST_PLAYERS  # only a game with computers or Hold on! has the rest
USUAL_LEVEL = 2  # The levels of Hold on! go from 1 to 3.

# Game.phase says what the game waits for.
READY, THEFT_FIRST, GOAL, THEFT_AFTER, PUSH_CHOICE, WON, HOLDING = 0, 1, 2, 3, 4, 5, 6
# Game.theft says whether the mover may still rob someone in this turn.
OPEN, DECLINED, DONE = 0, 1, 2

ROLL = 0  # value: 4 * number + action
CALM = 1  # the idol came up with nobody on a plank
SHAKE = 2
HOLD_ON = 3
TIP = 4
FALL = 5  # value: space
DROP = 6  # value: space
SINK = 7
CATCH = 8  # value: the seat whose canoe gets the jewel
STAND = 9
STEP = 10  # value: space
SQUEEZE = 11  # a full plank gives one more step
WAIT = 12  # the platform is full
TAKE = 13
STOW = 14
UNSTOW = 15
STEAL = 16  # value: seat
PUSH = 17  # value: seat
IDLE = 18  # no jewel is left to go for
WIN = 19


class Explorer:
    def __init__(
        self, token: int, at: int = START, lying: int = 0, edge: int = 0, pack: int = 0, canoe: int = 0
    ) -> None:
        self.token = token
        self.at = at
        self.lying = lying
        self.edge = edge
        self.pack = pack  # `pack` and `canoe` count jewels.
        self.canoe = canoe

    def canoe_at(self) -> int:
        return min(self.at, BEACH)


class Game:
    def __init__(self, tokens: "Sequence[int]", boxed: int = 0) -> None:
        self.explorers = [Explorer(token) for token in tokens]  # An explorer's index is called the seat.
        self.boxed = boxed  # In table mode the family's own board holds the pieces.
        self.mover = 0
        self.phase = READY
        self.number = self.action = self.steps = 0
        self.theft = OPEN
        self.idol = JEWELS
        self.loose = bytearray(10)  # Each jungle space has a count of the jewels that lie there.
        self.computers = 0
        self.levels = b""  # In a game with Hold on!, each seat has a level.
        self.holder = self.begun = 0  # In HOLDING, these say whose try it is and whether the swing has begun.
        self.happenings: "list[Happening]" = []

    def tokens(self) -> "list[int]":
        return [explorer.token for explorer in self.explorers]

    def jewels_at(self, space: int) -> int:
        return self.loose[space - LEFT] if space >= LEFT else self.idol if space == PLATFORM else 0

    def do(self, kind: int, seat: int, value: int = 0) -> None:
        self.happenings.append((kind, seat, value))
        who = self.explorers[seat]
        if kind == STEP:
            who.at, who.edge = value, 0
            self.steps -= 1
        elif kind == ROLL:
            self.number = self.steps = value >> 2
            self.action, self.theft = value & 3, OPEN
        elif kind == STAND:
            who.lying = 0
            self.steps -= 1
        elif kind == SQUEEZE:
            self.steps += 1
        elif kind == TIP:
            who.lying = 1
        elif kind == FALL:
            who.at, who.lying, who.edge = value, 1, 0
        elif kind == PUSH:
            self.explorers[value].edge = 1
        elif kind in (TAKE, UNSTOW, STEAL):
            who.pack = 1
            if kind == STEAL:
                self.explorers[value].pack = 0
            elif kind == UNSTOW:
                who.canoe -= 1
            elif who.at == PLATFORM:
                self.idol -= 1
                self.steps = 0
            else:
                self.loose[who.at - LEFT] -= 1
        elif kind in (DROP, SINK, CATCH, STOW):
            who.pack = 0
            if kind == DROP:
                self.loose[value - LEFT] += 1
            elif kind == SINK:
                self.idol += 1
            else:
                self.explorers[value if kind == CATCH else seat].canoe += 1

    def pack(self) -> bytes:
        data = bytearray((self.boxed, len(self.explorers), self.mover, self.phase))
        data += bytes((self.number, self.action, self.steps, self.theft, self.idol))
        data += self.loose
        for who in self.explorers:
            data += bytes((who.token, who.at, who.lying, who.edge, who.pack, who.canoe))
        data += bytes(SIZE - len(data))
        if self.computers or self.levels:
            data += bytes((self.computers & 255, self.computers >> 8, self.holder, self.begun)) + self.levels
            data += bytes(LONG_SIZE - len(data))
        return bytes(data)

    def note(self) -> bytes:
        return b"".join([bytes((kind << 2 | seat, value)) for kind, seat, value in self.happenings])


def unpack(data: bytes, note: bytes = b"") -> Game:
    game = Game((), data[0])
    game.mover, game.phase, game.number, game.action, game.steps, game.theft, game.idol = data[2:_FIELDS]
    game.loose = bytearray(data[_FIELDS:_SEATS_AT])
    game.explorers = [Explorer(*data[at : at + 6]) for at in range(_SEATS_AT, _SEATS_AT + 6 * data[1], 6)]
    if len(data) > SIZE:
        game.computers, game.holder, game.begun = data[SIZE] | data[SIZE + 1] << 8, data[SIZE + 2], data[SIZE + 3]
        game.levels = data[SIZE + 4 : SIZE + 4 + data[1]] if data[SIZE + 4] else b""
    game.happenings = [(note[at] >> 2, note[at] & 3, note[at + 1]) for at in range(0, len(note), 2)]
    return game
