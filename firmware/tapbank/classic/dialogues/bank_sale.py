"""By the house rule `strict`, the bank auctions the deeds that it takes from a bankrupt player.

The list is kept only in memory, so after a power cut the rest stay unowned.
"""

from tapbank.classic.rules.house_rules import STRICT
from tapbank.money.rules import common
from tapbank.money.rules.transactions import BANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.classic.rules.state import Game
    from tapbank.classic.views.receipts import ClassicReceipt
    from tapbank.store.journal import Journal


class BankSale:
    def __init__(self, journal: "Journal") -> None:
        self._journal = journal
        self._deeds: "list[int]" = []  # A deed stays here once it is sold, so that an undo brings its auction back.
        self._since = 0  # The game had this many entries after the bankruptcy. With fewer, that has been undone.

    def _unsold(self, game: "Game") -> "list[int]":
        is_on = self._journal.head.count() >= self._since and not game.ended
        return [deed for deed in self._deeds if is_on and game.owner(deed) == BANK]

    def next_deed(self, game: "Game") -> int:
        """Returns the deed whose auction is waiting, or 0."""
        return min(self._unsold(game) or [0])

    def pass_over(self, deed: int) -> None:
        self._deeds = [other for other in self._deeds if other != deed]

    def follow(self, receipt: "ClassicReceipt") -> None:
        """Takes note of a new receipt."""
        game = receipt.game
        if self._journal.head.count() <= self._since:
            self._deeds = []
        elif receipt.note.kind is not common.AUCTION:
            self._deeds = self._unsold(game)
        taken = [deed for player in receipt.fallen for deed in receipt.before.held_by(player)]
        if taken and STRICT.of(game) and game.owner(taken[0]) == BANK:
            self._since = self._since if self._unsold(game) else self._journal.head.count()
            self._deeds += taken
        if self.next_deed(game):
            receipt.rows = []  # `ok` must open the auction, and not turn a page.
