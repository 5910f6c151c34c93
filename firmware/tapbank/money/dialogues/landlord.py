"""The banker, with the deeds: their names, their pages, and putting them back after an undo."""

from tapbank.inputs import DOWN, NOTHING, UP
from tapbank.money import editions
from tapbank.money.dialogues.banker import Banker
from tapbank.money.rules import common, setups
from tapbank.money.rules.state import S
from tapbank.money.rules.streets import DEED_CARDS, deed_number
from tapbank.money.views import rows
from tapbank.typed import generic_base
from tapbank.ui import picker
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.engine.unit import Unit
    from tapbank.inputs import Dialogue
    from tapbank.money.rules.decisions import Decision
    from tapbank.money.views.rows import Row
    from tapbank.store.journal import Journal
    from tapbank.ui.canvas import Canvas
    from tapbank.ui.screen import Screen

LOOK_MS = 10_000  # how long a deed that is only looked at stays, once it is lifted


@generic_base
class Landlord(Banker[S]):
    def __init__(self, unit: "Unit", journal: "Journal") -> None:
        editions.share_letters(setups.unpack_letters(journal.head.setup))
        self._landed = False  # a deed's page is open, perhaps for a player who has yet to collect GO money
        super().__init__(unit, journal)

    def ownership(self, deed: int) -> str:
        raise NotImplementedError

    def draw_level(self, canvas: "Canvas", deed: int, baseline: int) -> None:
        """In a list's last 26 pixels."""
        raise NotImplementedError

    def levels(self, deed: int) -> "list[tuple[int, str, str]]":
        """Those that a correction may give it, each with its menu id and label."""
        raise NotImplementedError

    def rows_of_undo(self, undone: "S") -> "list[Row]":
        return rows.moved_cards(undone, self.game, True)

    def deed_of(self, card: int) -> int:
        """0 if it is no deed."""
        return deed_number(card) if card in DEED_CARDS else 0

    def likely_deeds(self) -> "Sequence[int]":
        """Cards for the picker."""
        return DEED_CARDS

    def deed_names(self) -> "Sequence[str]":
        return editions.names(self.unit.storage.settings.value, setups.unpack_names(self.journal.head.setup))

    def refresh(self) -> None:
        self.names = self.deed_names()
        super().refresh()

    def details(self) -> "dict[str, object]":
        details = super().details()
        details["names"] = list(self.names)
        return details

    def describe_undo(self, undone: "S") -> "list[Screen]":
        listed, title = self.rows_of_undo(undone), tr("Undone: move these")
        count = rows.page_count(listed)
        return [
            rows.page(title + (" %d/%d" % (at + 1, count)) * (count > 1), listed, at, self.names) for at in range(count)
        ]

    def ask_at_deed(self, card: int, screen: "Screen", decision: "Decision[S]") -> "Dialogue[int]":
        """`ask`, on the page of a deed that was tapped at home."""
        self._landed, self.ui.anchor = True, card
        try:
            return (yield from self.ask(screen, decision, LOOK_MS))
        finally:
            self._landed, self.ui.anchor = False, NOTHING

    def ask_card(self, screen: "Screen", likely: "Sequence[int]", ms: int) -> "Dialogue[int]":
        return self._ask_card_or_go(screen, likely, ms) if self._landed else super().ask_card(screen, likely, ms)

    def _ask_card_or_go(self, screen: "Screen", likely: "Sequence[int]", ms: int) -> "Dialogue[int]":
        game = self.game
        while self.game is game:
            given: "int | None" = yield from self.ui.ask(screen, ms, eager=True)
            if given in (UP, DOWN):
                given = yield from self.pick_or_go(likely)
            if given is not None:
                return given
        if self.receipt:
            self.news = tr("GO money again? Undo it later") if self.receipt.again else self.receipt.lines()[0]
        return NOTHING

    def pick_or_go(self, likely: "Sequence[int]") -> "Dialogue[int | None]":
        """Down and a bank card is the habit for GO money, so it means that on the picker too."""
        try:
            return (yield from picker.pick(self.ui, likely, tr("Tap: GO money · OK: choose")))
        except picker.Shortcut as tapped:
            player = tapped.card
        yield from self.transact(common.pass_go, player)
        return None
