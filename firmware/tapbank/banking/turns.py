"""G1 to G7: the rules that guided play adds, in the same form as `rules`."""

from tapbank import cards
from tapbank.banking import rules
from tapbank.banking.board import EVENT, FREE_PARKING, GO_TO_JAIL, LOCATION, SPACES
from tapbank.banking.payments import Shortfall
from tapbank.banking.state import FINE, LANDING, NO_EVENT, WHOLE_DECK, Note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tapbank.banking.state import Game

_DOUBLES_TO_JAIL = 3


def _end_move(game: "Game") -> None:
    game.pending = 0
    game.drawn = NO_EVENT
    if not game.doubles or game.jail[game.mover]:
        game.doubles = 0
        game.mover = game.players[(game.players.index(game.mover) + 1) % len(game.players)]


def _move(game: "Game") -> None:
    player = game.mover
    at = game.at[player] + game.dice[0] + game.dice[1]
    if at >= len(SPACES):
        at -= len(SPACES)
        rules.pass_go(game, player, landed=not at)
    game.at[player] = at
    space = SPACES[at]
    if space > 0 or space in (EVENT, LOCATION):
        game.pending = LANDING
        return
    if space == GO_TO_JAIL:
        rules.go_to_jail(game, player)
    elif space == FREE_PARKING:
        rules.take_pot(game, player)
    _end_move(game)


def roll(game: "Game", dice: "tuple[int, int]") -> Note:
    player = game.mover
    game.dice = dice
    double = dice[0] == dice[1]
    if not game.jail[player]:
        game.doubles = game.doubles + 1 if double else 0
        if game.doubles == _DOUBLES_TO_JAIL:
            rules.go_to_jail(game, player)
            _end_move(game)
        else:
            _move(game)
        return Note("roll", player)
    game.doubles = 0
    fine = 0
    if double:
        rules.roll_doubles(game, player)
        _move(game)
    elif game.jail[player] < rules.MISSES_ALLOWED:
        rules.miss_doubles(game, player)
        _end_move(game)
    else:
        try:
            fine = pay_fine_and_move(game).amount
        except Shortfall:  # the roll is saved first, so that a power cut gives no new one
            game.pending = FINE
    return Note("roll", player, fine)


def pay_fine_and_move(game: "Game") -> Note:
    note = rules.miss_doubles(game, game.mover)
    if not game.ended:
        _move(game)
    return note


def draw(game: "Game", choose: "Callable[[int], int]") -> Note:
    """Draws from the unit's own deck; `choose(n)` is a random number below n."""
    game.deck = game.deck or WHOLE_DECK
    left = [event for event in range(len(cards.EVENTS)) if game.deck >> event & 1]
    game.drawn = left[choose(len(left))]
    game.deck ^= 1 << game.drawn
    note = Note("draw", game.mover)
    note.event = game.drawn
    return note


def travel(game: "Game", deed: int) -> Note:
    note = rules.use_location(game, game.mover)
    note.deed = deed
    return note


def stay(game: "Game") -> Note:
    return Note("stay", game.mover)


def conclude(game: "Game", note: Note) -> None:
    """Moves the token and passes the turn, after a transaction that settles a landing or jails the mover."""
    if note.kind in ("draw", "fine", "end", "time-up"):
        return
    if note.deed and note.kind not in ("levels", "swap"):
        game.at[game.mover] = SPACES.index(note.deed)
    if note.kind != "location":  # whose landing on the deed comes next
        _end_move(game)
