"""The rules of the Event cards, in the same form as `actions`."""

from tapbank.banking.rules import kinds
from tapbank.banking.rules.actions import TOP_LEVEL, go_to_jail, shift_level
from tapbank.banking.rules.board import FREE_PARKING, SPACES, neighbours_of, side_of
from tapbank.banking.rules.payments import pay_fine
from tapbank.money.rules.streets import GROUPS, group_of
from tapbank.money.rules.transactions import BANK, Note, Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.rules.state import Game

PAIR_GIFT = 200
TAX_A_DEED = 50
HARMFUL = ("group-down", "side-down", "to-level-1")


def reach(effect: str, deed: int) -> "list[tuple[int, int]]":
    """Returns the deeds whose levels an effect changes, each with the change."""
    by = -1 if effect.endswith("down") else 1
    if effect.startswith("group"):
        return [(member, by) for member in GROUPS[group_of(deed)]]
    if effect.startswith("side"):
        return [(member, by) for member in side_of(deed)]
    if effect == "up-neighbours-down":
        return [(deed, 1)] + [(neighbour, -1) for neighbour in neighbours_of(deed)]
    return [(deed, TOP_LEVEL if effect == "to-level-5" else -TOP_LEVEL)]


def change_levels(game: "Game", effect: str, deed: int) -> Note:
    reached = reach(effect, deed)
    if all(game.owner(member) == BANK for member, _ in reached):
        if len(reached) == 1:
            check_owned(game, deed)
        raise Refusal("Nobody owns any deed that this would change.")
    for member, by in reached:
        shift_level(game, member, by)
    return Note(kinds.LEVELS, deed=deed)


def check_owned(game: "Game", deed: int) -> None:
    if game.owner(deed) == BANK:
        raise Refusal("Nobody owns that deed. Choose another.")


def swap(game: "Game", first: int, second: int) -> Note:
    check_owned(game, second)
    one, other = game.owner(first), game.owner(second)
    if one == other:
        raise Refusal("{0} owns both. Choose another's deed.", one)
    game.set_deed(first, other, game.level(first))
    game.set_deed(second, one, game.level(second))
    return Note(kinds.SWAP, one, deed=first, other=other)


def _check_drawer(game: "Game", *players: int) -> None:
    drawer = game.whose_turn()
    if drawer is not None and drawer not in players:
        raise Refusal("Not that card. {0} drew this Event.", drawer)


def pair_collects(game: "Game", one: int, other: int) -> Note:
    if one == other:
        raise Refusal("{0} is chosen. Tap a different bank card.", one)
    _check_drawer(game, one, other)
    game.cash[one] += PAIR_GIFT
    game.cash[other] += PAIR_GIFT
    return Note(kinds.PAIR, one, PAIR_GIFT, other=other)


def tax(game: "Game", player: int) -> Note:
    _check_drawer(game, player)
    amount = TAX_A_DEED * len(game.held_by(player))
    pay_fine(game, player, amount, duty=True)
    return Note(kinds.TAX, player, amount)


def jail(game: "Game", player: int) -> Note:
    if player == game.whose_turn():
        raise Refusal("{0} drew this Event, and picks another player.", player)
    return go_to_jail(game, player)


def cheap_rent(game: "Game") -> Note:
    game.cheap_rents = 2
    return Note(kinds.CHEAP_RENT)


def gridlock(game: "Game") -> Note:
    for player in game.players:
        if not game.jail[player]:
            game.move_token(player, SPACES.index(FREE_PARKING))
    return Note(kinds.GRIDLOCK)


def can_follow(game: "Game", effect: str) -> bool:
    if effect in ("move", "jail"):
        spared = game.whose_turn() if effect == "jail" else None
        return not all(game.jail[player] or player == spared for player in game.players)
    if effect in ("pair-collects", "tax", "cheap-rent", "gridlock"):
        return True
    owners = {deed >> 4 for deed in game.deeds} - {BANK}
    return len(owners) >= (2 if effect == "swap" else 1)
