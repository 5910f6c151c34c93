"""Where a card or a button at home leads."""

from tapbank.classic.dialogues import landing
from tapbank.classic.dialogues.banker import ClassicBanker
from tapbank.classic.dialogues.menu import ClassicMenu
from tapbank.classic.views.receipts import ClassicReceipt
from tapbank.inputs import OK, UP
from tapbank.money.dialogues.banker import HOME
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.inputs import Dialogue
    from tapbank.ui.screen import Screen


class ClassicPlay(ClassicBanker):
    def menu(self) -> ClassicMenu:
        return ClassicMenu(self)

    def open_menu(self, button: int) -> "Dialogue[int | None]":
        """`up` is the short way to a deed that has no tag."""
        if button != UP or not self.untagged:
            return (yield from super().open_menu(button))
        return (yield from self.pick_or_go(self.untagged))

    def with_next_step(self, screen: "Screen", is_receipt: bool) -> "Screen":
        if self.untagged and not self.game.ended:
            screen.hint = screen.hint or tr("Up: pick a deed · Down: menu")
        return super().with_next_step(screen, is_receipt)

    def act(self, given: int) -> "Dialogue[int | None]":
        receipt = self.receipt if self.page != HOME and self.looked_at is None else None
        if given != OK and self.game.deeds:
            return (yield from landing.deed_page(self, given))
        if given != OK:
            self.ui.refuse(tr("This game keeps only the money."))
        elif isinstance(receipt, ClassicReceipt) and receipt.sequel():
            return (yield from landing.owners_menu(self, receipt.sequel(), receipt.note.kind.id))
        else:
            self.page = 0
        return None
