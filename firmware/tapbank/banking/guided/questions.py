"""The decisions that guided play adds, each with its options."""

from tapbank.banking.guided import turns
from tapbank.banking.rules import actions, questions
from tapbank.banking.rules.cards import EVENT_CARDS
from tapbank.inputs import NOTHING, OK
from tapbank.money.rules.decisions import Decision, Option
from tapbank.money.rules.transactions import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.guided.turns import GuidedGame

    Question = Decision[GuidedGame]


def _not_the_mover(game: "GuidedGame") -> Refusal:
    return Refusal("Not that card. {0} landed here.", game.mover)


def turn(game: "GuidedGame") -> "Question":
    options: "list[Option[GuidedGame]]" = [Option("roll", (OK,))]
    if game.jail[game.mover]:
        options.append(Option("pay", (NOTHING,), lambda game, _: actions.pay_to_leave(game, game.mover)))
    return Decision(options, Refusal("Events wait for an Event space. OK rolls."))


def landing(game: "GuidedGame", deed: int) -> "Question":
    return questions.landing(game, deed, (game.mover,), _not_the_mover(game))


def event_space(game: "GuidedGame") -> "Question":
    """`follow` is for a card from the box's own deck."""
    options: "tuple[Option[GuidedGame], ...]" = (Option("draw", (OK,)), Option("follow", EVENT_CARDS))
    return Decision(options, Refusal("Tap the Event card that you drew, or press OK."))


def _check_fare(game: "GuidedGame", player: int) -> None:
    actions.use_location(game, player)


def location(game: "GuidedGame") -> "Question":
    options: "tuple[Option[GuidedGame], ...]" = (
        Option("stay", (OK,), lambda game, _: turns.stay(game)),
        Option("travel", (game.mover,), _check_fare),
    )
    return Decision(options, _not_the_mover(game))


def going_on() -> "Question":
    return Decision((Option("go-on", (OK,)),), Refusal("Press OK to go on."))


def destination() -> "Question":
    return questions.of_a_deed("travel-to", turns.travel)
