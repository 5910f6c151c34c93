"""The engine's banker, with this game's receipts, debts and Events. The dialogues beside it are handed one."""

from tapbank.banking import editions
from tapbank.banking.rules import kinds, questions, state
from tapbank.banking.rules.board import DEEDS
from tapbank.banking.rules.cards import deed_number
from tapbank.banking.views import screens
from tapbank.engine.money.banker import Banker
from tapbank.engine.money.transactions import NO_EVENT, Refusal
from tapbank.typed import generic_base
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from tapbank.engine.money.decisions import Decision
    from tapbank.engine.money.transactions import Note, Shortfall
    from tapbank.engine.unit import Unit
    from tapbank.inputs import Dialogue
    from tapbank.store.journal import Journal

    G = TypeVar("G", bound=state.Game)
else:
    G = None


@generic_base
class UltimateBanker(Banker[G]):
    kinds = kinds.KINDS

    def __init__(self, unit: "Unit", journal: "Journal", game_type: "type[G]") -> None:
        self._game_type = game_type
        self._prices = state.unpack_prices(journal.head.setup)
        self.event = NO_EVENT  # the Event that is being followed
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

    def landing(self, deed: int) -> "Decision[G]":
        return questions.landing(self.game, deed, self.game.players, Refusal("Tap a bank card now."))

    def complete(self, draft: "G", note: "Note") -> None:
        if self.event != NO_EVENT:
            note.event = self.event

    def ask_towards(self, debt: "Shortfall", draft: "G") -> "Dialogue[int]":
        screen = screens.debt(draft, debt.payer, debt.owed)
        return deed_number((yield from self.decide(screen, questions.debt(draft, debt.payer, draft.offered))))

    def why_no_undo(self, note: "Note") -> str:
        if note.event != NO_EVENT:
            return tr("An Event cannot be undone, nor anything before it.")
        return super().why_no_undo(note)

    def describe_undo(self, undone: "G") -> str:
        moved = [deed for deed in DEEDS if undone.level(deed) != self.game.level(deed)]
        if len(moved) != 1:
            return tr("Undone: move {0} houses back", len(moved)) if moved else tr("Undone")
        level = self.game.level(moved[0])
        if level:
            return tr("Undone: house {0} to level {1}", moved[0], level)
        return tr("Undone: house {0} comes off", moved[0])
