"""The decisions of a landing, an Event and a debt. The kind of a decision with one option is that option's action."""

from tapbank.banking.rules import actions, effects, payments
from tapbank.banking.rules.board import DEEDS
from tapbank.inputs import OK
from tapbank.money.rules import common
from tapbank.money.rules.decisions import Decision, Option, of_a_player
from tapbank.money.rules.streets import DEED_CARDS, deed_card, deed_number
from tapbank.money.rules.transactions import BANK, NO_EVENT, Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.rules.state import Game
    from tapbank.money.rules.transactions import Note
    from tapbank.typed import Callable, Sequence, TypeVar

    G = TypeVar("G", bound=Game)


def of_a_deed(
    action: str, rule: "Callable[[G, int], Note | None] | None", likely: "Sequence[int]" = (), about: int = 0
) -> "Decision[G]":
    """Returns a decision that a deed's card answers. `rule` and `likely` have the deeds' numbers, not the cards'."""
    option: "Option[G]" = Option(
        action, DEED_CARDS, (lambda game, card: rule(game, deed_number(card))) if rule else None
    )
    return Decision(action, (option,), Refusal("Tap a deed now."), [deed_card(deed) for deed in likely], about)


def _owned(game: "Game") -> "list[int]":
    return [deed for deed in DEEDS if game.owner(deed) != BANK]


def not_the_mover(mover: int) -> Refusal:
    return Refusal("Not that card. {0} landed here.", mover)


def landing(game: "G", deed: int, event: int = NO_EVENT) -> "Decision[G]":
    """Whoever landed taps their card: to buy the deed, to pay its rent, or to raise the level of their own."""
    mover = game.whose_turn()
    landers = game.players if mover is None else (mover,)
    options: "tuple[Option[G], ...]" = (
        Option("land", landers, lambda game, player: actions.land(game, deed, player)),
        Option("auction", (OK,), lambda game, _: common.check_for_sale(game, deed)),
    )
    otherwise = Refusal("Tap a bank card now.") if mover is None else not_the_mover(mover)
    return Decision("landing", options, otherwise, landers if event == NO_EVENT else game.players, deed).asked_of(
        mover, event
    )


def debt(game: "G", payer: int, offered: "Sequence[int]", owed: int) -> "Decision[G]":
    left = [deed for deed in game.held_by(payer) if deed not in offered]
    give: "Decision[G]" = of_a_deed(
        "give", lambda game, deed: payments.check_offer(game, payer, offered, deed), left, owed
    )
    return give.asked_of(payer)


def levels(game: "G", effect: str) -> "Decision[G]":
    return of_a_deed(effect, lambda game, deed: effects.change_levels(game, effect, deed), _owned(game))


def first_of_swap(game: "G") -> "Decision[G]":
    return of_a_deed("swap", effects.check_owned, _owned(game))


def second_of_swap(game: "G", first: int) -> "Decision[G]":
    return of_a_deed("swap-with", lambda game, second: effects.swap(game, first, second), _owned(game), first)


def second_of_pair(game: "G", first: int) -> "Decision[G]":
    return of_a_player("pair-with", game.players, lambda game, second: effects.pair_collects(game, first, second))
