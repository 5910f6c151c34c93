"""Where a card or a button at home leads."""

from tapbank.classic.dialogues import landing
from tapbank.classic.dialogues.menu import OF_CARDS, TAXES
from tapbank.classic.views.receipts import ClassicReceipt
from tapbank.inputs import OK, UP, Shortcut
from tapbank.money.dialogues.banker import HOME
from tapbank.money.dialogues.free_turns import GO_SHORTCUT, FreeTurns
from tapbank.money.rules import common
from tapbank.ui import picker
from tapbank.ui.dialogues import apart
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.classic.dialogues.banker import ClassicBanker  # noqa: F401
    from tapbank.typed import Dialogue, Sequence


class ClassicTurns(FreeTurns["ClassicBanker"]):
    def open_menu(self, button: int) -> "Dialogue[int | None]":
        """`up` is the short way to a deed that has no tag."""
        banker = self.banker
        if button != UP or not banker.untagged:
            return (yield from apart(self.menu.run()))
        try:
            return (yield from picker.pick(banker.ui, banker.untagged, 0, GO_SHORTCUT))
        except Shortcut as tapped:
            player = tapped.card
        yield from banker.transact(common.pass_go, player)
        return None

    def act_at_home(self, given: int) -> "Dialogue[int | None]":
        banker, receipt = self.banker, self.banker.receipt
        if given != OK and banker.game.deeds:
            return (yield from landing.deed_page(banker, given))
        if given != OK:
            banker.ui.refuse(tr("This game keeps only the money."))
        elif banker.page != HOME and isinstance(receipt, ClassicReceipt) and receipt.sequel():
            return (yield from landing.owners_menu(banker, receipt.sequel(), receipt.note.kind.id))
        else:
            banker.page = 0
        return None

    def player_entries(self, player: int, held: bool) -> "Sequence[str]":
        return TAXES if held else OF_CARDS if self.banker.game.deeds else ("pay",) + OF_CARDS[:2]

    def hint(self, player: "int | None") -> str:
        if player is not None:
            return tr("OK: a card · Hold OK: tax")
        return tr("Up: pick a deed · Down: menu") if self.banker.untagged and not self.banker.game.ended else ""
