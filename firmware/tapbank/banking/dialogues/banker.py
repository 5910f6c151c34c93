"""The engine's banker, with this game's receipts, debts and Events. The dialogues beside it are handed one."""

from tapbank.banking import editions
from tapbank.banking.rules import actions, kinds, questions, state
from tapbank.banking.rules.cards import deed_number
from tapbank.banking.views import board_changes, screens
from tapbank.engine.money.banker import Banker
from tapbank.engine.money.transactions import BANK, NO_EVENT, Refusal
from tapbank.inputs import NOTHING
from tapbank.loader import Feature
from tapbank.typed import generic_base
from tapbank.ui import picker
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeVar

    from tapbank.banking.views.board_changes import Row
    from tapbank.engine.money.auction import Rivals
    from tapbank.engine.money.decisions import Decision
    from tapbank.engine.money.transactions import Note, Shortfall
    from tapbank.engine.unit import Unit
    from tapbank.inputs import Dialogue
    from tapbank.store.journal import Journal
    from tapbank.ui.screen import Screen

    G = TypeVar("G", bound=state.Game)
else:
    G = None

_AUCTION: "Feature[Callable[[Any, int], Dialogue[None]]]" = Feature(
    "tapbank.banking.dialogues.auctions", "run", for_play=True
)


@generic_base
class UltimateBanker(Banker[G]):
    kinds = kinds.KINDS

    def __init__(self, unit: "Unit", journal: "Journal", game_type: "type[G]") -> None:
        self._game_type = game_type
        self._prices = state.unpack_prices(journal.head.setup)
        editions.share_letters(state.unpack_letters(journal.head.setup))
        self.event = NO_EVENT  # the Event that is being followed
        self.landed = False  # a deed's page is open, perhaps for a player who has yet to collect GO money
        super().__init__(unit, journal)

    def unpack(self, data: bytes) -> "G":
        return self._game_type.unpack(data, self._prices)

    def refresh(self) -> None:
        self.names = editions.names(self.unit.storage.settings.value, state.unpack_names(self.journal.head.setup))
        super().refresh()

    def details(self) -> "dict[str, object]":
        details = super().details()
        details["names"] = list(self.names)
        return details

    def winners(self) -> "list[int]":
        return actions.winners(self.game)

    def landing(self, deed: int) -> "Decision[G]":
        return questions.landing(self.game, deed, self.game.players, Refusal("Tap a bank card now."))

    def landing_page(self, deed: int) -> "Screen":
        for_sale = self.game.owner(deed) == BANK
        hint = tr("Tap to buy · OK: auction") if for_sale else tr("Tap your bank card")
        screen = screens.deed_page(self.game, self.names, deed, hint, self.news)
        screen.brief = tr("OK: auction") if for_sale else ""
        return screen

    def auction(self, deed: int) -> "Dialogue[None]":
        with _AUCTION as run:
            yield from run(self, deed)

    def rivals(self, deed: int) -> "Rivals | None":
        """The computers that may bid for it."""
        return None

    def ask_card(self, screen: "Screen", likely: "Sequence[int]", ms: int) -> "Dialogue[int]":
        if not self.landed:
            return super().ask_card(screen, likely, ms)
        return self._ask_card_or_go(screen, likely, ms)

    def _ask_card_or_go(self, screen: "Screen", likely: "Sequence[int]", ms: int) -> "Dialogue[int]":
        """Down and a bank card is the habit for GO money, so it means that here too."""
        try:
            return (yield from picker.ask_card(self.ui, screen, likely, ms, tr("Tap: GO money · OK: choose")))
        except picker.Shortcut as tapped:
            player = tapped.card
        if (yield from self.transact(actions.pass_go, player)) and self.receipt:
            self.news = tr("GO money again? Undo it later") if self.receipt.again else self.receipt.lines()[0]
        return NOTHING

    def repeats(self, last: "Note", note: "Note") -> bool:
        if note.player != BANK and last.kind.traits & note.kind.traits & kinds.ON_A_DEED:
            return (last.deed, last.player) == (note.deed, note.player)
        return note.kind is not kinds.NO_BIDS and super().repeats(last, note)

    def complete(self, draft: "G", note: "Note") -> None:
        if self.event != NO_EVENT:
            note.event = self.event

    def ask_towards(self, debt: "Shortfall", draft: "G") -> "Dialogue[int]":
        screen = screens.debt(draft, self.names, debt.payer, debt.owed)
        return deed_number(
            (yield from self.decide(screen, questions.debt(draft, debt.payer, draft.offered, debt.owed)))
        )

    def why_no_undo(self, note: "Note") -> str:
        if note.event != NO_EVENT:
            return tr("An Event cannot be undone. Use Correct in the menu.")
        return super().why_no_undo(note)

    def tokens_to_move(self, undone: "G") -> "list[Row]":
        changed = [player for player in self.game.players if bool(undone.jail[player]) != bool(self.game.jail[player])]
        return [
            tr("{0} goes back to jail" if self.game.jail[player] else "{0} is out of jail", token_name(player))
            for player in changed
        ]

    def describe_undo(self, undone: "G") -> "list[Screen]":
        cards, houses = board_changes.between(undone, self.game, True)
        rows = cards + houses + self.tokens_to_move(undone)
        count = board_changes.page_count(rows)
        title = tr("Undone: move these")
        return [
            board_changes.page(title + (" %d/%d" % (at + 1, count)) * (count > 1), rows, at, self.names)
            for at in range(count)
        ]
