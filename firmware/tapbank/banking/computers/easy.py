"""A computer that plays as a young child does."""

from tapbank.banking.rules import actions, effects
from tapbank.banking.rules.board import DEEDS
from tapbank.money.rules.transactions import BANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.guided.rules import GuidedGame
    from tapbank.typed import Callable, Sequence

_RICH = 600


class Easy:
    """A computer is made for one decision, and never looks at the deck. `below(n)` is a random number below n."""

    def __init__(self, game: "GuidedGame", me: int, below: "Callable[[int], int]") -> None:
        self.game = game
        self.me = me
        self._below = below

    def _any(self, choices: "Sequence[int]") -> int:
        return choices[self._below(len(choices))]

    def _without_rent(self) -> "list[int]":
        game = self.game
        return [
            deed for deed in DEEDS if game.owner(deed) in (BANK, self.me) or not actions.cost_of_landing(game, deed)
        ]

    def of_others(self, owner: int) -> "list[int]":
        return [deed for deed in DEEDS if self.game.owner(deed) not in (BANK, owner)]

    def pays_to_leave(self) -> bool:
        return False

    def buys(self, deed: int) -> bool:
        return self.game.cash[self.me] >= self.game.price(deed)

    def highest_bid(self, deed: int) -> int:
        price = self.game.price(deed)
        return min(self.game.cash[self.me], price - self._below(price // 2 + 1))

    def travels(self) -> bool:
        return self.game.cash[self.me] > _RICH and bool(self._without_rent()) and not self._below(2)

    def destination(self, _fare: int) -> int:
        return self._any(self._without_rent() or DEEDS)

    def target(self, effect: str) -> int:
        own, others = self.game.held_by(self.me), self.of_others(self.me)
        return self._any((others if effect in effects.HARMFUL else own) or own + others)

    def first_of_swap(self) -> int:
        return self._any(self.game.held_by(self.me) or self.of_others(self.me))

    def second_of_swap(self, first: int) -> int:
        return self._any(self.of_others(self.game.owner(first)))

    def partner(self, rivals: "Sequence[int]") -> int:
        return self._any(rivals)

    def victim(self, rivals: "Sequence[int]") -> int:
        return self._any(rivals)

    def gives(self, deeds: "Sequence[int]", _owed: int) -> int:
        return min(deeds, key=self.game.price)
