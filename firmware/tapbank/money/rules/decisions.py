"""A question to a player, as data. People answer it with an input; a computer player can choose from `allowed`."""

from tapbank.inputs import OK
from tapbank.money.rules.transactions import Refusal, Shortfall
from tapbank.typed import Generic, T

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from tapbank.money.rules.transactions import Note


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
    """`otherwise` answers any other input. `likely` are the cards that the picker lists first."""

    def __init__(
        self, options: "Sequence[Option[T]]", otherwise: Refusal, likely: "Sequence[int]" = (), about: int = 0
    ) -> None:
        self.options = options
        self.otherwise = otherwise
        self.likely = likely
        self.about = about  # for a computer: the deed in question, or what is still owed
        self.ignored: "Sequence[int]" = ()  # inputs that are no option, and no mistake either

    def option_for(self, given: int) -> "Option[T] | None":
        for option in self.options:
            if given in option.inputs:
                return option
        return None

    def allowed(self, copy: "Callable[[], T]") -> "list[tuple[str, int]]":
        """Each action and input that the rules accept, tried on a new `copy()` of the state."""
        found = []
        for option in self.options:
            for given in option.inputs:
                try:
                    if option.rule:
                        option.rule(copy(), given)
                except Refusal:
                    continue
                except Shortfall:  # deeds will cover it
                    pass
                found.append((option.action, given))
        return found


def of_a_player(
    action: str, players: "Sequence[int]", rule: "Callable[[T, int], Note | None] | None" = None
) -> "Decision[T]":
    decision = Decision((Option(action, players, rule),), Refusal("Tap a bank card now."), players)
    decision.ignored = (OK,)  # such as a keen bidder's second press
    return decision
