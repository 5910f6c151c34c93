"""By the house rule `strict`, the bank auctions the deeds that it takes from a bankrupt player.

The list is kept only in memory, so after a power cut the rest stay unowned.
"""

from tapbank.classic.dialogues import landing
from tapbank.classic.rules.house_rules import STRICT
from tapbank.inputs import Cancel
from tapbank.money.rules import common
from tapbank.money.rules.transactions import BANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.classic.dialogues.banker import ClassicBanker
    from tapbank.classic.views.receipts import ClassicReceipt
    from tapbank.typed import Dialogue


class BankSale:
    def __init__(self, banker: "ClassicBanker") -> None:
        self._banker = banker
        self._deeds: "list[int]" = []  # A deed stays here once it is sold, so that an undo brings its auction back.
        self._since = 0  # The game had this many entries after the bankruptcy. With fewer, that has been undone.

    def _unsold(self) -> "list[int]":
        banker = self._banker
        is_on = banker.journal.head.count() >= self._since and not banker.game.ended
        return [deed for deed in self._deeds if is_on and banker.game.owner(deed) == BANK]

    def next_deed(self) -> int:
        """Returns the deed whose auction is waiting, or 0."""
        return min(self._unsold() or [0])

    def follow(self, receipt: "ClassicReceipt") -> None:
        """Takes note of a new receipt."""
        if receipt.note.kind is not common.AUCTION:
            self._deeds = self._unsold()
        taken = [deed for player in receipt.fallen for deed in receipt.before.held_by(player)]
        if taken and STRICT.of(receipt.game) and receipt.game.owner(taken[0]) == BANK:
            self._since = self._since if self._unsold() else self._banker.journal.head.count()
            self._deeds += taken
        if self.next_deed():
            receipt.rows = []  # `ok` must open the auction, and not turn a page.

    def hold_next(self) -> "Dialogue[None]":
        deed = self.next_deed()
        try:
            yield from landing.auction(self._banker, deed, waits_for_a_bid=True)
        except Cancel:
            self._deeds = [other for other in self._deeds if other != deed]
            raise
