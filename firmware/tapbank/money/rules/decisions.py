"""A question to a player, as data. People answer it with an input; a computer player can choose from `allowed`."""

from tapbank.inputs import OK
from tapbank.money.rules.transactions import NO_EVENT, Refusal, Shortfall
from tapbank.typed import Generic, T

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.rules.transactions import Note
    from tapbank.typed import Callable, Sequence


class Option(Generic[T]):
    """An action, and the inputs that take it.

    `rule(state, input)` returns the note of a transaction. A first step has no note: its rule only checks, or it has
    none. An option that people reach through the menu has the input NOTHING.
    """

    def __init__(
        self, action: str, inputs: "Sequence[int]", rule: "Callable[[T, int], Note | None] | None" = None
    ) -> None:
        self.action = action
        self.inputs = inputs
        self.rule = rule


class Decision(Generic[T]):
    """`otherwise` answers an input that is no option. `likely` are the cards that the picker lists first."""

    def __init__(
        self,
        kind: str,
        options: "Sequence[Option[T]]",
        otherwise: Refusal,
        likely: "Sequence[int]" = (),
        about: int = 0,
    ) -> None:
        self.kind, self.options, self.otherwise, self.likely = kind, options, otherwise, likely
        self.about = about  # This is the deed in question, or what is still owed.
        self.player: "int | None" = None  # The unit does not always know who decides.
        self.event = NO_EVENT  # A decision may be a step of an Event.
        self.ignored: "Sequence[int]" = ()  # These inputs are no option, and no mistake either.

    def asked_of(self, player: "int | None", event: int = NO_EVENT) -> "Decision[T]":
        """Returns this decision, as that player's and as a step of that Event."""
        self.player, self.event = player, event
        return self

    def option_for(self, given: int) -> "Option[T] | None":
        for option in self.options:
            if given in option.inputs:
                return option
        return None

    def allowed(self, copy: "Callable[[], T]") -> "list[tuple[str, int]]":
        """Returns each action and input that the rules accept, tried on a new `copy()` of the state."""
        found = []
        for option in self.options:
            for given in option.inputs:
                try:
                    if option.rule:
                        option.rule(copy(), given)
                except Refusal:
                    continue
                except Shortfall:  # Deeds will cover it.
                    pass
                found.append((option.action, given))
        return found


def of_a_player(
    action: str, players: "Sequence[int]", rule: "Callable[[T, int], Note | None] | None" = None
) -> "Decision[T]":
    decision = Decision(action, (Option(action, players, rule),), Refusal("Tap a bank card now."), players)
    decision.ignored = (OK,)  # It may be a keen bidder's second press.
    return decision
