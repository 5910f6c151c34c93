"""A computer that values each deed by the rents that it will still bring, and each rival by how near to winning.

All is in whole numbers, so that every interpreter makes the same choice. The constants come from self-play.
"""

from tapbank import computers
from tapbank.banking.computers.easy import Easy
from tapbank.banking.rules import actions, effects
from tapbank.banking.rules.board import DEEDS, JAIL, SPACES
from tapbank.money.rules.streets import GROUPS, group_of
from tapbank.money.rules.transactions import BANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.guided.rules import GuidedGame
    from tapbank.typed import Callable, Sequence

# Each rival will still land on a deed LIFE * the poorest's wealth / (CALM + all the rents) times in a hundred.
LIFE = 200
CALM = 3000
KEENNESS = 50  # The computer bids this percentage of the coming rents on top of the price.
RESERVE = 100  # With less cash than this, a rent is likely to be paid with deeds.

_WAYS = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)  # There are this many ways to throw 2 to 12.


class Hard(Easy):
    """After each choice `gain` says what that was worth in M, which a hint then shows."""

    def __init__(self, game: "GuidedGame", me: int, below: "Callable[[int], int]") -> None:
        super().__init__(game, me, below)
        self.gain = 0
        wealth, self._rents = game.cash[:], [0] * len(game.cash)
        for at, held in enumerate(game.deeds):
            if held & 15:
                wealth[held >> 4] += game.prices[at][0]
                self._rents[held >> 4] += game.prices[at][held & 15]
        rivals = [player for player in game.players if player != me]
        poorest = min([wealth[player] for player in game.players])
        landings = LIFE * len(rivals) * (poorest + 200) // (CALM + sum(self._rents))
        self._again = min(80, 100 * landings // (100 + landings))  # This is the percent chance of another landing.
        threats = [((wealth[player] + self._rents[player] * landings // 100) // 20) ** 2 + 1 for player in rivals]
        self._weight = [0] * len(wealth)  # Each player's money matters to this computer by this percentage.
        for player, threat in zip(rivals, threats):
            self._weight[player] = -100 * threat // sum(threats)
        self._weight[me] = 100
        # Rent that a player collects is weighed likewise, less what it costs the others.
        self._income = [weight - (sum(self._weight) - weight) // len(rivals) for weight in self._weight]

    def rents_to_come(self, deed: int, level: int) -> int:
        """Estimates the rents that a deed will still bring. Each rent raises the next."""
        rents, total = self.game.prices[deed - 1], 0
        for later in (3, 2, 1, 0):
            total = (total + rents[min(actions.TOP_LEVEL, level + later)]) * self._again // 100
        return total

    def _shift(self, deed: int, by: int) -> int:
        owner, level = self.game.owner(deed), self.game.level(deed)
        if owner == BANK:
            return 0
        change = self.rents_to_come(deed, max(1, min(actions.TOP_LEVEL, level + by))) - self.rents_to_come(deed, level)
        return change * self._income[owner] // 100

    def _purchase(self, deed: int) -> int:
        """Estimates the gain from buying a deed. The price is no loss, since a deed counts at its price."""
        game, group = self.game, group_of(deed)
        others = [member for member in GROUPS[group] if member != deed]
        owners = [game.owner(member) for member in others]
        rise = 0 if BANK in owners or game.bonuses >> group & 1 else 2 if owners.count(self.me) == len(owners) else 1
        gain = self.rents_to_come(deed, 1 + rise) * self._income[self.me] // 100
        return gain + sum([self._shift(member, rise) for member in others]) if rise else gain

    def _landing(self, deed: int, cash: int) -> int:
        game, owner = self.game, self.game.owner(deed)
        if owner == BANK:
            return self._purchase(deed) if cash >= game.price(deed) else 0
        if owner == self.me:
            return self._shift(deed, 1)
        rent = actions.cost_of_landing(game, deed)
        return rent and rent * (self._weight[owner] - 100) // 100 + self._shift(deed, 1) - max(0, rent - cash) // 2

    def _landings(self, cash: int) -> "list[int]":
        """Estimates the gain from landing on each space."""
        return [self._landing(space, cash) if space > 0 else 0 for space in SPACES]

    def _outlook(self, landings: "list[int]", at: int) -> int:
        """Estimates the gain from the next roll from a space. A space nearer to GO is nearer to its money."""
        total = 0
        for steps, ways in enumerate(_WAYS, at + 2):
            total += ways * landings[steps % len(SPACES)]
        return total // 36 + self.game.go_money * at // len(SPACES)

    def _best(self, choices: "Sequence[int]", worth: "Callable[[int], int]") -> int:
        self.gain, choice = max([(worth(choice), choice) for choice in choices])
        return choice

    def pays_to_leave(self) -> bool:
        """A jailed player pays no rent, and collects none."""
        cash = self.game.cash[self.me] - actions.JAIL_FINE
        self.gain = self._rents[self.me] * (len(self.game.players) - 1) * self._income[self.me] // 3000
        self.gain += self._outlook(self._landings(cash), SPACES.index(JAIL))
        return cash >= 0 and self.gain > 0

    def buys(self, deed: int) -> bool:
        """An auction is cheaper if no rival will bid the price, and an easy computer seldom does."""
        game, price = self.game, self.game.price(deed)
        self.gain = self.rents_to_come(deed, 1)
        keen = [rival for rival in game.players if computers.level_of(game.computers, rival) != computers.EASY]
        most = max([0] + [game.cash[rival] for rival in keen if rival != self.me and not game.jail[rival]])
        return game.cash[self.me] >= price and most + actions.BID_STEP >= price

    def highest_bid(self, deed: int) -> int:
        price, cash = self.game.price(deed), self.game.cash[self.me]
        return min(cash, max(price, min(cash - RESERVE, price + self._purchase(deed) * KEENNESS // 100)))

    def travels(self) -> bool:
        if self.game.cash[self.me] < actions.LOCATION_FEE:
            return False
        self.destination(actions.LOCATION_FEE)
        return self.gain > 0

    def destination(self, fare: int) -> int:
        cash = self.game.cash[self.me] - fare
        landings = self._landings(cash)
        deeds = [at for at, space in enumerate(SPACES) if space > 0]
        at = self._best(deeds, lambda at: landings[at] + self._outlook(landings, at))
        self.gain -= fare + self._outlook(landings, self.game.at[self.me]) + max(0, RESERVE - cash)
        return SPACES[at]

    def target(self, effect: str) -> int:
        game = self.game
        reaches = [effects.reach(effect, deed) for deed in DEEDS]
        owned = [[one for one, _ in reach if game.owner(one) != BANK] for reach in reaches]
        # The first owned deed stands for all that reach the same.
        alike = effect != "up-neighbours-down"
        allowed = [deed for deed in DEEDS if owned[deed - 1] and (owned[deed - 1][0] == deed or not alike)]
        return self._best(allowed, lambda deed: sum([self._shift(one, by) for one, by in reaches[deed - 1]]))

    def _handing(self, deed: int, to: int) -> int:
        game, owner = self.game, self.game.owner(deed)
        rents = self.rents_to_come(deed, game.level(deed)) * (self._income[to] - self._income[owner])
        return (rents + game.price(deed) * (self._weight[to] - self._weight[owner])) // 100

    def _best_of(self, owner: int, to: int) -> "tuple[int, int]":
        return max([(self._handing(deed, to), deed) for deed in self.game.held_by(owner)])

    def first_of_swap(self) -> int:
        game = self.game
        owners = [player for player in game.players if game.held_by(player)]
        # It swaps its own if it has any, since a swap between rivals is seldom worth as much.
        givers = [self.me] if self.me in owners else owners
        swaps = [
            (self._best_of(one, other), self._best_of(other, one)) for one in givers for other in owners if other != one
        ]
        self.gain, first = max([(given[0] + taken[0], given[1]) for given, taken in swaps])
        return first

    def second_of_swap(self, first: int) -> int:
        game, owner = self.game, self.game.owner(first)
        return self._best(
            self.of_others(owner), lambda deed: self._handing(deed, owner) + self._handing(first, game.owner(deed))
        )

    def partner(self, rivals: "Sequence[int]") -> int:
        return self._best(rivals, lambda rival: self._weight[rival])

    def victim(self, rivals: "Sequence[int]") -> int:
        """Returns the rival to jail: the one whose rents would hurt most, since a jailed owner collects none."""
        return self._best(rivals, lambda rival: -self._rents[rival] * self._income[rival] // 100)

    def gives(self, deeds: "Sequence[int]", owed: int) -> int:
        """Returns the deed that gives up the least rent for each M of the debt that it covers."""
        game = self.game
        return self._best(
            deeds, lambda deed: -100 * self.rents_to_come(deed, game.level(deed)) // min(owed, game.price(deed))
        )
