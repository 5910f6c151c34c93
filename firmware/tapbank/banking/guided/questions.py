"""The decisions that guided play adds, each with its options."""

from tapbank.banking.guided import rules
from tapbank.banking.rules import actions, questions
from tapbank.banking.rules.cards import EVENT_CARDS
from tapbank.inputs import NOTHING, OK
from tapbank.money.rules.decisions import Decision, Option
from tapbank.money.rules.transactions import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.guided.rules import GuidedGame

    Question = Decision[GuidedGame]


def turn(game: "GuidedGame") -> "Question":
    options: "list[Option[GuidedGame]]" = [Option("roll", (OK,))]
    if game.jail[game.mover]:
        options.append(Option("pay", (NOTHING,), lambda game, _: actions.pay_to_leave(game, game.mover)))
    return Decision("turn", options, Refusal("Events wait for an Event space. The dice come first.")).asked_of(
        game.mover
    )


def event_space(game: "GuidedGame") -> "Question":
    """On an Event space the mover lets the unit draw a card, or taps one from the box's own deck."""
    options: "tuple[Option[GuidedGame], ...]" = (Option("draw", (OK,)), Option("follow", EVENT_CARDS))
    otherwise = Refusal("Tap the Event card that you drew, or press OK.")
    return Decision("event-space", options, otherwise, (game.mover,)).asked_of(game.mover)


def _check_fare(game: "GuidedGame", player: int) -> None:
    actions.use_location(game, player)


def location(game: "GuidedGame") -> "Question":
    options: "tuple[Option[GuidedGame], ...]" = (
        Option("stay", (OK,), lambda game, _: rules.stay(game)),
        Option("travel", (game.mover,), _check_fare),
    )
    return Decision("location", options, questions.not_the_mover(game.mover), (game.mover,)).asked_of(game.mover)


def going_on(game: "GuidedGame") -> "Question":
    option: "Option[GuidedGame]" = Option("go-on", (OK,))
    return Decision("go-on", (option,), Refusal("Press OK to go on.")).asked_of(game.mover)


def destination(game: "GuidedGame") -> "Question":
    return questions.of_a_deed("travel-to", rules.travel).asked_of(game.mover)
