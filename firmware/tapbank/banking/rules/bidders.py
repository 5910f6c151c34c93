"""The computers in one auction. They take turns to bid, each as far as it had decided."""

from tapbank import computers
from tapbank.banking.rules.actions import BID_STEP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.rules.state import Game


class Bidders:
    def __init__(self, game: "Game", highest: "list[tuple[int, int]]") -> None:
        """`highest` has each computer's token and limit, in their order."""
        self.alone = all(game.jail[person] for person in computers.people(game.computers, game.players))
        self._highest = highest

    def willing(self, bid: int, leader: int) -> "int | None":
        tokens = [token for token, _ in self._highest]
        after = tokens.index(leader) + 1 if leader in tokens else 0
        for token, highest in self._highest[after:] + self._highest[:after]:
            if token != leader and highest >= bid + BID_STEP:
                return token
        return None

    def finish(self, bid: int, leader: int) -> "tuple[int, int]":
        """Returns the last bid and its bidder, if only the computers go on bidding."""
        while (rival := self.willing(bid, leader)) is not None:
            bid, leader = bid + BID_STEP, rival
        return bid, leader
