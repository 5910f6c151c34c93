"""Where a card or a button at home leads."""

from tapbank.classic.dialogues import landing
from tapbank.classic.dialogues.menu import OF_CARDS, TAXES
from tapbank.classic.rules import kinds
from tapbank.classic.views.receipts import ClassicReceipt
from tapbank.inputs import OK, UP, Cancel
from tapbank.money.dialogues.banker import HOME
from tapbank.money.dialogues.free_turns import FreeTurns
from tapbank.ui import picker
from tapbank.ui.dialogues import apart
from tapbank.ui.measure import shortened
from tapbank.ui.screen import EXPECTS_CARD
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.classic.dialogues.banker import ClassicBanker  # noqa: F401
    from tapbank.classic.dialogues.menu import ClassicMenu
    from tapbank.typed import Dialogue, Sequence
    from tapbank.ui.screen import Screen


class ClassicTurns(FreeTurns["ClassicBanker"]):
    menu: "ClassicMenu"

    def open_menu(self, button: int) -> "Dialogue[int | None]":
        """`up` is the short way to a deed that has no tag."""
        banker = self.banker
        if button != UP or not banker.untagged:
            return (yield from apart(self.menu.run()))
        return (yield from picker.pick(banker.ui, banker.untagged, EXPECTS_CARD))

    def act_at_home(self, given: int) -> "Dialogue[int | None]":
        banker, receipt = self.banker, self.banker.receipt
        if given != OK and banker.game.deeds:
            return (yield from landing.deed_page(banker, given))
        if given != OK:
            banker.ui.refuse(tr("This game keeps only the money."))
        elif banker.page != HOME and isinstance(receipt, ClassicReceipt) and (yield from self._goes_on(receipt)):
            return (yield from landing.owners_menu(banker, receipt.sequel(), receipt.note.kind.id))
        elif deed := banker.sale.next_deed(banker.game):
            try:
                yield from landing.auction(banker, deed, waits_for_a_bid=True)
            except Cancel:
                banker.sale.pass_over(deed)
                raise
        else:
            banker.page = 0
        return None

    def _goes_on(self, receipt: ClassicReceipt) -> "Dialogue[bool]":
        """A lifted mortgage leads on only by a hold of `ok`, since scripts count on a press doing nothing there."""
        if receipt.sequel() and receipt.note.kind is kinds.UNMORTGAGE:
            return (yield from self.banker.unit.ok_is_held(self.banker.ui.screen))
        return bool(receipt.sequel())

    def player_entries(self, player: int, held: bool) -> "Sequence[str]":
        if held:
            return list(TAXES) + self.menu.on_go()
        if self.banker.game.deeds:
            return OF_CARDS + ("trade", "collect", "pay")
        return ("pay",) + OF_CARDS[:2] + ("collect",)

    def with_next_step(self, screen: "Screen", is_receipt: bool, player: "int | None" = None) -> "Screen":
        deed = self.banker.sale.next_deed(self.banker.game)
        if deed and player is None and not screen.hint:
            screen.hint = shortened(tr("OK: auction {0}", self.banker.names[deed - 1]), 128)
            screen.brief, screen.way_to_amount = tr("OK: auction"), OK
        return super().with_next_step(screen, is_receipt, player)

    def hint(self, player: "int | None") -> str:
        if player is not None:
            return tr("OK: more · Hold OK: tax")
        return tr("Up: pick a deed · Down: menu") if self.banker.untagged and not self.banker.game.ended else ""
