"""The rules that guided play adds, in the same form as `rules.actions`, with the state and the kinds that they need."""

from tapbank.banking.rules import actions, kinds
from tapbank.banking.rules.board import EVENT, FREE_PARKING, GO_TO_JAIL, LOCATION, PRICES, SPACES
from tapbank.banking.rules.cards import EVENTS
from tapbank.banking.rules.state import OWN_DICE, Game
from tapbank.money.rules import common
from tapbank.money.rules.transactions import (
    CORRECTS,
    ENDS,
    NO_EVENT,
    NO_PLAYER,
    ON_A_DEED,
    SHARED_KINDS,
    TO_THE_POT,
    Kind,
    Note,
    Shortfall,
)
from tapbank.ui import sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Callable, Sequence

ROLL = Kind(
    24,
    "roll",
    "{0} rolls {1}",
    traits=TO_THE_POT,
    tune=sounds.DICE,
    no_undo="A roll cannot be undone. Use Correct in the menu.",
)
DRAW = Kind(25, "draw", "{0} draws an Event", traits=kinds.OF_AN_EVENT | kinds.TELLS_EFFECT, tune=sounds.DICE)
STAY = Kind(26, "stay", "{0} stays", detail="No move, and nothing to pay.")
NO_EFFECT = Kind(
    27, "no-effect", "", traits=kinds.OF_AN_EVENT | NO_PLAYER, detail="It cannot be followed, so nothing happens."
)
KINDS = kinds.KINDS + [ROLL, DRAW, STAY, NO_EFFECT]

# GuidedGame.pending is one of these, or 0 between turns.
LANDING = 1
FINE = 2

WHOLE_DECK = (1 << len(EVENTS)) - 1
_DOUBLES_TO_JAIL = 3


class GuidedGame(Game):
    def __init__(self, players: "Sequence[int]", prices: "Sequence[Sequence[int]]" = PRICES) -> None:
        super().__init__(players, prices)
        self.at = [0] * 8
        self.mover = self.players[0]
        self.doubles = 0
        self.pending = 0
        self.dice = (0, 0)
        self.drawn = NO_EVENT
        self.deck = WHOLE_DECK

    def whose_turn(self) -> int:
        return self.mover

    def move_token(self, player: int, space: int) -> None:
        self.at[player] = space

    def shown_dice(self) -> "tuple[int, ...]":
        """Of the box's own dice, the unit is told only the sum and any doubles."""
        return () if self.options & OWN_DICE and self.dice[0] != self.dice[1] else self.dice

    def give_up(self, player: int) -> None:
        super().give_up(player)
        if player == self.mover:
            self.doubles = 0
            _end_move(self)

    def pack_turn(self) -> bytes:
        """Returns the bytes that follow the ordinary state."""
        turn = (self.mover, self.doubles, self.pending, self.dice[0], self.dice[1], self.drawn + 1)
        return bytes([self.at[player] for player in self.players]) + bytes(turn) + self.deck.to_bytes(3, "little")

    def pack(self) -> bytes:
        return super().pack() + self.pack_turn()

    def read(self, data: bytes) -> bytes:
        data, at = super().read(data), len(self.players)
        for player, space in zip(self.players, data):
            self.at[player] = space
        self.mover, self.doubles, self.pending, first, second, drawn = data[at : at + 6]
        self.dice, self.drawn = (first, second), drawn - 1
        self.deck = int.from_bytes(data[at + 6 : at + 9], "little")
        return b""

    def conclude(self, pending: int, note: Note) -> None:
        """Moves the token and passes the turn, if a transaction has settled the landing or jailed the mover."""
        kind = note.kind
        jails_the_mover = kind is kinds.JAIL and note.player == self.mover
        if kind in SHARED_KINDS or kind.traits & CORRECTS or not (pending == LANDING or jails_the_mover):
            return
        if kind.traits & ON_A_DEED:
            self.at[self.mover] = SPACES.index(note.deed)
        if not (kind.traits & ENDS or kind in (DRAW, kinds.LOCATION)):  # After those two the landing goes on.
            _end_move(self)


def first_state(game: Game) -> bytes:
    return game.pack() + GuidedGame(game.players).pack_turn()


def _end_move(game: GuidedGame) -> None:
    game.pending = 0
    game.drawn = NO_EVENT
    if not game.doubles or game.jail[game.mover]:
        game.doubles = 0
        game.mover = game.players[(game.players.index(game.mover) + 1) % len(game.players)]


def _move(game: GuidedGame) -> None:
    player = game.mover
    at = game.at[player] + game.dice[0] + game.dice[1]
    if at >= len(SPACES):
        at -= len(SPACES)
        (common.pass_go if at else actions.land_on_go)(game, player)
    game.at[player] = at
    space = SPACES[at]
    if space > 0 or space in (EVENT, LOCATION):
        game.pending = LANDING
        return
    if space == GO_TO_JAIL:
        actions.go_to_jail(game, player)
    elif space == FREE_PARKING:
        common.take_pot(game, player)
    _end_move(game)


def roll(game: GuidedGame, dice: "tuple[int, int]") -> Note:
    player = game.mover
    game.dice = dice
    double = dice[0] == dice[1]
    if not game.jail[player]:
        game.doubles = game.doubles + 1 if double else 0
        if game.doubles == _DOUBLES_TO_JAIL:
            actions.go_to_jail(game, player)
            _end_move(game)
        else:
            _move(game)
        return Note(ROLL, player)
    game.doubles = 0
    fine = 0
    if double:
        actions.roll_doubles(game, player)
        _move(game)
    elif game.jail[player] < actions.MISSES_ALLOWED:
        actions.miss_doubles(game, player)
        _end_move(game)
    else:
        try:
            fine = pay_fine_and_move(game).amount
        except Shortfall:  # The roll is saved first, so that a power cut gives no new one.
            game.pending = FINE
    return Note(ROLL, player, fine)


def pay_fine_and_move(game: GuidedGame) -> Note:
    note = actions.miss_doubles(game, game.mover)
    if not game.ended:
        _move(game)
    return note


def draw(game: GuidedGame, choose: "Callable[[int], int]") -> Note:
    """Draws from the unit's own deck; `choose(n)` is a random number below n."""
    game.deck = game.deck or WHOLE_DECK
    left = [event for event in range(len(EVENTS)) if game.deck >> event & 1]
    game.drawn = left[choose(len(left))]
    game.deck ^= 1 << game.drawn
    note = Note(DRAW, game.mover)
    note.event = game.drawn
    return note


def travel(game: GuidedGame, deed: int) -> Note:
    note = actions.use_location(game, game.mover)
    note.deed = deed
    game.at[game.mover] = SPACES.index(deed)
    return note


def stay(game: GuidedGame) -> Note:
    return Note(STAY, game.mover)


def no_effect(_game: GuidedGame) -> Note:
    return Note(NO_EFFECT)
